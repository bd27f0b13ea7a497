package nav

import (
	"math"

	"colony/world"
	"colony/world/fixed"
)

// PortalTicks is how long a traveller stands in a portal before it is moved.
const PortalTicks = 5

const (
	portalStepTicks = PortalTicks + 1 // all that an attempted step of the move Portal takes
	takeOffTicks    = 2               // what an attempted jump takes, besides its flight
)

// Attempt adds a step from a resting tile of the area to any other, if the running
// generator's move really gets there, and adds the move's own time to terms. It is for
// generators that only know where they would like to go. The move must be Jump, Glide
// or Portal. The Ticks of terms are spent in waiting at the start: see [View.Wait].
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
		terms.Ticks += portalStepTicks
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
	if !s.Stands(from) && !s.Holds(from) {
		return terms, false
	}
	upward := to.Y < from.Y
	long := max(to.X-from.X, from.X-to.X) > longestWithoutLob
	for _, variant := range [...]uint8{lob, jumpUp, highArc, lowArc, flatArc} {
		if variant == jumpUp && !upward || variant == lob && !long {
			continue
		}
		l := leap(from, to, variant, s.Gravity)
		if !s.Figure.Passes(s, from.Foot(), l.From) {
			continue // a wall keeps the jumper from the edge of its tile
		}
		jump, landed := s.Figure.Rehearse(s, l, s.Gravity)
		if !landed || jump.Footing != to {
			continue
		}
		if Hurts(jump.Fall, 0) {
			terms.Demands.Fall = uint8(min((jump.Fall - fixed.Half).Ceil(), math.MaxUint8))
		}
		terms.Length += 2 * edgeOffset
		terms.Ticks += jump.Ticks + takeOffTicks
		terms.Variant = variant
		return terms, true
	}
	return terms, false
}

// Wait returns the ticks that a step of a registered type takes beyond those of its move.
// Whoever takes it must spend them at its start.
func (v View) Wait(step Step) int {
	if step.Type.builtin || !v.onMap(step.From) {
		return 0
	}
	ticks := math.MaxInt
	edges := v.class.steps.Out(v.node(step.From))
	for i := range edges {
		if e := &edges[i]; v.class.steps.Allows(e) && v.step(step.From, e) == step {
			ticks = min(ticks, int(e.Ticks))
		}
	}
	if ticks == math.MaxInt {
		return 0
	}
	switch flags, gravity := v.class.flags, v.class.layer.graph.gravity; step.Type.Move {
	case Jump:
		jump, _ := flags.figure.Rehearse(flags, step.Leap(gravity), gravity)
		ticks -= jump.Ticks + takeOffTicks
	case Portal:
		ticks -= portalStepTicks
	case Glide:
	default:
		return 0
	}
	return max(ticks, 0)
}
