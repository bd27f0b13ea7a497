package combat

import (
	"cmp"
	"slices"

	"colony/world"
)

// cellSize is such that whatever a fighter can see is in its own cell or an adjacent one.
const cellSize = world.SightRange + 2

// fighterGrid is a spatial index of the fighters, rebuilt in each tick. It holds only
// those in active cells, since nobody elsewhere can have a foe in sight.
type fighterGrid struct {
	cells     world.Rect
	active    []bool      // by cell index: a foreign fighter is in this cell or an adjacent one
	outsiders []gridEntry // sorted
	others    []gridEntry // sorted
	found     []world.ID  // the result of near
}

type gridEntry struct {
	cell int // its index
	kind int // the index of the kind that it fights as
	id   world.ID
}

// compare orders entries by cell, and then by kind.
func (e gridEntry) compare(f gridEntry) int { return cmp.Or(e.cell-f.cell, e.kind-f.kind) }

func cellOf(p world.Point) world.Point { return world.Pt(p.X/cellSize, p.Y/cellSize) }

func (g *fighterGrid) index(cell world.Point) int { return cell.Y*g.cells.Width() + cell.X }

// cellsAround returns the cell of a tile and those adjacent to it.
func (g *fighterGrid) cellsAround(p world.Point) world.Rect { return cellOf(p).Around(1).Clip(g.cells) }

func (g *fighterGrid) rebuild(w *world.World, fighters *fighters) {
	g.cells = world.Rect{Max: cellOf(w.Bounds().Max)}
	g.outsiders = g.outsiders[:0]
	g.others = g.others[:0]
	if size := g.index(g.cells.Max) + 1; len(g.active) != size {
		g.active = make([]bool, size)
	}
	clear(g.active)
	if fighters.foreign.Len() == 0 {
		return
	}
	for id := range fighters.foreign.All() {
		for cell := range g.cellsAround(w.Place(id)).Points() {
			g.active[g.index(cell)] = true
		}
	}
	for id, f := range fighters.all.All() {
		cell := g.index(cellOf(w.Place(id)))
		if !g.active[cell] {
			continue
		}
		entry := gridEntry{cell: cell, kind: f.fightsAs.Index, id: id}
		if fighters.isOutsider(id) {
			g.outsiders = append(g.outsiders, entry)
		} else {
			g.others = append(g.others, entry)
		}
	}
	slices.SortFunc(g.outsiders, gridEntry.compare)
	slices.SortFunc(g.others, gridEntry.compare)
}

// near lists the fighters of some kinds that may be in sight of a tile, and a target unless it
// is zero, in the order of their entity indexes. The list is valid until the next call.
func (g *fighterGrid) near(p world.Point, kinds []*world.Kind, target world.ID, onlyOutsiders bool) []world.ID {
	g.found = g.found[:0]
	if !g.active[g.index(cellOf(p))] {
		return nil
	}
	cells := g.cellsAround(p)
	g.collect(g.outsiders, cells, kinds)
	if !onlyOutsiders {
		g.collect(g.others, cells, kinds)
	}
	if target != 0 && !slices.Contains(g.found, target) {
		g.found = append(g.found, target)
	}
	// The low 32 bits of an id are its index.
	slices.SortFunc(g.found, func(a, b world.ID) int { return cmp.Compare(uint32(a), uint32(b)) })
	return g.found
}

// collect adds to found the entries of some kinds that are in some cells. It skips those of
// any other kind all at once, so a crowd of friends costs little.
func (g *fighterGrid) collect(entries []gridEntry, cells world.Rect, kinds []*world.Kind) {
	from := func(entries []gridEntry, cell, kind int) int {
		i, _ := slices.BinarySearchFunc(entries, gridEntry{cell: cell, kind: kind}, gridEntry.compare)
		return i
	}
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		first, last := g.index(world.Pt(cells.Min.X, y)), g.index(world.Pt(cells.Max.X, y))
		row := entries[from(entries, first, 0):from(entries, last+1, 0)]
		for len(row) > 0 {
			alike := row[:from(row, row[0].cell, row[0].kind+1)]
			row = row[len(alike):]
			if !slices.ContainsFunc(kinds, func(kind *world.Kind) bool { return kind.Index == alike[0].kind }) {
				continue
			}
			for _, e := range alike {
				g.found = append(g.found, e.id)
			}
		}
	}
}
