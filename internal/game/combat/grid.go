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
	outsiders []gridEntry // sorted by cell
	others    []gridEntry // sorted by cell
	found     []world.ID  // the result of near
}

type gridEntry struct {
	cell int // its index
	id   world.ID
}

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
	for id := range fighters.all.All() {
		entry := gridEntry{cell: g.index(cellOf(w.Place(id))), id: id}
		if !g.active[entry.cell] {
			continue
		}
		if fighters.isOutsider(id) {
			g.outsiders = append(g.outsiders, entry)
		} else {
			g.others = append(g.others, entry)
		}
	}
	byCell := func(a, b gridEntry) int { return a.cell - b.cell }
	slices.SortFunc(g.outsiders, byCell)
	slices.SortFunc(g.others, byCell)
}

// near lists the fighters that may be in sight of a tile, in the order of their entity
// indexes. The list is valid until the next call.
func (g *fighterGrid) near(p world.Point, onlyOutsiders bool) []world.ID {
	g.found = g.found[:0]
	if !g.active[g.index(cellOf(p))] {
		return nil
	}
	cells := g.cellsAround(p)
	g.collect(g.outsiders, cells)
	if !onlyOutsiders {
		g.collect(g.others, cells)
	}
	// The low 32 bits of an id are its index.
	slices.SortFunc(g.found, func(a, b world.ID) int { return cmp.Compare(uint32(a), uint32(b)) })
	return g.found
}

// collect adds to found the entries that are in some cells.
func (g *fighterGrid) collect(entries []gridEntry, cells world.Rect) {
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		first, last := g.index(world.Pt(cells.Min.X, y)), g.index(world.Pt(cells.Max.X, y))
		i, _ := slices.BinarySearchFunc(entries, first, func(e gridEntry, cell int) int { return e.cell - cell })
		for ; i < len(entries) && entries[i].cell <= last; i++ {
			g.found = append(g.found, entries[i].id)
		}
	}
}
