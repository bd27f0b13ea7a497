package story

import (
	"strings"

	"colony/internal/game/life"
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

// dice returns this tick's random stream for an event and a purpose.
func (e *event) dice(w *world.World, purpose string) *world.Dice {
	return w.Dice(0, e.Name+" "+purpose)
}

func (e *event) tone() world.Tone {
	switch {
	case e.bringsFoes():
		return world.Bad
	case len(e.Gifts) > 0 || len(e.Migrants) > 0:
		return world.Good
	}
	return world.Plain
}

// isEligible reports whether an event may be announced when its time comes, as things stand.
func (s *Story) isEligible(e *event) bool {
	finished := e.Every == 0 && e.visits > 0
	if finished || e.bringsFoes() && s.peaceful() {
		return false
	}
	// The waves of the siege come only while the forge is lit, and other events only before.
	isWave := e.From == fromForge
	return isWave == s.forge.lit && s.Depth() >= e.Depth
}

// updateEvent announces an event, and later has it arrive and schedules its next visit.
func (s *Story) updateEvent(e *event) {
	now := s.world.Tick()
	if len(e.Migrants) > 0 && s.roadIsUnsafe(e) {
		return
	}
	if !e.announced && now >= e.dueAt-e.Warning && s.isEligible(e) {
		e.announced = true
		e.dueAt = now + e.Warning
		e.origin = s.chooseOrigin(e)
		s.logEvent(e, e.origin, e.Warns)
	}
	if e.announced && now >= e.dueAt {
		s.arrive(e)
		e.announced = false
		e.visits++
		e.dueAt = now + e.Every + e.dice(s.world, "next").Below(e.Vary+1)
	}
}

func (s *Story) chooseOrigin(e *event) world.Point {
	switch e.From {
	case fromDepths:
		return s.deepest
	case fromForge:
		return s.forge.middle()
	}
	side := e.dice(s.world, "side").Below(2) // 0 is west
	return world.Pt(side*s.world.Bounds().Max.X, s.surfaceRow)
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
func (s *Story) arrive(e *event) {
	at := e.origin
	message := e.Arrives
	if len(e.Migrants) > 0 {
		entry, names := s.spawnMigrants(e)
		if len(names) == 0 {
			return
		}
		at = entry
		message = strings.ReplaceAll(message, "{who}", text.Join(names, "and"))
	}
	if e.bringsFoes() {
		s.startRaid(e)
	}
	s.spawnGifts(e)
	s.logEvent(e, at, message)
	s.deeds.add(camePrefix + e.Name)
}

func (s *Story) spawnCreature(kind *world.Kind, at world.Point) world.ID {
	id := s.world.Spawn(kind, at.Foot())
	_ = s.life.ApplyBirth(id, life.Birth{Randomize: true}) // only a birth that names something can fail
	s.life.EnsureName(id)
	return id
}

// spawnGifts leaves gifts at the feet of the settler who is nearest to the event, where
// they are sure to be within reach.
func (s *Story) spawnGifts(e *event) {
	gifts, _ := s.world.Catalog().Stacks(e.Gifts) // New has validated them
	for _, gift := range gifts {
		for left := gift.Count; left > 0; left -= gift.Kind.Stack {
			stack := world.Stack{Kind: gift.Kind, Count: min(left, gift.Kind.Stack)}
			s.world.Make(stack, s.settlers.nearest(e.origin).Foot(), "found")
		}
	}
}
