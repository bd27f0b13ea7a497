package steward

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// pitDepth is enough to kill a goblin.
const pitDepth = 14

// buildPitTraps digs a pit on each side of the base, once there is a forge, and covers it with a gate and a plate.
func (e *expedition) buildPitTraps() {
	if len(e.Colony.Figures("forge")) == 0 {
		return
	}
	for _, side := range [...]int{-1, 1} {
		// No raid comes over a cliff.
		if mouth := e.pitMouth(side); abs(mouth.Y-e.Colony.Home.Y) <= wingLength/2 {
			e.buildPitTrap(mouth)
		}
	}
}

// pitMouth returns the top tile of ground just beyond one wing of the base.
func (e *expedition) pitMouth(side int) world.Point {
	p := world.Pt(e.base.shaftTop().X+side*(wingLength+2), 0)
	for e.Colony.Bounds.Contains(p) && e.Colony.Cell(p).Back == nil {
		p = p.Below()
	}
	return p
}

func (e *expedition) buildPitTrap(mouth world.Point) {
	colony := e.Colony
	pit := world.Span(mouth, mouth.Shift(0, pitDepth-1))
	switch {
	case e.hasBuilding("gate", mouth):
		e.armPitTrap(mouth)
	case colony.AnyCell(pit, player.HasOrder):
	case colony.AnyCell(pit, func(c view.Cell) bool { return !player.IsOpen(c) && !c.Forbidden }):
		e.Order("harvest %v", mouth.Above())
		e.Order("shaft %v", pit)
	case colony.AnyCell(pit, player.IsLadder):
		e.Order("remove %v", pit)
	default:
		e.Order("build gate %v", mouth)
		e.Order("priority %v 7", mouth)
	}
}

func (e *expedition) armPitTrap(gate world.Point) {
	plate := gate.Above()
	if !e.hasBuilding("plate", plate) && !player.HasOrder(e.Colony.Cell(plate)) {
		e.Order("build plate %v", plate)
	}
	leadsToGate := func(w view.Wire) bool { return w.To == gate }
	if e.hasBuilding("plate", plate) && !slices.ContainsFunc(e.Game.View().Wires(), leadsToGate) {
		e.Order("wire %v %v", plate, gate)
	}
}

func (e *expedition) hasBuilding(kind string, at world.Point) bool {
	_, found := e.Colony.FigureAt(kind, at)
	return found
}
