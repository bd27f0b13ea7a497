package steward

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/boss"
	"colony/internal/tools/steward/internal/player"
	"slices"
	"strings"

	"colony/world"
)

// harvest marks a few tiles that are wanted and can be reached, the nearest to home first.
func (t *turn) harvest() {
	const maxMarks = 6
	marks := 0
	enoughWood := t.enoughWood()
	var wanted []world.Point
	for _, tile := range t.Preview("harvest %v", t.Colony.Bounds).Tiles {
		if tile.Blocked != "" {
			continue
		}
		if c := t.Colony.Cell(tile.At); player.HasOrder(c) {
			marks++
		} else if t.wantsHarvest(c, enoughWood) && !boss.IsGuarded(t.Turn, tile.At) {
			wanted = append(wanted, tile.At)
		}
	}
	home := t.Colony.Home
	slices.SortStableFunc(wanted, func(a, b world.Point) int { return a.Distance(home) - b.Distance(home) })
	count := min(len(wanted), max(maxMarks-marks, 0))
	for _, p := range wanted[:count] {
		t.Order("harvest %v", p)
		t.Order("priority %v 6", p)
	}
}

// enoughWood returns the stock of wood at which no more trees are felled.
func (t *turn) enoughWood() int {
	if t.hasCoppices() {
		return 15 // the far woods are only for a pinch
	}
	return 45
}

func (t *turn) wantsHarvest(c view.Cell, enoughWood int) bool {
	switch {
	case player.IsUnseen(c) || player.HasTag(c, "built") || player.HasTag(c, "offer"):
		return false
	case player.HasTag(c, "tree") || c.Tile.Name == "cave_fungus":
		return t.Colony.InStock("wood") < enoughWood
	case player.HasTag(c, "plant"):
		return t.Colony.InStock("food") < 2*t.Colony.Population
	}
	return true // chests, hoards and the like
}

// hasCoppices reports whether enough coppices stand to supply the colony.
func (t *turn) hasCoppices() bool {
	const enough = 8
	isCoppice := func(c view.Cell) bool { return c.Tile != nil && strings.HasSuffix(c.Tile.Name, "coppice") }
	return t.Colony.CountCells(t.Colony.Home.Around(wingLength), isCoppice) >= enough
}
