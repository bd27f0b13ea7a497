package nav

import (
	"slices"

	"colony/world"
)

// maxSoftFall is the longest drop that a route takes onto a soft tile.
const maxSoftFall = 40

// softIndex has the rows of the soft tiles in each column, in order. A survey looks far down only
// where there is one, so other ledges depend on no more tiles than they would without it.
type softIndex [][]int

func newSoftIndex(w *world.World) softIndex {
	x := make(softIndex, w.Bounds().Width())
	for p := range w.Bounds().Points() {
		if w.Tile(p).Soft {
			x[p.X] = append(x[p.X], p.Y)
		}
	}
	return x
}

// update notes whether a tile is soft, and reports whether that has changed.
func (x softIndex) update(w *world.World, p world.Point) (changed bool) {
	if !w.Contains(p) {
		return false
	}
	i, was := slices.BinarySearch(x[p.X], p.Y)
	switch {
	case was == w.Tile(p).Soft:
		return false
	case was:
		x[p.X] = slices.Delete(x[p.X], i, i+1)
	default:
		x[p.X] = slices.Insert(x[p.X], i, p.Y)
	}
	return true
}

// under reports whether there is a soft tile that a drop from p could reach.
func (x softIndex) under(p world.Point) bool {
	rows := x[p.X]
	i, _ := slices.BinarySearch(rows, p.Y+1)
	return i < len(rows) && rows[i] <= p.Y+maxSoftFall+1
}

// underOrBeside is under for a tile and the two beside it.
func (x softIndex) underOrBeside(p world.Point) bool {
	for column := max(p.X-1, 0); column <= min(p.X+1, len(x)-1); column++ {
		if len(x[column]) > 0 && x.under(world.Pt(column, p.Y)) {
			return true
		}
	}
	return false
}

// resurveyOver sends back for survey the tiles from which a drop could reach p.
func (l *layer) resurveyOver(p world.Point) {
	if l.needsRebuild {
		return
	}
	g := l.graph
	for q := range world.Span(p.Shift(-1, -maxSoftFall-1), p.Shift(1, -1)).Clip(g.world.Bounds()).Points() {
		if l.flags.has(q, flagRests) {
			l.stale = append(l.stale, g.grid.Node(q))
		}
	}
}
