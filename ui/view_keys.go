package ui

import (
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
)

// viewKeys change how the map is shown.
func (c *colony) viewKeys() []binding {
	return []binding{
		c.app.on(keymap.ZoomOut, "", func() { c.zoomTo(min(c.camera.lens.Zoom+1, mapview.Whole)) }),
		c.app.on(keymap.ZoomIn, c.zoomLabel(), func() { c.zoomTo(max(c.camera.lens.Zoom, mapview.Far) - 1) }),
		c.app.on(keymap.Overlay, "", func() { c.lay(c.overlay.Next()) }),
		c.app.on(keymap.Names, "", func() { c.names = !c.names }),
		c.app.on(keymap.DebugOverlay, "", func() { c.lay(c.overlay.NextDebug()) }),
	}
}

func (c *colony) zoomLabel() string {
	if c.camera.lens.Zoom == mapview.Near {
		return ""
	}
	return "zoom in"
}

// zoomTo centres on the cursor. The whole world is too coarse for an overlay.
func (c *colony) zoomTo(zoom mapview.Zoom) {
	if zoom == c.camera.lens.Zoom {
		return
	}
	c.camera.lens.Zoom = zoom
	c.camera.resize(c.mapArea.Size(), c.overview.Bounds)
	c.camera.centreOn(c.cursor)
	c.app.notice = canvas.Line{muted.Textf("Zoom %d of %d  ", zoom+1, len(zoomNames)), plain.Text(zoomNames[zoom] + ". ")}
	if zoom == mapview.Whole {
		c.overlay = mapview.NoOverlay
		c.app.notice = canvas.Join(c.app.notice, c.app.hint(keymap.ZoomIn, "zooms in on the cursor."))
	}
}

var zoomNames = [...]string{mapview.Near: "Close up", mapview.Far: "Twice as wide", mapview.Whole: "The whole world"}

func (c *colony) lay(overlay mapview.Overlay) {
	c.zoomTo(min(c.camera.lens.Zoom, mapview.Far))
	c.overlay = overlay
}

// subject is the creature at the cursor, or the zero figure for the colony as a whole.
func (c *colony) subject() sim.Figure {
	for _, colonist := range c.colonists {
		if c.following && colonist.ID == c.chosen {
			return colonist.Figure
		}
	}
	f, _ := c.creatureHere()
	return f
}
