package story

import (
	"fmt"
	"strings"

	"colony/internal/text"
	"colony/world"
)

// event is an EventSpec with its place in the calendar.
type event struct {
	*EventSpec
	due       int // the tick of its next arrival
	visits    int
	announced bool
	at        world.Point // where it was announced to come
}

func (e *event) spent() bool { return e.Every == 0 && e.visits > 0 }

// expected reports whether an event is still to come, as things stand.
func (s *Story) expected(e *event) bool {
	// The siege has the stage to itself.
	return !e.spent() && !(e.hostile() && s.peaceful()) && (e.From == fromForge) == s.forge.lit && s.Depth() >= e.Depth
}

func (s *Story) advance(e *event) {
	now := s.world.Tick()
	if !e.announced && now >= e.due-e.Warning && s.expected(e) {
		e.announced, e.due, e.at = true, now+e.Warning, s.source(e)
		s.tell(e, e.at, e.Warns)
	}
	if e.announced && now >= e.due {
		s.arrive(e)
		e.announced, e.visits = false, e.visits+1
		e.due = now + e.Every + s.dice(e, "next").Below(e.Vary+1)
	}
}

func (s *Story) dice(e *event, purpose string) *world.Dice {
	return s.world.Dice(0, e.Name+" "+purpose)
}

func (s *Story) source(e *event) world.Point {
	switch e.From {
	case fromDepths:
		return s.deepest
	case fromForge:
		return s.forgeMiddle()
	}
	return world.Pt(s.dice(e, "side").Below(2)*s.world.Bounds().Max.X, s.surface)
}

func (s *Story) phrase(at world.Point, words string) string {
	side := "east"
	if at.X < s.home().X {
		side = "west"
	}
	return strings.ReplaceAll(words, "{side}", side)
}

func (s *Story) tell(e *event, at world.Point, words string) {
	tone := world.Plain
	if e.hostile() {
		tone = world.Bad
	} else if len(e.Gifts)+len(e.Migrants) > 0 {
		tone = world.Good
	}
	if words != "" {
		s.world.Logf(tone, at, "%s", s.phrase(at, words))
	}
}

func (s *Story) arrive(e *event) {
	at, words := e.at, e.Arrives
	if len(e.Migrants) > 0 {
		var names []string
		at, names = s.welcome(e)
		if names == nil {
			return
		}
		words = strings.ReplaceAll(words, "{who}", text.Join(names, "and"))
	}
	if e.hostile() {
		s.unleash(e)
	}
	s.bestow(e)
	s.tell(e, at, words)
	s.did("came_" + e.Name)
}

// bestow leaves gifts at the feet of the settler who is nearest to the event, where
// they are sure to be within reach.
func (s *Story) bestow(e *event) {
	gifts, _ := s.world.Catalog().Stacks(e.Gifts) // checkRules has passed them
	for _, gift := range gifts {
		for left := gift.Count; left > 0; left -= gift.Kind.Stack {
			s.world.Make(world.Stack{Kind: gift.Kind, Count: min(left, gift.Kind.Stack)}, s.nearestSettler(e.at).Foot(), "found")
		}
	}
}

// nearestSettler returns where the settler nearest to a tile is, or else home.
func (s *Story) nearestSettler(to world.Point) world.Point {
	nearest, found := s.home(), false
	for id := range s.settlers() {
		if p := s.walkers.Whereabouts(id); !found || p.Distance(to) < nearest.Distance(to) {
			nearest, found = p, true
		}
	}
	return nearest
}

// Warning is a danger that the colony has been told of.
type Warning struct {
	Kind, Text string
	At         world.Point
}

// Warnings lists the state of the siege, and the events that are on their way.
func (s *Story) Warnings() (warnings []Warning) {
	if !s.running() {
		return nil
	}
	if f := s.forge; f.lit {
		spec := s.rules.Saga.Forge
		warnings = append(warnings, Warning{"siege", fmt.Sprintf("Forge at %d%%. Hold it for %s",
			100*(spec.Strength-f.harm)/spec.Strength, s.timeUntil(f.litAt+spec.Hold)), s.forgeMiddle()})
	}
	for _, e := range s.events {
		if e.announced && e.Alert != "" {
			warnings = append(warnings, Warning{"coming", s.phrase(e.at, e.Alert) + " in " + s.timeUntil(e.due), e.at})
		}
	}
	return warnings
}

func (s *Story) timeUntil(tick int) string {
	seconds := max(0, tick-s.world.Tick()) / world.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
