package nav

import (
	"math"

	"colony/world"
	"colony/world/fixed"
)

// PortalTicks is how long a traveller stands in a portal before it is moved.
const PortalTicks = 5

// Attempt adds a step from a resting tile of the area to any other, if the running
// generator's move really gets there, and adds the move's own time to terms. It is for
// generators that only know where they would like to go. The move must be Jump, Glide
// or Portal.
func (s *Survey) Attempt(from, to world.Point, terms Terms) (works bool) {
	if from == to || !s.Rests(to) {
		return false
	}
	switch s.graph.generators[s.generator].Move {
	case Jump:
		terms, works = s.findJump(from, to, terms)
	case Glide:
		works = s.Figure.Passes(s, from.Foot(), to.Foot())
		terms.Length += to.Foot().Sub(from.Foot()).Len()
	case Portal:
		works = true
		terms.Ticks += PortalTicks + 1
	}
	if works {
		s.Add(from, to, terms)
	}
	return works
}

// findJump rehearses the variants of jump, the likeliest first, and returns terms with
// the first that lands added.
func (s *Survey) findJump(from, to world.Point, terms Terms) (Terms, bool) {
	const longestWithoutLob = 4
	if !s.Stands(from) {
		return terms, false
	}
	upward := to.Y < from.Y
	long := max(to.X-from.X, from.X-to.X) > longestWithoutLob
	for _, variant := range [...]uint8{lob, jumpUp, highArc, lowArc, flatArc} {
		if variant == jumpUp && !upward || variant == lob && !long {
			continue
		}
		jump, landed := s.Figure.Rehearse(s, leap(from, to, variant, s.Gravity), s.Gravity)
		if !landed || jump.Footing != to {
			continue
		}
		if Hurts(jump.Fall, 0) {
			terms.Demands.Fall = uint8(min((jump.Fall - fixed.Half).Ceil(), math.MaxUint8))
		}
		terms.Length += 2 * edgeOffset
		terms.Ticks += jump.Ticks + 2
		terms.Variant = variant
		return terms, true
	}
	return terms, false
}
