package world

import "slices"

// Flow moves fluids and loose ground for one tick. It visits only the tiles that
// a change has stirred, so what is at rest costs nothing. Rows go from the
// bottom up, which lets a column of fluid fall as one.
func (w *World) Flow() {
	for y := len(w.stirred) - 1; y >= 0 && w.restless > 0; y-- {
		if len(w.stirred[y]) > 0 {
			w.flowRow(y)
		}
	}
	w.announceFills()
}

// Still reports whether every fluid and all loose ground has come to rest.
func (w *World) Still() bool { return w.restless == 0 }

func (w *World) flowRow(y int) {
	row := w.stirred[y]
	w.stirred[y], w.restless = w.spareRow[:0], w.restless-len(row)
	slices.Sort(row)
	for _, x := range row {
		w.fills[w.Cell(Point{x, y})].stirred = false
	}
	for _, x := range row {
		switch p := (Point{x, y}); {
		case w.Tile(p).Falls:
			w.slump(p)
		case !w.flowsNow(p):
			w.stir(p)
		default:
			w.quench(p)
			w.pourDown(p)
		}
	}
	levelled := -1
	for _, x := range row {
		if p := (Point{x, y}); x > levelled && w.flowsNow(p) && w.pools(p, w.Fill(p).Fluid) {
			levelled = w.spread(p)
		}
	}
	w.spareRow = row
}

func (w *World) flowsNow(p Point) bool {
	fluid := w.Fill(p).Fluid
	return fluid != nil && w.tick%fluid.Fluid.Every == 0
}

// stir has the next Flow look at p, if it holds anything that can move.
func (w *World) stir(p Point) {
	if !w.Contains(p) {
		return
	}
	if c := &w.fills[w.Cell(p)]; !c.stirred && (c.level > 0 || w.Tile(p).Falls) {
		c.stirred, w.restless = true, w.restless+1
		w.stirred[p.Y] = append(w.stirred[p.Y], p.X)
	}
}

// stirAround stirs whatever might now move into p, or out of it.
func (w *World) stirAround(p Point) {
	for dx := -1; dx <= 1; dx++ {
		w.stir(p.Shift(dx, 0))
		w.stir(p.Shift(dx, -1))
	}
}

// unsupported reports whether the fluid or the loose ground at p can fall.
func (w *World) unsupported(p Point) bool {
	if fluid := w.Fill(p).Fluid; fluid != nil {
		return w.drains(p, fluid)
	}
	return w.Tile(p).Falls && !w.Shape(p.Below()).Has(shoring)
}

// drains reports whether there is room for a fluid under p.
func (w *World) drains(p Point, fluid *Tile) bool {
	return w.admits(p.Below(), fluid) && w.Fill(p.Below()).Level < FullLevel
}

// pools reports whether p holds a fluid that cannot fall.
func (w *World) pools(p Point, fluid *Tile) bool {
	return w.Fill(p).Fluid == fluid && !w.drains(p, fluid)
}

func (w *World) pourDown(p Point) {
	if fluid := w.Fill(p).Fluid; fluid != nil && w.drains(p, fluid) {
		w.transfer(p, p.Below(), min(w.Fill(p).Level, FullLevel-w.Fill(p.Below()).Level))
	}
}

func (w *World) transfer(from, to Point, levels int) {
	source := w.Fill(from)
	w.putFill(from, Fill{source.Fluid, source.Level - levels})
	w.putFill(to, Fill{source.Fluid, w.Fill(to).Level + levels})
}

// spread levels the pool that p is in, with the next tile at each end, and
// returns the last column that it took in. Evening out only neighbours would
// leave a slope of one level a tile.
func (w *World) spread(p Point) int {
	fluid := w.Fill(p).Fluid
	end := func(side int) (last, brink Point) {
		for last = p; w.pools(last.Shift(side, 0), fluid); {
			last.X += side
		}
		if w.admits(last.Shift(side, 0), fluid) {
			return last, last.Shift(side, 0)
		}
		return last, last
	}
	first, left := end(-1)
	last, right := end(1)
	spills := func(brink Point) bool { return w.Fill(brink).Level == 0 && w.drains(brink, fluid) }
	// A film too thin to level still runs off an edge, from its far end.
	switch {
	case w.level(Rect{left, right}, fluid):
	case spills(left):
		w.transfer(last, left, 1)
	case spills(right):
		w.transfer(first, right, 1)
	}
	return right.X
}

// level shares out the fluid in a row of tiles, unless no two differ by more
// than one. That is what makes every flow end.
func (w *World) level(row Rect, fluid *Tile) bool {
	total, least, most := 0, FullLevel, 0
	for p := range row.Points() {
		level := w.Fill(p).Level
		total, least, most = total+level, min(least, level), max(most, level)
	}
	if most-least <= 1 {
		return false
	}
	share, extra := total/row.Width(), total%row.Width()
	// What is left over stays in the fuller tiles, as far as they go round.
	forEmptier := extra
	for p := range row.Points() {
		if w.Fill(p).Level > share {
			forEmptier--
		}
	}
	for p := range row.Points() {
		level, fuller := share, w.Fill(p).Level > share
		if extra > 0 && (fuller || forEmptier > 0) {
			level, extra = share+1, extra-1
			if !fuller {
				forEmptier--
			}
		}
		w.putFill(p, Fill{fluid, level})
	}
	return true
}

// quench lets the fluid at p meet the others that it touches.
func (w *World) quench(p Point) {
	for _, next := range neighbours(p) {
		switch here, there := w.Fill(p).Fluid, w.Fill(next).Fluid; {
		case here == nil || there == nil:
		case here.quencher == there:
			w.harden(p, next)
		case there.quencher == here:
			w.harden(next, p)
		}
	}
}

// harden turns a fluid solid, which uses up as much of the one that cools it.
func (w *World) harden(p, coolant Point) {
	molten, cool := w.Fill(p), w.Fill(coolant)
	w.conjure(coolant, Fill{cool.Fluid, max(0, cool.Level-molten.Level)})
	w.replace(p, molten.Fluid.crust)
}

// slump lets loose ground fall one tile, and changes places with any fluid
// there. Rows take turns, so that the tile it leaves is still open at the end
// of the tick: whoever it fell on is put there, and never through a wall.
func (w *World) slump(p Point) {
	switch {
	case !w.unsupported(p):
	case (w.tick+p.Y)%2 != 0:
		w.stir(p)
	default:
		tile, displaced := w.Tile(p), w.Fill(p.Below())
		w.replace(p.Below(), tile)
		w.replace(p, w.air)
		w.conjure(p, displaced)
	}
}
