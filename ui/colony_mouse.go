package ui

import (
	"image"

	"github.com/rivo/tview"

	"colony/ui/internal/mapview"
	"colony/world"
)

// mouse is a press of the left button that began on the map.
type mouse struct {
	down    bool
	grabbed world.Point
	dragged bool
	again   bool // it was on the tile that already had the cursor
}

// point lets a drag mark an area when a tool is in hand, and pull the map along
// when none is.
func (c *colony) point(action tview.MouseAction, at image.Point) {
	const scroll = 3
	tile, onMap := c.aimIn(c.camera.tilesAt(at.Sub(c.mapArea.Min))), at.In(c.mapArea)
	switch action {
	case tview.MouseScrollUp:
		c.pan(0, -scroll)
	case tview.MouseScrollDown:
		c.pan(0, scroll)
	case tview.MouseScrollLeft:
		c.pan(-scroll, 0)
	case tview.MouseScrollRight:
		c.pan(scroll, 0)
	case tview.MouseLeftDown:
		if onMap {
			c.grab(tile)
		}
	case tview.MouseMove:
		c.drag(tile, onMap)
	case tview.MouseLeftUp:
		c.release()
	default:
	}
}

// aimIn picks which of a cell's tiles is meant: a dwarf's, the cursor's, or the middle one.
func (c *colony) aimIn(tiles world.Rect) world.Point {
	for _, colonist := range c.colonists {
		if at := world.TileAt(colonist.Pos); c.tool == nil && tiles.Contains(at) {
			return at
		}
	}
	if tiles.Contains(c.cursor) {
		return c.cursor
	}
	return tiles.Min.Shift(tiles.Width()/2, tiles.Height()/2)
}

func (c *colony) pan(dx, dy int) {
	c.following = false
	c.camera.pan(dx, dy)
	c.camera.confine(c.overview.Bounds)
}

func (c *colony) grab(tile world.Point) {
	c.app.notice = nil
	c.mouse = mouse{down: true, grabbed: tile, again: tile == c.cursor}
	c.pointAt(tile)
	if c.tool != nil && c.tool.needsCorner() {
		c.useTool()
	}
}

func (c *colony) drag(tile world.Point, onMap bool) {
	switch {
	case c.tool != nil && onMap:
		c.pointAt(tile)
	case c.tool == nil && c.mouse.down && tile != c.mouse.grabbed:
		c.mouse.dragged = true
		c.pan(c.mouse.grabbed.X-tile.X, c.mouse.grabbed.Y-tile.Y)
	}
}

func (c *colony) release() {
	switch pressed := c.mouse; {
	case !pressed.down:
	case c.tool != nil && !c.tool.needsCorner():
		c.useTool()
	case c.tool != nil || !pressed.again || pressed.dragged:
	case c.camera.lens.Zoom == mapview.Whole:
		c.zoomTo(mapview.Near)
	default:
		c.openAtCursor()
	}
	c.mouse = mouse{}
}
