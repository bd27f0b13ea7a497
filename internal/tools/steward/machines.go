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
		e.buildPitTrap(e.pitMouth(side))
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
	return slices.ContainsFunc(e.Colony.Figures(kind), func(f view.Figure) bool { return f.Tiles.Contains(at) })
}

// buildConveyors puts a hoist in the shaft of each layer that has been sunk to its barrier, to bring ore up.
func (e *expedition) buildConveyors() {
	const minHeight = 8
	for layer := range min(e.layer+1, len(e.barriers)) {
		rows := e.rowsOf(layer)
		top := world.Pt(e.shaftColumn(layer), rows.Min.Y)
		if layer == uplands {
			top = e.base.tile(1, 0)
		}
		foot := top
		for player.IsLadder(e.Colony.Cell(foot.Below())) && foot.Y <= rows.Max.Y {
			foot = foot.Below()
		}
		if foot.Y-top.Y < minHeight {
			continue
		}
		if layer > uplands {
			top = top.Below()
			e.digLanding(top)
		}
		e.buildConveyor("hoist", foot, top)
	}
}

// digLanding makes a floor beside a ladder, for goods to come out on.
func (e *expedition) digLanding(ladder world.Point) {
	for _, side := range [...]world.Point{ladder.Shift(1, 0), ladder.Shift(-1, 0)} {
		here, below := e.Colony.Cell(side), e.Colony.Cell(side.Below())
		switch {
		case player.HasOrder(here) || player.HasOrder(below):
		case !player.IsOpen(here):
			e.Order("dig %v", side)
		case player.IsOpen(below) && !below.Tile.Platform && !below.Tile.Ladder:
			e.Order("build platform %v", side.Below())
		}
	}
}

// buildConveyor orders one in a column, unless the column has one of that kind.
func (e *expedition) buildConveyor(kind string, from, to world.Point) {
	column := world.Span(from, to)
	built := slices.ContainsFunc(e.Colony.Figures(kind), func(f view.Figure) bool { return column.Contains(f.Tiles.Max) })
	if !built && !e.Colony.AnyCell(column, func(c view.Cell) bool { return c.Planned != nil }) {
		e.Order("build %s %v %v", kind, from, to)
	}
}
