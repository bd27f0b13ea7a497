package crossing

import (
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// The rows of the magma sill.
const (
	pocketRow = 2 // the floor of its pockets of water
	lavaRow   = 6 // the surface
)

// crossMagmaSill pumps a pocket of water onto the nearest shallows, and sinks a shaft through the crust.
func crossMagmaSill(s site) {
	x, found := s.nearestColumn(func(x int) bool {
		_, hasWater := s.pocketBy(x)
		return s.isShallow(x) && (hasWater || s.isQuenched(x))
	})
	if !found || !s.approach(x) {
		return
	}
	if s.isQuenched(x) {
		s.sinkThrough(x, 0)
		return
	}
	if s.carve("shaft", world.Span(s.tile(x, 0), s.tile(x, lavaRow-2))) {
		pocket, _ := s.pocketBy(x)
		s.pump(pocket, s.tile(x+1, lavaRow-1))
	}
}

// isShallow reports whether a column has lava one tile deep to each side, and no pocket beside its shaft.
func (s site) isShallow(x int) bool {
	for _, side := range [...]int{x - 1, x + 1} {
		molten := s.holds(side, lavaRow, "lava") || s.isA(side, lavaRow, "obsidian")
		if !molten || !s.isA(side, lavaRow+1, "base:hot_rock") || player.IsOpen(s.look(side, 1)) {
			return false
		}
	}
	return true
}

func (s site) isQuenched(x int) bool {
	return s.isA(x-1, lavaRow, "obsidian") && s.isA(x+1, lavaRow, "obsidian") && !s.holds(x, lavaRow, "lava")
}

// pocketBy returns the nearest water in the roof that a pump can bring to a column.
func (s site) pocketBy(x int) (pocket world.Point, found bool) {
	for distance := 2; distance < pumpReach; distance++ {
		for _, column := range [...]int{x - distance, x + distance} {
			if s.holds(column, pocketRow, "water") {
				return s.tile(column, pocketRow), true
			}
		}
	}
	return world.Point{}, false
}
