package nav

import (
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// ClimbLength is how many tiles of walking take as long as one tile of ladder
// or rope.
const ClimbLength = fixed.One * 3 / 2

var (
	right = world.Pt(1, 0)
	down  = world.Pt(0, 1)
	sides = [...]int{-1, 1}
)

func generateWalks(s *Survey) {
	s.AddRuns(right, Terms{Length: fixed.One}, func(a, b world.Point) bool { return s.Stands(a) && s.Stands(b) })
}

// hangs reports whether only a tile of this shape keeps the figure in p.
func (s *Survey) hangs(p world.Point, shape world.Shape) bool {
	return s.Shape(p).Has(shape) && !s.Stands(p)
}

// generateLadders adds climbs up and down, and also sideways onto and off their rungs.
func generateLadders(s *Survey) {
	if !s.Figure.Climbs {
		return
	}
	s.AddRuns(down, Terms{Length: ClimbLength}, func(_, lower world.Point) bool {
		return s.Shape(lower).Has(world.Ladder)
	})
	s.AddRuns(right, Terms{Length: ClimbLength}, func(a, b world.Point) bool {
		onLadder := s.hangs(a, world.Ladder) || s.hangs(b, world.Ladder)
		return onLadder && !s.hangs(a, world.Rope) && !s.hangs(b, world.Rope)
	})
}

func generateRopes(s *Survey) {
	if !s.Figure.Climbs {
		return
	}
	s.AddRuns(right, Terms{Length: ClimbLength}, func(a, b world.Point) bool {
		return s.hangs(a, world.Rope) || s.hangs(b, world.Rope)
	})
}

// generateDrops adds falls down the next column, after a step off an edge, and straight
// down from a rope, a platform or the foot of a ladder.
func generateDrops(s *Survey) {
	if s.Figure.Hovers {
		return
	}
	for _, p := range s.Resting {
		for _, side := range sides {
			if edge := p.Shift(side, 0); s.Open(edge) && !s.Rests(edge) {
				s.addDrop(p, edge, fixed.One*4/5)
			}
		}
		if !s.Shape(p.Below()).Has(world.Ladder) {
			s.addDrop(p, p, 0)
		}
	}
}

// addDrop adds a drop that walks some length to the tile top, and falls from there.
func (s *Survey) addDrop(from, top world.Point, length fixed.Num) {
	longest := int(s.Most.Fall)
	if s.graph.soft.under(top) {
		longest = max(longest, maxSoftFall)
	}
	for fall := 1; fall <= longest && s.Open(top.Shift(0, fall)); fall++ {
		if to := top.Shift(0, fall); s.Rests(to) {
			demands := Demands{Fall: uint8(fall)}
			if floor := s.tile(to.Below()); floor != nil && floor.Soft && fall <= maxSoftFall && s.graph.soft.under(top) {
				demands.Fall = 1
			}
			ticks := physics.FallTicks(fixed.Int(fall), s.Gravity) + 1
			s.Add(from, to, Terms{Demands: demands, Length: length, Ticks: ticks})
			return
		}
	}
}

// generateFlights joins every open tile to its eight neighbours, but cuts no corner.
func generateFlights(s *Survey) {
	if !s.Figure.Hovers {
		return
	}
	cornersOpen := func(a, b world.Point) bool { return s.Open(world.Pt(a.X, b.Y)) && s.Open(world.Pt(b.X, a.Y)) }
	for _, direction := range [...]world.Point{right, down, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		length := direction.Foot().Sub(world.Point{}.Foot()).Len()
		s.AddRuns(direction, Terms{Length: length}, cornersOpen)
	}
}
