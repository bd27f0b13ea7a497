package ui

import (
	"image"

	"colony/ui/internal/mapview"
	"colony/world"
)

// camera is the part of the world that is on the screen.
type camera struct {
	view world.Rect
	lens mapview.Lens
}

func (c *camera) size() world.Point { return world.Pt(c.view.Width(), c.view.Height()) }

func (c *camera) pan(dx, dy int) {
	c.view = world.Rect{Min: c.view.Min.Shift(dx, dy), Max: c.view.Max.Shift(dx, dy)}
}

func (c *camera) middle() world.Point { return c.view.Min.Shift(c.size().X/2, c.size().Y/2) }

func (c *camera) centreOn(p world.Point) { c.pan(p.X-c.middle().X, p.Y-c.middle().Y) }

// resize fits the view to a window of so many cells, and keeps its middle where it is.
func (c *camera) resize(window image.Point, bounds world.Rect) {
	c.lens = c.lens.Zoom.Fit(window, bounds)
	middle, size := c.middle(), c.lens.Tiles(window)
	c.view.Max = c.view.Min.Shift(size.X-1, size.Y-1)
	c.centreOn(middle)
}

// tilesAt returns the tiles that a cell of the window shows.
func (c *camera) tilesAt(cell image.Point) world.Rect {
	offset, step := c.lens.Tiles(cell), c.lens.Step()
	corner := c.view.Min.Shift(offset.X, offset.Y)
	return world.Span(corner, corner.Shift(step.X-1, step.Y-1))
}

// reveal pans as little as it can to show p with some of its surroundings.
func (c *camera) reveal(p world.Point) {
	inner := c.view.Grow(-min(c.size().X, c.size().Y) / 4)
	nearest := within(inner, p)
	c.pan(p.X-nearest.X, p.Y-nearest.Y)
}

// confine keeps the view inside the world, and centres a world that is smaller.
func (c *camera) confine(bounds world.Rect) {
	axis := func(start, view, least, whole int) int {
		if whole <= view {
			return least - (view-whole)/2 - start
		}
		return min(max(start, least), least+whole-view) - start
	}
	c.pan(
		axis(c.view.Min.X, c.view.Width(), bounds.Min.X, bounds.Width()),
		axis(c.view.Min.Y, c.view.Height(), bounds.Min.Y, bounds.Height()),
	)
}

// within returns the tile of an area that is nearest to p.
func within(area world.Rect, p world.Point) world.Point {
	return world.Pt(min(max(p.X, area.Min.X), area.Max.X), min(max(p.Y, area.Min.Y), area.Max.Y))
}
