package rules

import (
	"fmt"

	"colony/internal/text"
	"colony/world"
)

// Way is where the far end of a building may lie, seen from its first.
type Way string

// The ways.
const (
	Down   Way = "down"
	Up     Way = "up"
	Level  Way = "level"
	AnyWay Way = "any"
)

// Between is what a building needs from one of its ends to the other.
type Between string

// What can be needed. Open and Floor are only for a straight column or row.
const (
	Anything Between = "anything"
	Open     Between = "open"
	Floor    Between = "floor"   // open tiles, each with a floor
	Passage  Between = "passage" // open tiles, by any way round
)

// Ends says how the two ends of a kind of building may lie.
type Ends struct {
	Way     Way
	Most    int // tiles apart, across or in height
	Between Between
}

// CheckSpan returns an error unless two tiles lie as the ends of a kind must.
func (e *Ends) CheckSpan(kind *world.Kind, from, to world.Point) error {
	name := text.Indefinite(kind.Label)
	switch {
	case e.Way == Down && (to.X != from.X || to.Y <= from.Y):
		return fmt.Errorf("%s leads straight down, from its first corner to its second", name)
	case e.Way == Up && (to.X != from.X || to.Y >= from.Y):
		return fmt.Errorf("%s leads straight up, from its first corner to its second", name)
	case e.Way == Level && (to.Y != from.Y || to.X == from.X):
		return fmt.Errorf("%s needs two ends in the same row", name)
	case from == to:
		return fmt.Errorf("%s needs two ends", name)
	case from.Distance(to) > e.Most:
		return fmt.Errorf("the ends of %s can be at most %d tiles apart, not %d", name, e.Most, from.Distance(to))
	}
	return nil
}

// Obstacle returns the first tile that is solid and must be open, or is open and must be a floor.
// Where a passage is lacking, that is the far end.
func (e *Ends) Obstacle(ground world.Terrain, from, to world.Point) (at world.Point, found bool) {
	if e.Between == Anything {
		return to, ground.Shape(to).Has(world.Solid)
	}
	if e.Between == Passage {
		return to, e.FindPassage(ground, from, to) == nil
	}
	for p := range world.Span(from, to).Points() {
		if ground.Shape(p).Has(world.Solid) {
			return p, true
		}
		if e.Between == Floor && !ground.Shape(p.Below()).Has(world.Floor) {
			return p.Below(), true
		}
	}
	return at, false
}
