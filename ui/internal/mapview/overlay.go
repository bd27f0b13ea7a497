package mapview

import (
	"colony/internal/sim/view"
)

// Overlay is a layer of information over the map.
type Overlay uint8

// The overlays, first for the player and then for debugging.
const (
	NoOverlay Overlay = iota
	AccessOverlay
	PriorityOverlay
	LightOverlay
	WireOverlay
	RoomOverlay
	SegmentOverlay
	RouteOverlay
	BodyOverlay
)

// Next returns the player's overlay after o, or NoOverlay after the last.
func (o Overlay) Next() Overlay { return o.nextAmong(AccessOverlay, RoomOverlay) }

// NextDebug is Next for the debugging overlays.
func (o Overlay) NextDebug() Overlay { return o.nextAmong(SegmentOverlay, BodyOverlay) }

// Debug reports whether o is a debugging overlay.
func (o Overlay) Debug() bool { return o >= SegmentOverlay }

func (o Overlay) nextAmong(first, last Overlay) Overlay {
	switch {
	case o == last:
		return NoOverlay
	case o < first || o > last:
		return first
	default:
		return o + 1
	}
}

func (o Overlay) String() string {
	return [...]string{"No overlay", "Reach", "Priority", "Light", "Wires", "Rooms", "Path segments", "Route and reach", "Bodies"}[o]
}

// Signs lists what an overlay draws.
func (o Overlay) Signs() []Sign {
	switch o {
	case AccessOverlay:
		return []Sign{accessSigns[view.ThereAndBack], accessSigns[view.OneWay], accessSigns[view.NoWay]}
	case PriorityOverlay:
		return []Sign{highPrioritySign, defaultPrioritySign, lowPrioritySign}
	case LightOverlay:
		return []Sign{daySign, lampSign, dimSign, darkSign}
	case WireOverlay:
		return []Sign{liveWireSign, deadWireSign, invertedWireSign, wireEndSign}
	case RoomOverlay:
		return append([]Sign{unusedRoomSign}, gradeSigns...)
	case SegmentOverlay:
		return append([]Sign{blockSign}, moveSigns...)
	case RouteOverlay:
		return append([]Sign{reachSign}, moveSigns...)
	case BodyOverlay:
		return []Sign{awakeSign, asleepSign, deckSign, triggerSign, contactSign}
	default:
		return nil
	}
}

func (p *Painter) paintOverlay() {
	if p.frame.Overlay == NoOverlay {
		return
	}
	for i := range p.picture.cells {
		c := &p.picture.cells[i]
		c.tint(beyondMap, 0.5)
		if c.decorative && p.display.Shaded { // or the rock's specks would stand out more than before
			c.ink = c.ink.Mix(beyondMap, 0.4)
		}
	}
	switch debug := &p.frame.DebugScene; p.frame.Overlay {
	case AccessOverlay:
		p.paintAccess()
	case PriorityOverlay:
		p.paintPriorities()
	case LightOverlay:
		p.paintLightLevels()
	case WireOverlay: // wires are painted with or without it
	case RoomOverlay:
		p.paintRooms()
	case SegmentOverlay:
		p.paintBlocks()
		p.paintSegments(debug.Segments)
	case RouteOverlay:
		p.paintReach(debug)
	default:
		p.paintBodies(debug)
	}
}
