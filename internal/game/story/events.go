package story

import (
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/stacks"
	"colony/internal/text"
	"colony/world"
)

// event is an EventSpec with its schedule.
type event struct {
	*EventSpec
	dueAt     int // the tick of its next arrival
	visits    int // how many times it has arrived
	announced bool
	origin    world.Point // where it was announced to come from
}

// visit is one coming of an event.
type visit struct {
	event  *event
	dueAt  int
	origin world.Point

	fired    bool // and not in the calendar
	placed   bool // it comes in at its origin
	strength int  // if set, in place of the event's own
}

// findEvent returns nil if no event has the name.
func (s *Story) findEvent(name string) *event {
	if i := slices.IndexFunc(s.events, func(e event) bool { return e.Name == name }); i >= 0 {
		return &s.events[i]
	}
	return nil
}

// nextVisit returns the visit that has been announced.
func (e *event) nextVisit() visit { return visit{event: e, dueAt: e.dueAt, origin: e.origin} }

// coming lists the visits that have been announced.
func (s *Story) coming() (visits []visit) {
	for i := range s.events {
		if e := &s.events[i]; e.announced {
			visits = append(visits, e.nextVisit())
		}
	}
	return append(visits, s.fired...)
}

// dice returns this tick's random stream for an event and a purpose.
func (e *event) dice(w *world.World, purpose string) *world.Dice {
	return w.Dice(0, e.Name+" "+purpose)
}

func (e *event) tone() world.Tone {
	switch {
	case e.bringsFoes():
		return world.Bad
	case len(e.Gifts)+len(e.Migrants)+len(e.Visitors) > 0:
		return world.Good
	}
	return world.Plain
}

// isEligible reports whether an event may be announced when its time comes, as things stand.
func (s *Story) isEligible(e *event) bool {
	finished := e.Every == 0 && e.visits > 0
	if finished || !s.Covers(e.Scope) || e.bringsFoes() && s.peaceful() {
		return false
	}
	// The waves of the siege come only while the forge is lit, and other events only before.
	isWave := e.From == fromForge
	return isWave == s.forge.lit && s.Depth() >= e.Depth
}

// isReady reports whether an event's time has come, and all else that it waits for.
func (s *Story) isReady(e *event) bool {
	return s.world.Tick() >= e.dueAt-e.Warning && s.isEligible(e) && (e.Condition == nil || e.Condition())
}

// Ready reports whether an event that is not on its way would be announced now, if it were in the calendar.
func (s *Story) Ready(name string) bool {
	e, err := s.eventNamed(name)
	_, coming := s.Due(name)
	return err == nil && !coming && s.running() && s.isReady(e)
}

// Due returns the tick at which an event that has been announced will arrive.
func (s *Story) Due(name string) (tick int, announced bool) {
	for _, v := range s.coming() {
		if v.event.Name == name && (!announced || v.dueAt < tick) {
			tick = v.dueAt
			announced = true
		}
	}
	return tick, announced
}

// updateEvent announces an event, and later has it arrive and schedules its next visit.
func (s *Story) updateEvent(e *event) {
	now := s.world.Tick()
	if !s.running() || len(e.Migrants) > 0 && s.roadIsUnsafe(e) {
		return
	}
	if !e.announced && !e.OnlyFired && s.isReady(e) {
		e.announced = true
		e.dueAt = now + e.Warning
		e.origin = s.chooseOrigin(e)
		s.logEvent(e, e.origin, e.Warns)
	}
	if e.announced && now >= e.dueAt {
		s.arrive(e.nextVisit())
		e.announced = false
		e.visits++
		e.dueAt = now + e.Every + e.dice(s.world, "next").Below(e.Vary+1)
	}
}

// chooseOrigin returns where an event is to come from. A scenario measures its depth only now.
func (s *Story) chooseOrigin(e *event) world.Point {
	if !s.started() {
		s.surfaceRow = s.settlers.home().Y
		s.deepest = s.settlers.home()
		s.updateDepth()
	}
	switch {
	case s.isWave(e):
		return s.forge.middle()
	case e.From != fromEdge:
		return s.deepest
	}
	return world.Pt(s.chooseEdge(e.dice(s.world, "side")), s.surfaceRow)
}

// fillInSide replaces {side} in a message with the side of home that a tile is on.
func (s *Story) fillInSide(message string, at world.Point) string {
	side := "east"
	if at.X < s.settlers.home().X {
		side = "west"
	}
	return strings.ReplaceAll(message, "{side}", side)
}

// logEvent logs one of an event's messages, unless that is empty.
func (s *Story) logEvent(e *event, at world.Point, message string) {
	if message != "" {
		s.world.Logf(e.tone(), at, "%s", s.fillInSide(message, at))
	}
}

// arrive spawns an event's migrants, foes and gifts. If it has migrants and none of them
// comes, nothing else does either.
func (s *Story) arrive(v visit) {
	e := v.event
	arrival := Arrival{Event: e.Name, At: v.origin}
	message := e.Arrives
	if len(e.Migrants) > 0 {
		arrival.At, arrival.Migrants = s.spawnMigrants(v)
		if len(arrival.Migrants) == 0 {
			return
		}
		message = strings.ReplaceAll(message, "{who}", s.titles(arrival.Migrants))
	}
	loggedAt := arrival.At
	if e.bringsFoes() {
		r := s.startRaid(v)
		arrival.Foes = r.members
		if len(r.members) > 0 {
			arrival.At = r.entry
		}
	}
	if len(arrival.Foes)+len(arrival.Migrants) == 0 && (len(e.Visitors) > 0 || e.Arrived != nil) {
		arrival.At = s.visitorEntry(v)
	}
	arrival.Visitors = s.spawnVisitors(e, arrival.At)
	s.spawnGifts(v)
	s.logEvent(e, loggedAt, message)
	s.deeds.add(camePrefix + e.Name)
	if e.Arrived != nil {
		e.Arrived(arrival)
	}
}

// titles lists some creatures, as a sentence does.
func (s *Story) titles(ids []world.ID) string {
	var titles []string
	for _, id := range ids {
		titles = append(titles, s.world.Title(id))
	}
	return text.Join(titles, "and")
}

func (s *Story) spawnCreature(kind *world.Kind, at world.Point) world.ID {
	id := s.world.Spawn(kind, at.Foot())
	_ = s.life.ApplyBirth(id, life.Birth{Randomize: true}) // only a birth that names something can fail
	s.life.EnsureName(id)
	return id
}

// spawnGifts leaves gifts at the feet of the settler who is nearest to the event, where
// they are sure to be within reach.
func (s *Story) spawnGifts(v visit) {
	gifts, _ := s.world.Catalog().Stacks(v.event.Gifts) // New has validated them
	for _, gift := range gifts {
		stacks.Make(s.world, gift, s.settlers.nearest(v.origin), "found")
	}
}
