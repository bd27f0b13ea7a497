package nav

import (
	"colony/physics"
	"colony/world"
)

// cell is all that a survey can learn of one tile.
type cell struct {
	shape world.Shape // with fluid that cannot be waded as an obstacle
	facts facts
}

type facts uint8

const (
	open facts = 1 << iota // there is room for the figure with its feet here
	rests
	stands
	forbidden
	dreaded
)

// chart is the map as one build of creature meets it. It is a [world.Terrain].
type chart struct {
	world         *world.World
	figure        physics.Figure
	width, height uint
	cells         []cell
	// A sketch shares its layer's cells, and keeps those of one area for itself.
	patched world.Rect
	patch   []cell
}

var noTiles = world.Rect{Min: world.Pt(1, 1)}

func newChart(w *world.World, figure physics.Figure) chart {
	size := w.Bounds()
	return chart{world: w, figure: figure, width: uint(size.Width()), height: uint(size.Height()), cells: make([]cell, w.Cells()), patched: noTiles}
}

func (c *chart) at(p world.Point) cell {
	if uint(p.X) >= c.width || uint(p.Y) >= c.height {
		return cell{shape: world.Solid}
	}
	return *c.slot(p)
}

func (c *chart) slot(p world.Point) *cell {
	if area := &c.patched; area.Contains(p) {
		return &c.patch[(p.Y-area.Min.Y)*(area.Max.X-area.Min.X+1)+p.X-area.Min.X]
	}
	return &c.cells[p.Y*int(c.width)+p.X]
}

func (c *chart) Shape(p world.Point) world.Shape { return c.at(p).shape }

func (c *chart) is(p world.Point, f facts) bool { return c.at(p).facts&f != 0 }

// sway returns the cells that depend on the tiles of an area: a cell looks at its
// floor, and up to the head of a creature whose head is in the tile of its own head.
func (c *chart) sway(area world.Rect) world.Rect {
	area.Min.Y, area.Max.Y = area.Min.Y-1, area.Max.Y+2*(c.figure.Height.Ceil()-1)
	return area.Clip(c.world.Bounds())
}

// redraw reads the cells of an area again, and returns the least area that holds
// all those that changed.
func (c *chart) redraw(area world.Rect, terrain world.Terrain) (changed world.Rect, found bool) {
	note := func(p world.Point) {
		if !found {
			changed, found = p.Around(0), true
		}
		changed = changed.Union(p.Around(0))
	}
	f, height := c.figure, c.figure.Height.Ceil()
	for p := range area.Points() {
		if slot, shape := c.slot(p), passable(terrain, p, height); slot.shape != shape {
			slot.shape = shape
			note(p)
		}
	}
	for p := range area.Points() {
		var now facts
		if f.Fits(c, p) {
			now = open
			if f.Legs && f.Stands(c, p) {
				now |= stands | rests
			} else if f.Hovers || f.Borne(c, p) {
				now |= rests
			}
			if c.world.Forbidden(p) {
				now |= forbidden
			}
			if c.world.Dreaded(p) {
				now |= dreaded
			}
		}
		if slot := c.slot(p); slot.facts != now {
			slot.facts = now
			note(p)
		}
	}
	return changed, found
}

// overlay makes c a copy of another chart, with cells of its own in one area.
func (c *chart) overlay(base *chart, area world.Rect) {
	patch := c.patch[:0]
	for p := range area.Points() {
		patch = append(patch, base.at(p))
	}
	*c = *base
	c.patched, c.patch = area, patch
}
