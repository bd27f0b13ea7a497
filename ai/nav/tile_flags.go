package nav

import (
	"colony/physics"
	"colony/world"
)

// tileFlags is the map as one build of creature meets it. It is a [world.Terrain].
type tileFlags struct {
	world         *world.World
	figure        physics.Figure
	holds         holdFinder
	width, height uint
	cells         []cell

	// An overlay shares its layer's cells, and has its own for one area.
	patchArea  world.Rect
	patchCells []cell
}

// cell is all that a survey can learn of one tile.
type cell struct {
	shape world.Shape // as routeShape gives it
	flags flag
}

// flag says something of a creature that has its feet in a tile.
type flag uint8

const (
	flagOpen      flag = 1 << iota // there is room for it; no other flag is set without this
	flagRests                      // it can stay there
	flagStands                     // it can stay there on its feet
	flagForbidden                  // see [world.World.Forbidden]
	flagDreaded                    // see [world.World.Dreaded]
	flagHold                       // it can stay there only by a hold
)

func newTileFlags(w *world.World, figure physics.Figure, holds holdFinder) tileFlags {
	return tileFlags{
		world:     w,
		figure:    figure,
		holds:     holds,
		width:     uint(w.Bounds().Width()),
		height:    uint(w.Bounds().Height()),
		cells:     make([]cell, w.Cells()),
		patchArea: world.Rect{Min: world.Pt(1, 1)}, // empty
	}
}

func (t *tileFlags) onMap(p world.Point) bool { return uint(p.X) < t.width && uint(p.Y) < t.height }

// get returns the cell of any tile. Outside the map, all is solid.
func (t *tileFlags) get(p world.Point) cell {
	if uint(p.X) >= t.width || uint(p.Y) >= t.height {
		return cell{shape: world.Solid}
	}
	return *t.at(p)
}

// at returns the address of the cell of a tile on the map.
func (t *tileFlags) at(p world.Point) *cell {
	if area := &t.patchArea; area.Contains(p) {
		return &t.patchCells[(p.Y-area.Min.Y)*(area.Max.X-area.Min.X+1)+p.X-area.Min.X]
	}
	return &t.cells[p.Y*int(t.width)+p.X]
}

func (t *tileFlags) Shape(p world.Point) world.Shape { return t.get(p).shape }

func (t *tileFlags) has(p world.Point, f flag) bool { return t.get(p).flags&f != 0 }

// eachWith visits the tiles of an area that have a flag, until visit returns false.
// It reads whole rows, which is far quicker than asking of each tile.
func (t *tileFlags) eachWith(f flag, area world.Rect, visit func(world.Point) bool) {
	left, right := max(area.Min.X, 0), min(area.Max.X+1, int(t.width))
	for y := max(area.Min.Y, 0); y < min(area.Max.Y+1, int(t.height)) && left < right; y++ {
		patched := y >= t.patchArea.Min.Y && y <= t.patchArea.Max.Y
		for i, c := range t.cells[y*int(t.width):][left:right] {
			p := world.Pt(left+i, y)
			if patched {
				c = *t.at(p)
			}
			if c.flags&f != 0 && !visit(p) {
				return
			}
		}
	}
}

// affectedBy returns the cells that depend on the tiles of an area.
//
// A cell reads the floor below it. It also reads the shapes up to the creature's head,
// and each of those reads as far up again, to see whether fluid there is too deep.
// Whether it is a hold depends on the shapes around it.
func (t *tileFlags) affectedBy(area world.Rect) world.Rect {
	area.Min.Y--
	area.Max.Y += 2 * (t.figure.Height.Ceil() - 1)
	return area.Grow(t.holds.reach).Clip(t.world.Bounds())
}

// refresh reads the cells of an area from the terrain again, and returns the smallest
// area that holds all those that changed.
func (t *tileFlags) refresh(area world.Rect, terrain world.Terrain) (changed world.Rect, found bool) {
	note := func(p world.Point) {
		if !found {
			changed = p.Around(0)
			found = true
		}
		changed = changed.Union(p.Around(0))
	}
	// Shapes come first, because the flags of a cell depend on the shapes of others.
	height := t.figure.Height.Ceil()
	for p := range area.Points() {
		shape := routeShape(terrain, p, height)
		if c := t.at(p); c.shape != shape {
			c.shape = shape
			note(p)
		}
	}
	for p := range area.Points() {
		var flags flag
		if t.figure.Fits(t, p) {
			flags = t.flagsOfOpenTile(p)
		}
		if c := t.at(p); c.flags != flags {
			c.flags = flags
			note(p)
		}
	}
	return changed, found
}

func (t *tileFlags) flagsOfOpenTile(p world.Point) flag {
	flags := flagOpen
	unaided := t.figure
	unaided.Clings = false
	switch {
	case t.figure.Legs && t.figure.Stands(t, p):
		flags |= flagStands | flagRests
	case t.figure.Hovers || unaided.Borne(t, p):
		flags |= flagRests
	case t.figure.Clings && t.holds.isHold(t, p):
		flags |= flagHold | flagRests
	}
	if t.world.Forbidden(p) || t.world.Cordoned(p) || t.world.Overhung(p) {
		flags |= flagForbidden
	}
	if t.world.Dreaded(p) {
		flags |= flagDreaded
	}
	return flags
}

// patch makes t share the cells of base, apart from its own copy of those in one area.
func (t *tileFlags) patch(base *tileFlags, area world.Rect) {
	cells := t.patchCells[:0]
	for p := range area.Points() {
		cells = append(cells, base.get(p))
	}
	*t = *base
	t.patchArea = area
	t.patchCells = cells
}
