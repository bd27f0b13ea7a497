package gruid

import (
	"math"
	"slices"

	"codeberg.org/anaseto/gruid"

	"colony/ai/nav"
	"colony/world"
)

// cutReach is farther than any tile whose steps a cut can change, for a dwarf.
const cutReach = 8

// rival is what gruid's A* is given to search.
//
// Its neighbour function does the least that one can. It reads two bytes for the
// tile, which number one of a few shared lists of offsets and costs, and adds the
// offsets into a buffer that it reuses. Cost scans that same list. The lists hold
// the cheapest of our own steps to each neighbour, so gruid tests no terrain,
// rehearses no jump and filters no profile.
//
// Only AstarPath is charged to it. Filling the table and keeping it up as the mine
// is dug are free, and it is never asked for a goal that it cannot reach.
type rival struct {
	width  int
	table  []uint16 // by tile: its place in lists
	lists  [][]stride
	rates  rates
	buffer []gruid.Point
	latest []stride // from the tile last given to Neighbors, which is all that A* asks costs of
}

func (r *rival) Neighbors(p gruid.Point) []gruid.Point {
	r.latest, r.buffer = r.lists[r.table[p.Y*r.width+p.X]], r.buffer[:0]
	for _, s := range r.latest {
		r.buffer = append(r.buffer, p.Shift(s.dx, s.dy))
	}
	return r.buffer
}

func (r *rival) Cost(p, q gruid.Point) int {
	for _, s := range r.latest {
		if s.dx == q.X-p.X && s.dy == q.Y-p.Y {
			return s.cost
		}
	}
	panic("not neighbours")
}

// Estimation is a Manhattan distance, with each direction weighed by its rate.
func (r *rival) Estimation(p, q gruid.Point) int {
	return r.rates.across*max(q.X-p.X, p.X-q.X) + max(r.rates.up*(p.Y-q.Y), r.rates.down*(q.Y-p.Y))
}

func (r *rival) copySteps(view nav.View, area world.Rect) {
	for p := range area.Points() {
		var list []stride
		for step, cost := range view.Steps(p) {
			s := stride{step.To.X - p.X, step.To.Y - p.Y, int(cost)}
			if i := slices.IndexFunc(list, func(o stride) bool { return o.dx == s.dx && o.dy == s.dy }); i >= 0 {
				list[i].cost = min(list[i].cost, s.cost)
			} else {
				list = append(list, s)
			}
		}
		i := slices.IndexFunc(r.lists, func(other []stride) bool { return slices.Equal(other, list) })
		if i < 0 {
			i, r.lists = len(r.lists), append(r.lists, list)
		}
		r.table[p.Y*r.width+p.X] = uint16(i)
	}
}

// stride is how far a step goes, and what it costs.
type stride struct{ dx, dy, cost int }

// rates are costs for a tile of distance that no step undercuts.
type rates struct{ across, up, down int }

// ratesOf returns the highest rate across, as routes run mostly that way, and then
// the highest up and down that remain admissible.
func ratesOf(strides map[stride]bool) rates {
	r := rates{math.MaxInt, math.MaxInt, math.MaxInt}
	for s := range strides {
		if s.dx != 0 {
			r.across = min(r.across, s.cost/max(s.dx, -s.dx))
		}
	}
	for s := range strides {
		if left := s.cost - r.across*max(s.dx, -s.dx); s.dy < 0 {
			r.up = min(r.up, left/-s.dy)
		} else if s.dy > 0 {
			r.down = min(r.down, left/s.dy)
		}
	}
	return r
}
