package nav

import (
	"colony/world"
	"colony/world/fixed"
)

// PortalTicks is how long a traveller stands before it vanishes.
const PortalTicks = 5

// Attempt adds a step from a resting tile of the area to any other, if the move
// of the running generator really gets there. It is for generators that only
// know where they would like to go. The move must be Jump, Glide or Portal.
func (s *Survey) Attempt(from, to world.Point, terms Terms) (works bool) {
	if from == to || !s.Rests(to) {
		return false
	}
	switch move := s.graph.generators[s.typ].Move; {
	case move == Jump:
		works = s.Stands(from) && s.findLeap(from, to, &terms)
	case move == Glide:
		works = s.Figure.Passes(s, from.Foot(), to.Foot())
		terms.Length += to.Foot().Sub(from.Foot()).Len()
	case move == Portal:
		works = true
		terms.Ticks += PortalTicks + 1
	}
	if works {
		s.Add(from, to, terms)
	}
	return works
}

// findLeap tries the arcs from the likeliest, and puts the first that lands in terms.
func (s *Survey) findLeap(from, to world.Point, terms *Terms) bool {
	const longestJump = 4
	for _, variant := range [...]uint8{lob, 0, 1, 2, 3} {
		if variant == 0 && to.Y >= from.Y || variant == lob && max(to.X-from.X, from.X-to.X) <= longestJump {
			continue
		}
		if jump, landed := s.Figure.Rehearse(s, leap(from, to, variant, s.Gravity), s.Gravity); landed && jump.Footing == to {
			if Hurts(jump.Fall, 0) {
				terms.Demands.Fall = uint8(min((jump.Fall - fixed.Half).Ceil(), 255))
			}
			terms.Length, terms.Ticks, terms.Variant = terms.Length+2*toEdge, terms.Ticks+jump.Ticks+2, variant
			return true
		}
	}
	return false
}
