package viewport

import (
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/mapview"
	"colony/world"
)

// wiresToShow is those of the tool in use, all of them under their overlay, or else those of the building at the cursor.
func (m *Map) wiresToShow(r view.Reader, selection *mapview.Selection) []view.Wire {
	if selection != nil && len(selection.Wires) > 0 {
		return selection.Wires
	}
	if m.Overlay == mapview.WireOverlay {
		return r.Wires()
	}
	for _, f := range m.Cursor.Tile.Figures {
		if f.Source || f.Target {
			isEnd := func(at world.Point) bool { return f.Tiles.Contains(at) || slices.Contains(f.Ends, at) }
			return slices.DeleteFunc(r.Wires(), func(w view.Wire) bool { return !isEnd(w.From) && !isEnd(w.To) })
		}
	}
	return nil
}
