package crossing

import (
	"slices"

	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// crossTrial enters the nearest hall that has sockets, and fills those until someone can get to its lever.
func crossTrial(s site) {
	rungs, found := s.nearestColumn(func(x int) bool { return s.hasTile(x, 0, "base:rungs") && len(s.sockets(x)) > 0 })
	if !found {
		return
	}
	reached := s.approach(rungs)
	if !reached {
		return
	}
	if floor := s.Bottom - s.Top; player.IsLadder(s.cell(rungs, floor)) {
		s.sinkThrough(rungs, floor)
		return
	}
	for _, lever := range s.Colony.Figures("rune_lever") {
		if !s.hall(rungs).Contains(lever.Tiles.Min) {
			continue
		}
		sent := s.send(lever.Tiles.Min)
		if sent {
			return
		}
	}
	for _, socket := range s.sockets(rungs) {
		s.orderTile("springboard", socket.X, socket.Y-s.Top)
	}
}

// hall returns the area of the hall that some rungs lead into.
func (s site) hall(rungs int) world.Rect {
	aisle := s.Bottom - s.Top - 2
	left, right := rungs, rungs
	for player.IsOpen(s.cell(left-1, aisle)) {
		left--
	}
	for player.IsOpen(s.cell(right+1, aisle)) {
		right++
	}
	return world.Span(s.tile(left, 0), s.tile(right, aisle))
}

// sockets lists the tiles of a hall in which a springboard can be built.
func (s site) sockets(rungs int) []world.Point {
	return slices.DeleteFunc(slices.Collect(s.hall(rungs).Points()), func(p world.Point) bool {
		return !s.hasBackWall(p.X, p.Y-s.Top, "base:socket")
	})
}
