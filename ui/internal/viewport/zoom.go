package viewport

import "colony/ui/internal/mapview"

// The tiles that the close view must have room for if a dwarf is to be led in it: a
// grapple's throw to either side, or one upward.
const (
	leadingWidth  = 19
	leadingHeight = 13
)

// leadZoom is what leading has done to the zoom.
type leadZoom struct {
	leading  bool // as of the last frame
	borrowed bool // the player has not chosen a zoom since it began
	former   mapview.Zoom
}

// setZoom centres on the cursor. The whole world is too coarse for an overlay.
func (m *Map) setZoom(zoom mapview.Zoom) {
	if zoom == m.Camera.Lens.Zoom {
		return
	}
	m.Camera.Lens.Zoom = zoom
	m.Camera.glide = glide{}
	m.Camera.resize(m.Area().Size(), m.game.Overview.Bounds)
	m.Camera.centreOn(m.Cursor.At)
	if zoom == mapview.Whole {
		m.Overlay = mapview.NoOverlay
	}
}

// zoomForLeading shows a led dwarf close up while the window has room, and afterwards brings
// the former zoom back. Once the player has chosen another, it does neither.
func (m *Map) zoomForLeading() {
	lead := &m.leadZoom
	leading := m.game.Leading()
	if leading && !lead.leading {
		*lead = leadZoom{borrowed: true, former: m.Camera.Lens.Zoom}
	}
	lead.leading = leading
	room := mapview.Lens{Zoom: mapview.Close}.Tiles(m.Area().Size())
	switch {
	case !lead.borrowed:
	case !leading:
		lead.borrowed = false
		m.setZoom(lead.former)
	case room.X >= leadingWidth && room.Y >= leadingHeight:
		m.setZoom(mapview.Close)
	default:
		m.setZoom(min(lead.former, mapview.Far))
	}
}
