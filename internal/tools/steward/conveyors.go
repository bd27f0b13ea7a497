package steward

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// buildConveyors puts a hoist and a chute in each long stretch of the way down, once that is finished.
func (e *expedition) buildConveyors() {
	if len(e.barriers) == 0 {
		return
	}
	stores := e.base.tile(1, 0)
	e.buildConveyor("chute", e.base.shaftTop().Above(), stores.Above())
	e.buildRopeways()
	for _, shaft := range e.shafts() {
		top, foot := shaft.Min, shaft.Max
		if shaft.Contains(stores) {
			top = stores
		} else {
			e.digLanding(top)
		}
		e.buildConveyor("hoist", foot, top)
		e.buildConveyor("chute", top.Below(), foot.Above())
	}
}

// buildRopeways joins the stores to each outpost, since the way there is seldom straight.
func (e *expedition) buildRopeways() {
	for layer := ironLayer; layer <= min(e.layer, caverns); layer++ {
		side := [...]int{ironLayer: -1, caverns: 1}[layer]
		top := e.base.tile(1, side)
		if e.hasBuilding("ropeway", top) || e.Colony.Cell(top).Planned != nil {
			continue
		}
		landing, found := e.findOutpostLanding(e.rowsOf(layer))
		if !found {
			continue
		}
		accepted := e.Order("build ropeway %v %v", top, landing)
		if accepted {
			e.Order("priority %v 7", top)
		}
	}
}

func (e *expedition) isFloor(p world.Point) bool {
	under := e.Colony.Cell(p.Below())
	return player.IsOpen(e.Colony.Cell(p)) && (!player.IsOpen(under) || under.Tile.Platform || under.Tile.Ladder)
}

// shafts lists the long runs of ladder on the way down to the last barrier.
func (e *expedition) shafts() (runs []world.Rect) {
	const minHeight = 7
	lastRow := e.barriers[len(e.barriers)-1].Bottom
	for _, x := range e.wayDownColumns() {
		for y := e.base.shaftTop().Y; y <= lastRow; y++ {
			top := y
			for y <= lastRow && e.isShaft(world.Pt(x, y)) {
				y++
			}
			if y-top >= minHeight {
				runs = append(runs, world.Span(world.Pt(x, top), world.Pt(x, y-1)))
			}
		}
	}
	return runs
}

// wayDownColumns lists the columns by which the way down comes into each open layer, and leaves it.
func (e *expedition) wayDownColumns() (columns []int) {
	for layer := range e.layer + 1 {
		columns = append(columns, e.shaftColumn(layer))
	}
	for _, barrier := range e.barriers {
		for x := range e.Colony.Bounds.Width() {
			if barrier.Crossed && player.IsLadder(e.Colony.Cell(world.Pt(x, barrier.Top-1))) {
				columns = append(columns, x)
			}
		}
	}
	slices.Sort(columns)
	return slices.Compact(columns)
}

func (e *expedition) isShaft(p world.Point) bool {
	isUnbuildable := func(b view.Barrier) bool { return b.Kind == "trial" && b.Top <= p.Y && p.Y <= b.Bottom }
	return player.IsLadder(e.Colony.Cell(p)) && !slices.ContainsFunc(e.barriers, isUnbuildable)
}

// digLanding makes a floor beside a ladder for goods to come out on, unless there is one beside it or above it.
func (e *expedition) digLanding(ladder world.Point) {
	isRockFloor := func(p world.Point) bool {
		return player.IsOpen(e.Colony.Cell(p)) && !player.IsOpen(e.Colony.Cell(p.Below()))
	}
	sides := []world.Point{ladder.Shift(1, 0), ladder.Shift(-1, 0)}
	if slices.ContainsFunc(sides, func(p world.Point) bool { return isRockFloor(p) || isRockFloor(p.Above()) }) {
		return
	}
	for _, side := range sides {
		if cell := e.Colony.Cell(side); !player.HasOrder(cell) && !player.IsOpen(cell) && e.isInOpenLayer(side) {
			e.Order("dig %v", side)
		}
	}
}

// buildConveyor orders one, unless there is one of its kind in the middle of that stretch.
func (e *expedition) buildConveyor(kind string, from, to world.Point) {
	middle := world.Pt((from.X+to.X)/2, (from.Y+to.Y)/2)
	covers := func(f view.Figure) bool { return len(f.Ends) == 2 && world.Span(f.Ends[0], f.Ends[1]).Contains(middle) }
	if !slices.ContainsFunc(e.Colony.Figures(kind), covers) && e.Colony.Cell(from).Planned == nil {
		e.Order("build %s %v %v", kind, from, to)
	}
}
