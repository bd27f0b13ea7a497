package view

import (
	"fmt"
	"slices"

	"colony/internal/game/story"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
)

// Incident is something that has just happened.
type Incident struct {
	Kind    IncidentKind
	Text    string // a sentence
	At      world.Point
	Foes    bool // there are foes at the place
	Ongoing bool // it is more of one that has been reported, such as a fight
}

// In a fight, or at the edge of rising water, a colonist can lose and find its way home every few seconds.
const (
	strandingTicks      = 20 * world.TicksPerSecond  // how long a stranding must last to be an incident
	strandingGroupTicks = 5 * world.TicksPerSecond   // others that are due so soon after it are told with it
	strandingQuietTicks = 180 * world.TicksPerSecond // how long after its end the colonist's next is held back
)

// quietTicks is how long there must have been no crack, or no flight from a flood, before the next
// is an incident again. A roof comes down layer by layer, and a flood reaches one after another.
const quietTicks = 30 * world.TicksPerSecond

// IncidentWatcher finds incidents by comparing a game with how it last saw it, so
// the game keeps nothing for it. Its first poll may find what is old news.
type IncidentWatcher struct {
	colonists        []watchedColonist
	watched          map[world.ID]bool    // those in colonists
	untold           map[IncidentKind]int // the mishaps that a crowd has had since the last that was reported
	announcements    []story.Announcement
	cracksQuietUntil int // a tick
	polled           bool
	barriersReached  int
	floodsQuietUntil int   // a tick
	clashedAt        []int // the tick of the latest blow, for each of combat's clashes
	announced        int   // how many incidents scripts have raised
	asked            int   // the id of the latest question
	openGoals        []string
}

type watchedColonist struct {
	id         world.ID
	downed     bool
	safeAt     int  // the last tick on which it had a way home
	told       bool // its present stranding is old news
	quietUntil int  // before this tick, being stranded is no incident
}

// strandingIsDue reports whether the colonist will be an incident by a tick, if it has no way home until then.
func (c watchedColonist) strandingIsDue(tick int) bool {
	return !c.told && tick >= c.quietUntil && tick > c.safeAt+strandingTicks
}

// Poll returns what has happened in the tick that has just run.
func (iw *IncidentWatcher) Poll(r Reader) []Incident {
	if !iw.polled {
		iw.watched = map[world.ID]bool{}
		iw.untold = map[IncidentKind]int{}
	}
	incidents := raids(r.systems)
	incidents = append(incidents, iw.announcedRaids(r.systems)...)
	incidents = append(incidents, iw.gather(iw.deaths(r.systems.World))...)
	incidents = append(incidents, iw.gather(iw.downings(r.systems))...)
	incidents = append(incidents, iw.gather(iw.strandings(r.systems))...)
	incidents = append(incidents, iw.caveIns(r.systems)...)
	incidents = append(incidents, iw.barriers(r)...)
	incidents = append(incidents, iw.floods(r.systems)...)
	incidents = append(incidents, iw.PollScripts(r)...)
	incidents = append(incidents, iw.fights(r.systems)...)
	incidents = append(incidents, iw.goals(r.systems)...)
	iw.polled = true
	if slices.ContainsFunc(incidents, func(incident Incident) bool { return !incident.Ongoing }) {
		r.cache.Clear() // or a pause would hold alerts that are out of date
	}
	return incidents
}

// gather takes one tick's mishaps of one kind. In a great colony it holds them back until
// they have befallen one colonist in a hundred, and then reports the last for them all.
func (iw *IncidentWatcher) gather(mishaps []Incident) []Incident {
	worthTelling := len(iw.colonists) / 100
	if len(mishaps) == 0 || worthTelling < 2 {
		return mishaps
	}
	last := mishaps[len(mishaps)-1]
	iw.untold[last.Kind] += len(mishaps)
	count := iw.untold[last.Kind]
	if count < worthTelling {
		return nil
	}
	iw.untold[last.Kind] = 0
	last.Text = fmt.Sprintf("%d %s. %s", count, gatheredAs[last.Kind], last.Text)
	return []Incident{last}
}

var gatheredAs = map[IncidentKind]string{Death: "have been lost", Downing: "have been downed", Stranding: "have been stranded"}

func raids(s *system.Set) (incidents []Incident) {
	for _, arrival := range s.Story.Arrivals() {
		incidents = append(incidents, Incident{Kind: kindOfRaid(s, arrival.FoeKinds()), Foes: true, Text: text.Clean(arrival.Text), At: arrival.At})
	}
	return incidents
}

func (iw *IncidentWatcher) announcedRaids(s *system.Set) (incidents []Incident) {
	known := iw.announcements
	iw.announcements = s.Story.Announcements()
	for _, a := range iw.announcements {
		recent := a.Tick >= s.World.Tick()-1 // a command makes one before the tick begins
		if recent && !slices.Contains(known, a) {
			incidents = append(incidents, Incident{Kind: kindOfRaid(s, a.FoeKinds()), Foes: true, Text: text.Clean(a.Text), At: a.At})
		}
	}
	return incidents
}

func (iw *IncidentWatcher) barriers(r Reader) (incidents []Incident) {
	for i, barrier := range r.Barriers() {
		if i < iw.barriersReached {
			continue
		}
		iw.barriersReached++
		if iw.polled {
			at := world.Pt(r.systems.Story.Deepest().X, barrier.Top)
			incidents = append(incidents, Incident{Kind: NewBarrier, Text: "The miners have come to " + text.Clean(barrier.Label) + ".", At: at})
		}
	}
	return incidents
}

func (iw *IncidentWatcher) caveIns(s *system.Set) (incidents []Incident) {
	for _, alert := range caveInAlerts(s) {
		if s.World.Tick() >= iw.cracksQuietUntil {
			incidents = append(incidents, Incident{Kind: CaveIn, Text: alert.Text + ".", At: alert.At})
		}
		iw.cracksQuietUntil = s.World.Tick() + quietTicks
	}
	return incidents
}

// deaths reports the colonists who are gone, and stops watching them.
func (iw *IncidentWatcher) deaths(w *world.World) (incidents []Incident) {
	gone := func(c watchedColonist) bool { return !w.Alive(c.id) }
	for _, c := range iw.colonists {
		if !gone(c) {
			continue
		}
		delete(iw.watched, c.id)
		if news := w.News(c.id); len(news) > 0 {
			last := news[len(news)-1]
			incidents = append(incidents, Incident{Kind: Death, Text: last.Text, At: last.At})
		}
	}
	iw.colonists = slices.DeleteFunc(iw.colonists, gone)
	return incidents
}

// strandings reports the colonists who have had no way home for a while.
func (iw *IncidentWatcher) strandings(s *system.Set) (incidents []Incident) {
	iw.watchColonists(s)
	w := s.World
	lasting := func(c watchedColonist) bool { return c.strandingIsDue(w.Tick()) }
	if !slices.ContainsFunc(iw.colonists, lasting) {
		return nil
	}
	for i := range iw.colonists {
		if c := &iw.colonists[i]; c.strandingIsDue(w.Tick() + strandingGroupTicks) {
			c.told = true
			incidents = append(incidents, Incident{Kind: Stranding, Text: text.Clean(w.Subject(c.id)) + " cannot get home.", At: w.Place(c.id)})
		}
	}
	return incidents
}

// watchColonists starts to watch new colonists, and notes who has a way home.
func (iw *IncidentWatcher) watchColonists(s *system.Set) {
	now := s.World.Tick()
	for id := range s.Orders.Colonists() {
		if !iw.watched[id] {
			iw.watched[id] = true
			iw.colonists = append(iw.colonists, watchedColonist{id: id, told: s.Orders.Stranded(id), downed: s.Life.Downed(id)})
		}
	}
	for i := range iw.colonists {
		c := &iw.colonists[i]
		if c.told {
			c.quietUntil = now + strandingQuietTicks
		}
		if !s.Orders.Stranded(c.id) {
			c.safeAt = now
			c.told = false
		}
	}
}
