package nav

import "colony/world"

// SpringType is the name of the type of segment that starts in a tile with a [world.Spring].
const SpringType = "base:spring"

// tile returns the kind of a tile whose shape has a badge, and otherwise nil.
func (s *Survey) tile(p world.Point) *world.Tile {
	if id, badged := s.Shape(p).Badge(); badged {
		return s.graph.world.Catalog().Tiles()[id]
	}
	return nil
}

// generateSprings adds throws from a spring to the near edge of each ledge in its range, and to floors straight above it.
func generateSprings(s *Survey) {
	for _, p := range s.Resting {
		tile := s.tile(p)
		if tile == nil || tile.Spring == nil || !s.Stands(p) {
			continue
		}
		reach := tile.Spring.Gap + 1
		for to := range world.Span(p.Shift(-reach, -tile.Spring.Rise), p.Shift(reach, maxFallAcross)).Points() {
			before := to.Shift(min(max(p.X-to.X, -1), 1), 0)
			overhead := to.X == p.X && to.Y < p.Y
			if s.Stands(to) && (overhead || !s.Rests(before)) {
				s.Attempt(p, to, Terms{Ticks: 1}) // so that a plain jump wins where one will do
			}
		}
	}
}
