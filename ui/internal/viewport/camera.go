package viewport

import (
	"image"

	"colony/ui/internal/mapview"
	"colony/world"
)

// Camera is the part of the world that is on the screen.
type Camera struct {
	View world.Rect
	Lens mapview.Lens

	glide glide
}

// Pan moves the view by some tiles, at once.
func (c *Camera) Pan(dx, dy int) {
	if dx != 0 || dy != 0 {
		c.glide = glide{}
	}
	c.View = world.Rect{Min: c.View.Min.Shift(dx, dy), Max: c.View.Max.Shift(dx, dy)}
}

// Centre returns the tile in the middle of the view.
func (c *Camera) Centre() world.Point { return c.View.Min.Shift(c.View.Width()/2, c.View.Height()/2) }

// Shows reports whether any of an area is in view.
func (c *Camera) Shows(area world.Rect) bool {
	shown := area.Clip(c.View)
	return shown.Width() > 0 && shown.Height() > 0
}

// TilesAt returns the tiles that a cell of the map shows.
func (c *Camera) TilesAt(cell image.Point) world.Rect {
	shown, hidden := c.shown()
	offset := c.Lens.Tiles(cell.Add(hidden))
	step := c.Lens.Step()
	corner := shown.Min.Shift(offset.X, offset.Y)
	return world.Span(corner, corner.Shift(step.X-1, step.Y-1))
}

func (c *Camera) centreOn(p world.Point) { c.Pan(p.X-c.Centre().X, p.Y-c.Centre().Y) }

// resize fits the view to so many cells, and keeps its centre where it is.
func (c *Camera) resize(cells image.Point, bounds world.Rect) {
	centre := c.Centre()
	c.Lens = c.Lens.Zoom.Fit(cells, bounds)
	if c.Lens.Zoom == mapview.Close { // the last column and row of tiles may be cut short
		cells = cells.Add(image.Pt(mapview.CloseWidth-1, mapview.CloseHeight-1))
	}
	size := c.Lens.Tiles(cells)
	c.View.Max = c.View.Min.Shift(size.X-1, size.Y-1)
	c.centreOn(centre)
}

// reveal pans as little as it can to show p with some of its surroundings.
func (c *Camera) reveal(p world.Point) {
	margin := min(c.View.Width(), c.View.Height()) / 4
	nearest := clamp(p, c.View.Grow(-margin))
	c.Pan(p.X-nearest.X, p.Y-nearest.Y)
}

// keepNearCentre pans as little as it can to show a long leap to either side of p.
func (c *Camera) keepNearCentre(p world.Point) {
	const slack = 2
	nearest := clamp(p, c.Centre().Around(slack))
	c.Pan(p.X-nearest.X, p.Y-nearest.Y)
}

// confine keeps the view inside the world, and centres a world that is smaller.
func (c *Camera) confine(bounds world.Rect) {
	correction := func(start, length, worldStart, worldLength int) int {
		if worldLength <= length {
			return worldStart - (length-worldLength)/2 - start
		}
		return min(max(start, worldStart), worldStart+worldLength-length) - start
	}
	c.Pan(
		correction(c.View.Min.X, c.View.Width(), bounds.Min.X, bounds.Width()),
		correction(c.View.Min.Y, c.View.Height(), bounds.Min.Y, bounds.Height()),
	)
}

// clamp returns the tile of an area that is nearest to p.
func clamp(p world.Point, area world.Rect) world.Point {
	return world.Pt(min(max(p.X, area.Min.X), area.Max.X), min(max(p.Y, area.Min.Y), area.Max.Y))
}
