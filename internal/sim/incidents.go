package sim

import (
	"slices"
	"strings"

	"colony/internal/text"
	"colony/world"
)

// IncidentKind is a sort of thing that a player may want the game to stop for.
type IncidentKind string

// The kinds of incident.
const (
	Raid      IncidentKind = "raid"
	Death     IncidentKind = "death" // or any other loss of a colonist
	Stranding IncidentKind = "stranding"
)

// Incident is something grave that has just happened.
type Incident struct {
	Kind IncidentKind
	Text string // a sentence
	At   world.Point
}

// Lookout finds incidents by comparing a game with how it last saw it, so the
// game keeps nothing for it. Its first look finds only raids.
type Lookout struct{ watched []watched }

type watched struct {
	id         world.ID
	subject    string
	quietUntil int // before this tick, being stranded is no news
}

// Look returns what has happened in the tick that has just run.
func (l *Lookout) Look(g *Game) (incidents []Incident) {
	// A dwarf at the edge of rising water can lose and find its way every second.
	const settled = 30 * world.TicksPerSecond
	w := g.systems.World
	for _, arrival := range g.systems.Story.Arrivals() {
		incidents = append(incidents, Incident{Raid, text.Clean(arrival.Text), arrival.At})
	}
	l.watched = slices.DeleteFunc(l.watched, func(c watched) bool {
		if w.Alive(c.id) {
			return false
		}
		if entry, told := g.latestNewsOf(c.subject); told {
			incidents = append(incidents, Incident{Death, entry.Text, entry.At})
		}
		return true
	})
	for id := range g.systems.Orders.Colonists() {
		i := slices.IndexFunc(l.watched, func(c watched) bool { return c.id == id })
		known := i >= 0
		if !known {
			i, l.watched = len(l.watched), append(l.watched, watched{id: id})
		}
		c := &l.watched[i]
		c.subject = w.Subject(id)
		if g.systems.Orders.Stranded(id) {
			if known && g.Tick() >= c.quietUntil {
				incidents = append(incidents, Incident{Stranding, text.Clean(c.subject) + " cannot get home.", w.Place(id)})
			}
			c.quietUntil = g.Tick() + settled
		}
	}
	if len(incidents) > 0 {
		g.recent = recentFindings{} // or a pause would hold alerts that are out of date
	}
	return incidents
}

// latestNewsOf returns this tick's last entry in the log about somebody.
func (g *Game) latestNewsOf(subject string) (world.Entry, bool) {
	for _, entry := range slices.Backward(g.systems.World.Log()) {
		if entry.Tick == g.Tick() && strings.HasPrefix(entry.Text, text.Clean(subject)+" ") {
			return entry, true
		}
	}
	return world.Entry{}, false
}
