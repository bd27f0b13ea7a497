package viewport

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/mapview"
	"colony/world"
)

// drag is a press of the left button that began on the map.
type drag struct {
	active   bool
	from     world.Point
	moved    bool
	onCursor bool // it began on the tile that had the cursor already
}

// MouseHandler lets a drag mark an area while an order is being placed, and pull the map along otherwise.
func (m *Map) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		return m.handleMouse(action, image.Pt(event.Position())), nil
	}
}

func (m *Map) handleMouse(action tview.MouseAction, at image.Point) (consumed bool) {
	const scroll = 3
	tile := m.pickTile(m.Camera.TilesAt(at.Sub(m.Area().Min)))
	onMap := at.In(m.Area())
	switch action {
	case tview.MouseScrollUp:
		m.pan(0, -scroll)
	case tview.MouseScrollDown:
		m.pan(0, scroll)
	case tview.MouseScrollLeft:
		m.pan(-scroll, 0)
	case tview.MouseScrollRight:
		m.pan(scroll, 0)
	case tview.MouseLeftDown:
		if onMap {
			m.press(tile)
		}
	case tview.MouseMove:
		m.move(tile, onMap)
	case tview.MouseLeftUp:
		m.release()
	default:
		return false
	}
	return true
}

// pickTile chooses which of a cell's tiles is meant: a dwarf's, the cursor's, or the middle one.
func (m *Map) pickTile(tiles world.Rect) world.Point {
	for _, colonist := range m.game.Colonists {
		if at := world.TileAt(colonist.Pos); tiles.Contains(at) && !m.Placer.Active() {
			return at
		}
	}
	if tiles.Contains(m.Cursor.At) {
		return m.Cursor.At
	}
	return tiles.Min.Shift(tiles.Width()/2, tiles.Height()/2)
}

func (m *Map) pan(dx, dy int) {
	m.Cursor.Following = false
	m.Camera.Pan(dx, dy)
	m.Camera.confine(m.game.Overview.Bounds)
}

func (m *Map) press(tile world.Point) {
	m.window.Notice = nil
	m.drag = drag{active: true, from: tile, onCursor: tile == m.Cursor.At}
	m.Cursor.MoveTo(tile)
	if m.Placer.Active() && m.Placer.NeedsCorner() {
		m.Placer.Confirm()
	}
}

func (m *Map) move(tile world.Point, onMap bool) {
	switch {
	case m.Placer.Active() && onMap:
		if m.drag.active && tile.X != m.drag.from.X {
			m.Placer.BeginDrag(m.drag.from)
		}
		m.Cursor.MoveTo(tile)
	case !m.Placer.Active() && m.drag.active && tile != m.drag.from:
		m.drag.moved = true
		m.pan(m.drag.from.X-tile.X, m.drag.from.Y-tile.Y)
	}
}

func (m *Map) release() {
	ended := m.drag
	m.drag = drag{}
	if !ended.active {
		return
	}
	secondClick := ended.onCursor && !ended.moved
	switch {
	case m.Placer.Active():
		if !m.Placer.NeedsCorner() {
			m.Placer.Confirm()
		}
	case secondClick && m.Camera.Lens.Zoom == mapview.Whole:
		m.zoomTo(mapview.Near)
	case secondClick:
		m.OnOpen()
	}
}
