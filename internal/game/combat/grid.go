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
	bounds world.Rect // in cells
	cells  []gridCell
	active []*gridCell
	found  []world.ID // the result of near
}

type gridCell struct {
	active bool   // a foreign fighter is in this cell or an adjacent one
	bands  []band // some may be empty
}

// band is the fighters in a cell that are alike. A search skips them all at once, so a crowd
// of friends costs little.
type band struct {
	fightsAs  *world.Kind
	outsiders bool
	ids       []world.ID
}

func cellOf(p world.Point) world.Point { return world.Pt(p.X/cellSize, p.Y/cellSize) }

func (g *fighterGrid) at(cell world.Point) *gridCell { return &g.cells[cell.Y*g.bounds.Width()+cell.X] }

// cellsAround returns the cell of a tile and those adjacent to it.
func (g *fighterGrid) cellsAround(p world.Point) world.Rect {
	return cellOf(p).Around(1).Clip(g.bounds)
}

func (g *fighterGrid) rebuild(w *world.World, fighters *fighters) {
	if g.cells == nil {
		g.bounds = world.Rect{Max: cellOf(w.Bounds().Max)}
		g.cells = make([]gridCell, g.bounds.Width()*g.bounds.Height())
	}
	for _, cell := range g.active {
		cell.clear()
	}
	g.active = g.active[:0]
	if fighters.foreign.Len() == 0 {
		return
	}
	for id := range fighters.foreign.All() {
		g.activateAround(w.Place(id))
	}
	for id, f := range fighters.all.All() {
		if cell := g.at(cellOf(w.Place(id))); cell.active {
			cell.add(id, f.fightsAs, fighters.isOutsider(id))
		}
	}
}

func (g *fighterGrid) activateAround(p world.Point) {
	for near := range g.cellsAround(p).Points() {
		if cell := g.at(near); !cell.active {
			cell.active = true
			g.active = append(g.active, cell)
		}
	}
}

func (c *gridCell) clear() {
	c.active = false
	for i := range c.bands {
		c.bands[i].ids = c.bands[i].ids[:0]
	}
}

func (c *gridCell) add(id world.ID, fightsAs *world.Kind, outsider bool) {
	i := slices.IndexFunc(c.bands, func(b band) bool { return b.fightsAs == fightsAs && b.outsiders == outsider })
	if i < 0 {
		i = len(c.bands)
		c.bands = append(c.bands, band{fightsAs: fightsAs, outsiders: outsider})
	}
	c.bands[i].ids = append(c.bands[i].ids, id)
}

// near lists the fighters of some kinds that may be in sight of a tile, and a target unless it
// is zero, in the order of their entity indexes. The list is valid until the next call.
func (g *fighterGrid) near(p world.Point, kinds []*world.Kind, target world.ID, onlyOutsiders bool) []world.ID {
	g.found = g.found[:0]
	if !g.at(cellOf(p)).active {
		return nil
	}
	for cell := range g.cellsAround(p).Points() {
		for _, b := range g.at(cell).bands {
			if len(b.ids) > 0 && (b.outsiders || !onlyOutsiders) && slices.Contains(kinds, b.fightsAs) {
				g.found = append(g.found, b.ids...)
			}
		}
	}
	if target != 0 && !slices.Contains(g.found, target) {
		g.found = append(g.found, target)
	}
	// The low 32 bits of an id are its index.
	slices.SortFunc(g.found, func(a, b world.ID) int { return cmp.Compare(uint32(a), uint32(b)) })
	return g.found
}
