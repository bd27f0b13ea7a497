package steward

import (
	"colony/internal/sim/view"
	"slices"

	"colony/world"
)

// harvest marks a few tiles that are wanted and can be reached, the nearest to home first.
func (t *turn) harvest() {
	const maxMarks = 6
	marks := 0
	var wanted []world.Point
	for _, tile := range t.preview("harvest %v", t.colony.bounds).Tiles {
		if tile.Blocked != "" {
			continue
		}
		if c := t.colony.cell(tile.At); hasOrder(c) {
			marks++
		} else if t.wantsHarvest(c) {
			wanted = append(wanted, tile.At)
		}
	}
	home := t.colony.home
	slices.SortStableFunc(wanted, func(a, b world.Point) int { return a.Distance(home) - b.Distance(home) })
	count := min(len(wanted), max(maxMarks-marks, 0))
	for _, p := range wanted[:count] {
		t.order("harvest %v", p)
		t.order("priority %v 6", p)
	}
}

func (t *turn) wantsHarvest(c view.Cell) bool {
	const enoughWood = 45
	switch {
	case isUnseen(c) || hasTag(c, "built") || hasTag(c, "offer"):
		return false
	case hasTag(c, "tree") || c.Tile.Name == "cave_fungus":
		return t.colony.inStock("wood") < enoughWood
	case hasTag(c, "plant"):
		return t.colony.inStock("food") < 2*t.colony.population
	}
	return true // chests, hoards and the like
}
