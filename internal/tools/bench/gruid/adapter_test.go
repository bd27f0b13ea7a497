package gruid

import (
	"math"
	"slices"

	"codeberg.org/anaseto/gruid"

	"colony/ai/nav"
	"colony/world"
)

// digReach is farther than any tile whose steps a dig can change, for a dwarf.
const digReach = 8

// adapter is what gruid's A* is given to search.
//
// Its neighbour function does the least that one can. It reads two bytes for the
// tile, which number one of a few shared lists of offsets and costs, and adds the
// offsets into a buffer that it reuses. Cost scans that same list. The lists hold
// the cheapest of our own steps to each neighbour, so gruid tests no terrain,
// rehearses no jump and filters no profile.
//
// Only AstarPath is charged to it. Filling the table and keeping it up as the mine
// is dug are free, and it is never asked for a goal that it cannot reach.
type adapter struct {
	width  int
	table  []uint16 // by tile: its place in lists
	lists  [][]move
	rates  rates
	buffer []gruid.Point
	latest []move // from the tile last given to Neighbors, which is all that A* asks costs of
}

func (a *adapter) Neighbors(p gruid.Point) []gruid.Point {
	a.latest = a.lists[a.table[p.Y*a.width+p.X]]
	a.buffer = a.buffer[:0]
	for _, m := range a.latest {
		a.buffer = append(a.buffer, p.Shift(m.dx, m.dy))
	}
	return a.buffer
}

func (a *adapter) Cost(p, q gruid.Point) int {
	for _, m := range a.latest {
		if m.dx == q.X-p.X && m.dy == q.Y-p.Y {
			return m.cost
		}
	}
	panic("not neighbours")
}

// Estimation is a Manhattan distance, with each direction weighed by its rate.
func (a *adapter) Estimation(p, q gruid.Point) int {
	return a.rates.across*max(q.X-p.X, p.X-q.X) + max(a.rates.up*(p.Y-q.Y), a.rates.down*(q.Y-p.Y))
}

func (a *adapter) copySteps(view nav.View, area world.Rect) {
	for p := range area.Points() {
		var list []move
		for step, cost := range view.Steps(p) {
			m := move{step.To.X - p.X, step.To.Y - p.Y, int(cost)}
			if i := slices.IndexFunc(list, func(o move) bool { return o.dx == m.dx && o.dy == m.dy }); i >= 0 {
				list[i].cost = min(list[i].cost, m.cost)
			} else {
				list = append(list, m)
			}
		}
		i := slices.IndexFunc(a.lists, func(other []move) bool { return slices.Equal(other, list) })
		if i < 0 {
			i = len(a.lists)
			a.lists = append(a.lists, list)
		}
		a.table[p.Y*a.width+p.X] = uint16(i)
	}
}

// move is how far a step goes, and what it costs.
type move struct{ dx, dy, cost int }

// rates are costs for each tile of distance. No step is cheaper, so the estimate is admissible.
type rates struct{ across, up, down int }

// ratesOf returns the highest rate across, as routes run mostly that way, and then
// the highest up and down that remain admissible.
func ratesOf(moves map[move]bool) rates {
	r := rates{math.MaxInt, math.MaxInt, math.MaxInt}
	for m := range moves {
		if m.dx != 0 {
			r.across = min(r.across, m.cost/max(m.dx, -m.dx))
		}
	}
	for m := range moves {
		if left := m.cost - r.across*max(m.dx, -m.dx); m.dy < 0 {
			r.up = min(r.up, left/-m.dy)
		} else if m.dy > 0 {
			r.down = min(r.down, left/m.dy)
		}
	}
	return r
}
