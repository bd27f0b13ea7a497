package crossing

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// crossAquifer pumps the nearest well into a hollow until its walls have run dry, and then ladders it.
func crossAquifer(s site) {
	well, found := s.nearestColumn(func(x int) bool {
		if s.wellDepth(x) == 0 {
			return false
		}
		_, hasHollow := s.hollowBy(x)
		return hasHollow
	})
	if !found {
		return
	}
	reached := s.approach(well)
	if !reached {
		return
	}
	foot := s.tile(well, s.wellDepth(well))
	wet := func(c view.Cell) bool { return c.Fill.Level > 1 || c.Tile.Seeps != nil }
	if !s.Colony.AnyCell(world.Span(s.tile(well-1, 1), foot.Shift(1, 0)), wet) {
		s.sinkThrough(well, 0)
		return
	}
	hatch, _ := s.hollowBy(well)
	dug := s.orderDig("dig", world.Span(s.tile(well, -1), s.tile(hatch, -1)))
	sunk := s.orderDig("shaft", s.tile(hatch, 0).Around(0))
	if sunk && dug {
		s.pump(foot, s.tile(hatch, 1))
	}
}

// wellDepth returns the rows of the well in a column, down to its foot or its first ladder, or 0 if there is none.
func (s site) wellDepth(x int) (depth int) {
	if player.IsOpen(s.cell(x-1, 1)) || player.IsOpen(s.cell(x+1, 1)) {
		return 0
	}
	for player.IsOpen(s.cell(x, depth+1)) && (depth == 0 || !player.IsLadder(s.cell(x, depth))) {
		depth++
	}
	return depth
}

// hollowBy returns the nearest column of a hollow that a pump can reach from a well.
func (s site) hollowBy(well int) (column int, found bool) {
	for distance := 2; distance <= pumpReach; distance++ {
		for _, side := range [...]int{-1, 1} {
			x := well + side*distance
			if player.IsOpen(s.cell(x, 1)) && player.IsOpen(s.cell(x+side, 1)) {
				return x, true
			}
		}
	}
	return 0, false
}
