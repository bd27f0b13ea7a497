package mapview

import (
	"colony/internal/sim/view"
	"colony/world"
	"colony/world/fixed"
)

// headings tracks which way each creature faces, by comparing frames.
type headings struct{ byID map[world.ID]heading }

type heading struct {
	pos   fixed.Vec // in the last frame
	tick  int       // of that frame
	left  bool      // its last sideways move was to the left
	still bool      // it did not move between the last two ticks that were shown
}

func (hs *headings) update(creatures []*view.Figure, tick int) {
	before := hs.byID
	hs.byID = make(map[world.ID]heading, len(creatures))
	for _, f := range creatures {
		h, known := before[f.ID]
		if known && f.Pos.X != h.pos.X {
			h.left = f.Pos.X < h.pos.X
		}
		if h.tick != tick || !known {
			h.still = !known || f.Pos == h.pos
		}
		h.pos = f.Pos
		h.tick = tick
		hs.byID[f.ID] = h
	}
}
