package world

import "slices"

// flowQueue lists the active tiles: those that Flow must visit.
type flowQueue struct {
	rows  [][]int // by row: the columns of its active tiles, unsorted
	count int     // in all rows
	spare []int   // a buffer to reuse, so that takeRow allocates nothing
}

func (q *flowQueue) add(p Point) {
	q.rows[p.Y] = append(q.rows[p.Y], p.X)
	q.count++
}

// takeRow empties a row and returns its columns, sorted. The caller must recycle
// them before it takes another row.
func (q *flowQueue) takeRow(y int) []int {
	columns := q.rows[y]
	q.rows[y] = q.spare[:0]
	q.count -= len(columns)
	slices.Sort(columns)
	return columns
}

func (q *flowQueue) recycle(columns []int) { q.spare = columns }

// activate queues p for Flow, if it holds anything that can move.
func (w *World) activate(p Point) {
	if !w.Contains(p) {
		return
	}
	c := &w.fluids.cells[w.Cell(p)]
	if !c.active && (c.level > 0 || w.Tile(p).activeWhenDry()) {
		c.active = true
		w.flowQueue.add(p)
	}
}

// activateAround queues p, and the tiles from which something might move into it.
func (w *World) activateAround(p Point) {
	for dx := -1; dx <= 1; dx++ {
		w.activate(p.Shift(dx, 0))
		w.activate(p.Shift(dx, -1))
	}
	// Fluid under pressure may well up into p. If p holds the same fluid, it is enough that p is active.
	if below := w.Fill(p.Below()).Fluid; below != nil && below.Fluid.Pressure && below != w.Fill(p).Fluid {
		w.activate(p.Below())
	}
}

// activateUnsupported queues every tile whose fluid or loose ground can fall, or that can seep.
func (w *World) activateUnsupported() {
	for p := range w.Bounds().Points() {
		if w.canFall(p) || w.canSeep(p) {
			w.activate(p)
		}
	}
}
