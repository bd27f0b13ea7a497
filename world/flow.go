package world

// Flow moves fluids and loose ground for one tick. It visits only the tiles near a
// recent change, so whatever is at rest costs nothing. It takes rows from the bottom
// up, so that a column of fluid falls together.
func (w *World) Flow() {
	w.decayCurrents()
	q := &w.flowQueue
	for y := len(q.rows) - 1; y >= 0 && q.count > 0; y-- {
		if len(q.rows[y]) > 0 {
			w.flowRow(y)
		}
	}
	w.applyPressure()
	w.publishFillChanges()
}

// Still reports whether every fluid and all loose ground has come to rest.
func (w *World) Still() bool { return w.flowQueue.count == 0 }

// flowRow moves what is in the active tiles of one row: first down, then sideways.
func (w *World) flowRow(y int) {
	columns := w.flowQueue.takeRow(y)
	for _, x := range columns {
		w.fluids.cells[w.Cell(Point{x, y})].active = false
	}
	for _, x := range columns {
		p := Point{x, y}
		switch {
		case w.Tile(p).Falls:
			w.dropLooseTile(p)
		case w.Tile(p).seepFluid != nil:
			w.seep(p)
		case w.fluidIsDue(p):
			if w.Fill(p).Fluid.Fluid.Pressure {
				w.pressure.active = append(w.pressure.active, p)
			}
			w.hardenOnContact(p)
			w.boilOff(p)
			w.pourDown(p)
		default:
			w.activate(p) // a slow fluid waits for a later tick
		}
	}
	lastLevelled := -1
	for _, x := range columns {
		p := Point{x, y}
		if x > lastLevelled && w.fluidIsDue(p) && w.isPooled(p, w.Fill(p).Fluid) {
			lastLevelled = w.spread(p)
		}
	}
	w.flowQueue.recycle(columns)
}

// fluidIsDue reports whether p holds a fluid that moves on this tick.
func (w *World) fluidIsDue(p Point) bool {
	fluid := w.Fill(p).Fluid
	return fluid != nil && w.tick%fluid.Fluid.Every == 0
}

// canFall reports whether the fluid or the loose ground at p can fall.
func (w *World) canFall(p Point) bool {
	if fluid := w.Fill(p).Fluid; fluid != nil {
		return w.canDrain(p, fluid)
	}
	return w.Tile(p).Falls && !w.Shape(p.Below()).Has(supportFlags)
}

// canDrain reports whether there is room for a fluid under p.
func (w *World) canDrain(p Point, fluid *Tile) bool {
	return w.canHold(p.Below(), fluid) && w.Fill(p.Below()).Level < FullLevel
}

// isPooled reports whether p holds the given fluid, and that fluid cannot fall.
func (w *World) isPooled(p Point, fluid *Tile) bool {
	if !w.Contains(p) {
		return false
	}
	// It reads the cells itself, since pressure asks this of every tile of a lake.
	cells, cell := w.fluids.cells, w.Cell(p)
	if cells[cell].level == 0 || cells[cell].fluid != fluid.ID {
		return false
	}
	below := cell + w.ground.Width
	return below >= len(cells) || cells[below].level == FullLevel || !w.canDrain(p, fluid)
}

func (w *World) pourDown(p Point) {
	if fluid := w.Fill(p).Fluid; fluid != nil && w.canDrain(p, fluid) {
		levels := min(w.Fill(p).Level, FullLevel-w.Fill(p.Below()).Level)
		w.transfer(p, p.Below(), levels)
		if w.Fill(p).Level == 0 {
			levels *= 2 // it falls freely, and does not merely sink
		}
		w.addCurrent(p, p.Below(), levels)
	}
}

func (w *World) transfer(from, to Point, levels int) {
	source := w.Fill(from)
	w.storeFill(from, Fill{source.Fluid, source.Level - levels})
	w.storeFill(to, Fill{source.Fluid, w.Fill(to).Level + levels})
}

// spread levels the pool that contains p, together with the open tile at each end
// of it, and returns the last column that it covered. It takes the whole row at once
// because levelling only neighbours would leave a slope of one level per tile.
func (w *World) spread(p Point) int {
	fluid := w.Fill(p).Fluid
	first, leftEdge := w.poolEnd(p, -1, fluid)
	last, rightEdge := w.poolEnd(p, 1, fluid)
	if row := (Rect{leftEdge, rightEdge}); !w.isLevel(row) {
		w.levelRow(row, fluid)
		return rightEdge.X
	}
	// A layer too thin to level still runs off a ledge. It is taken from the far end.
	isLedge := func(edge Point) bool { return w.Fill(edge).Level == 0 && w.canDrain(edge, fluid) }
	if isLedge(leftEdge) {
		w.transfer(last, leftEdge, 1)
		w.addRowCurrent(last, leftEdge)
	} else if isLedge(rightEdge) {
		w.transfer(first, rightEdge, 1)
		w.addRowCurrent(first, rightEdge)
	}
	return rightEdge.X
}

// poolEnd follows a pool from p in the direction dx, and returns its last tile.
// edge is the tile beyond that one if it can hold the fluid, or else last itself.
func (w *World) poolEnd(p Point, dx int, fluid *Tile) (last, edge Point) {
	last = p
	for w.isPooled(last.Shift(dx, 0), fluid) {
		last.X += dx
	}
	if beyond := last.Shift(dx, 0); w.canHold(beyond, fluid) {
		return last, beyond
	}
	return last, last
}

// isLevel reports whether no two tiles of a row differ by more than one level.
// Such a row is not levelled again, which guarantees that every flow ends.
func (w *World) isLevel(row Rect) bool {
	lowest, highest := FullLevel, 0
	for p := range row.Points() {
		level := w.Fill(p).Level
		lowest = min(lowest, level)
		highest = max(highest, level)
	}
	return highest-lowest <= 1
}

// levelRow shares the fluid in a row of tiles evenly among them.
func (w *World) levelRow(row Rect, fluid *Tile) {
	total := 0
	for p := range row.Points() {
		total += w.Fill(p).Level
	}
	share, remainder := total/row.Width(), total%row.Width()
	// The remainder goes first to the tiles that have more than their share.
	forEmptier := remainder
	for p := range row.Points() {
		if w.Fill(p).Level > share {
			forEmptier--
		}
	}
	passed := 0 // to the right, by the tiles so far
	for p := range row.Points() {
		level := share
		fuller := w.Fill(p).Level > share
		if remainder > 0 && (fuller || forEmptier > 0) {
			level++
			remainder--
			if !fuller {
				forEmptier--
			}
		}
		passed += w.Fill(p).Level - level
		w.storeFill(p, Fill{fluid, level})
		w.addCurrent(p, p.Shift(1, 0), passed)
	}
}

// hardenOnContact applies the Meeting of the fluid at p with each neighbouring fluid.
func (w *World) hardenOnContact(p Point) {
	for _, next := range neighbours(p) {
		here, there := w.Fill(p).Fluid, w.Fill(next).Fluid
		if here == nil || there == nil {
			continue
		}
		if here.coolant == there {
			w.harden(p, next)
		} else if there.coolant == here {
			w.harden(next, p)
		}
	}
}

// harden turns the fluid at p solid, and uses up an equal amount of the fluid at coolant.
func (w *World) harden(p, coolant Point) {
	molten, cool := w.Fill(p), w.Fill(coolant)
	w.replaceFill(coolant, Fill{cool.Fluid, max(0, cool.Level-molten.Level)})
	w.replaceTile(p, molten.Fluid.hardensInto)
}

// dropLooseTile lets loose ground fall one tile, swapping places with any fluid
// there. Odd and even rows fall on alternate ticks, so the tile that it leaves is
// still open at the end of the tick. A body that it buries is then moved into that
// tile, and never through a wall.
func (w *World) dropLooseTile(p Point) {
	if !w.canFall(p) {
		return
	}
	if (w.tick+p.Y)%2 != 0 {
		w.activate(p)
		return
	}
	displaced := w.Fill(p.Below())
	w.replaceTile(p.Below(), w.Tile(p))
	w.replaceTile(p, w.air)
	w.replaceFill(p, displaced)
}
