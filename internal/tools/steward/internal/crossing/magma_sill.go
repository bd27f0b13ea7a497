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
	if !found {
		return
	}
	reached := s.approach(x)
	if !reached {
		return
	}
	if s.isQuenched(x) {
		s.sinkThrough(x, 0)
		return
	}
	sunk := s.orderDig("shaft", world.Span(s.tile(x, 0), s.tile(x, lavaRow-2)))
	if sunk {
		pocket, _ := s.pocketBy(x)
		s.pump(pocket, s.tile(x+1, lavaRow-1))
	}
}

// isShallow reports whether a column has lava one tile deep to each side, and no pocket beside its shaft.
func (s site) isShallow(x int) bool {
	for _, side := range [...]int{x - 1, x + 1} {
		molten := s.hasFluid(side, lavaRow, "lava") || s.hasTile(side, lavaRow, "obsidian")
		if !molten || !s.hasTile(side, lavaRow+1, "base:hot_rock") || player.IsOpen(s.cell(side, 1)) {
			return false
		}
	}
	return true
}

func (s site) isQuenched(x int) bool {
	return s.hasTile(x-1, lavaRow, "obsidian") && s.hasTile(x+1, lavaRow, "obsidian") && !s.hasFluid(x, lavaRow, "lava")
}

// pocketBy returns the nearest water in the roof that a pump can bring to a column.
func (s site) pocketBy(x int) (pocket world.Point, found bool) {
	for distance := 2; distance < pumpReach; distance++ {
		for _, column := range [...]int{x - distance, x + distance} {
			if s.hasFluid(column, pocketRow, "water") {
				return s.tile(column, pocketRow), true
			}
		}
	}
	return world.Point{}, false
}
