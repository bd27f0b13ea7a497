// Package boss is how the steward fights the guardians and the Cinder King.
package boss

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// urgent is the priority of the work that a fight waits for.
const urgent = 8

// Fight gives the orders of such a fight, and reports whether it has taken command of the fighters.
func Fight(t *player.Turn) (commanding bool) {
	return fightKing(t) || fightGuardian(t)
}

// orderBuild orders a building or a tile that is missing. It reports whether that is still to be waited
// for, which it is not if the order is refused.
func orderBuild(t *player.Turn, kind string, p world.Point) (pending bool) {
	cell := t.Colony.Cell(p)
	if _, built := t.Colony.FigureAt(kind, p); built || cell.Tile != nil && cell.Tile.Name == kind {
		return false
	}
	if player.HasOrder(cell) {
		return true
	}
	if len(t.Preview("build %s %v", kind, p).Tiles) == 0 {
		return false
	}
	accepted := t.Order("build %s %v", kind, p)
	if accepted {
		t.Order("priority %v %d", p, urgent)
	}
	return accepted
}

// orderCraft has a workshop make what the stock lacks of an item.
func orderCraft(t *player.Turn, item string, count int) {
	lacking := count - t.Colony.InStock(item)
	if lacking > 0 && !t.IsCrafting(item) {
		t.Order("craft %s %d priority %d", item, lacking, urgent)
	}
}

// orderWire wires a source to a target, unless it is already.
func orderWire(t *player.Turn, source, target world.Point) {
	isIt := func(w view.Wire) bool { return w.From == source && w.To == target }
	if !slices.ContainsFunc(t.Game.View().Wires(), isIt) {
		t.Order("wire %v %v", source, target)
	}
}
