package viewport

import (
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/mapview"
	"colony/world"
)

// wiresToShow is all of them under their overlay and while wiring, and otherwise those of the building at the cursor.
func (m *Map) wiresToShow(r view.Reader) []view.Wire {
	if m.Overlay == mapview.WireOverlay || m.Placer.Wiring() {
		wires := r.Wires()
		if pending, found := m.Placer.PendingWire(); found {
			wires = append(wires, pending)
		}
		return wires
	}
	for _, f := range m.Cursor.Tile.Figures {
		if f.Source || f.Target {
			isEnd := func(at world.Point) bool { return f.Tiles.Contains(at) || slices.Contains(f.Ends, at) }
			return slices.DeleteFunc(r.Wires(), func(w view.Wire) bool { return !isEnd(w.From) && !isEnd(w.To) })
		}
	}
	return nil
}
