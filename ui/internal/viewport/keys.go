package viewport

import (
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/style"
)

// Bindings change how the map is shown, and move the cursor.
func (m *Map) Bindings() []keymap.Binding {
	const leap = 10
	w := m.window
	by := func(dx, dy int) func() { return func() { m.moveCursor(dx, dy) } }
	zoom := m.Camera.Lens.Zoom
	zoomInLabel := ""
	if zoom > mapview.Near {
		zoomInLabel = "zoom in"
	}
	bindings := []keymap.Binding{
		w.Bind(keymap.ZoomOut, "", func() { m.zoomTo(min(zoom+1, mapview.Whole)) }),
		w.Bind(keymap.ZoomIn, zoomInLabel, func() { m.zoomTo(max(zoom-1, mapview.Close)) }),
		w.Bind(keymap.Overlay, "", func() { m.setOverlay(m.Overlay.Next()) }),
		w.Bind(keymap.Rooms, "", m.toggleRooms),
		w.Bind(keymap.Names, "", func() { m.showNames = !m.showNames }),
		w.Bind(keymap.DebugOverlay, "", func() { m.setOverlay(m.Overlay.NextDebug()) }),
		w.Bind(keymap.CursorLeft, "", by(-1, 0)),
		w.Bind(keymap.CursorDown, "", by(0, 1)),
		w.Bind(keymap.CursorUp, "", by(0, -1)),
		w.Bind(keymap.CursorRight, "", by(1, 0)),
		w.Bind(keymap.LeapLeft, "", by(-leap, 0)),
		w.Bind(keymap.LeapDown, "", by(0, leap)),
		w.Bind(keymap.LeapUp, "", by(0, -leap)),
		w.Bind(keymap.LeapRight, "", by(leap, 0)),
	}
	if m.Overlay != mapview.NoOverlay {
		hide := w.Bind(keymap.Back, "hide overlay", func() { m.Overlay = mapview.NoOverlay })
		bindings = append(bindings, hide.WithAbout("Hide the overlay"))
	}
	return bindings
}

// moveCursor counts in tiles, or in cells where a cell shows many tiles.
func (m *Map) moveCursor(dx, dy int) {
	step := m.Camera.Lens.Step()
	m.Cursor.moveWithoutWaiting(m.Cursor.At.Shift(dx*step.X, dy*step.Y))
	m.Camera.reveal(m.Cursor.At)
	m.RevealHeld()
	m.Camera.confine(m.game.Overview.Bounds)
}

var zoomNames = map[mapview.Zoom]string{mapview.Close: "Close up", mapview.Near: "Near", mapview.Far: "Twice as wide", mapview.Whole: "The whole world"}

// zoomTo changes the zoom for the player, and says so.
func (m *Map) zoomTo(zoom mapview.Zoom) {
	if zoom == m.Camera.Lens.Zoom {
		m.tellLastZoom()
		return
	}
	m.leadZoom.borrowed = false
	m.setZoom(zoom)
	notice := canvas.Line{
		style.Muted.Textf("Zoom %d of %d  ", zoom-mapview.Close+1, len(zoomNames)),
		style.Plain.Text(zoomNames[zoom] + ". "),
	}
	if zoom == mapview.Whole {
		notice = canvas.Join(notice, m.window.Hint(keymap.ZoomIn, "zooms in on the cursor."))
	}
	m.window.Notice = notice
}

func (m *Map) tellLastZoom() {
	words, back := "This is the closest view. ", m.window.Hint(keymap.ZoomOut, "zooms out.")
	if m.Camera.Lens.Zoom == mapview.Whole {
		words, back = "This is the widest view. ", m.window.Hint(keymap.ZoomIn, "zooms in.")
	}
	m.window.Notice = canvas.Join(style.Plain.Line(words), back)
}

func (m *Map) toggleRooms() {
	if m.Overlay == mapview.RoomOverlay {
		m.Overlay = mapview.NoOverlay
		return
	}
	m.setOverlay(mapview.RoomOverlay)
}

func (m *Map) setOverlay(overlay mapview.Overlay) {
	if m.Camera.Lens.Zoom == mapview.Whole { // which is too coarse to show single tiles
		m.zoomTo(mapview.Far)
	}
	m.Overlay = overlay
}
