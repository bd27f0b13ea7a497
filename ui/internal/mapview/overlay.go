package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ai/nav"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

// Overlay is a layer of facts over the map.
type Overlay uint8

// The overlays, first for the player and then for debugging.
const (
	NoOverlay Overlay = iota
	AccessOverlay
	PriorityOverlay
	LightOverlay
	SegmentOverlay
	RouteOverlay
	BodyOverlay
)

// Next returns the player's overlay after o, and none after the last.
func (o Overlay) Next() Overlay { return o.nextAmong(AccessOverlay, LightOverlay) }

// NextDebug is Next for the overlays that show the machinery.
func (o Overlay) NextDebug() Overlay { return o.nextAmong(SegmentOverlay, BodyOverlay) }

// Debug reports whether o shows the machinery.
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
	return [...]string{"No overlay", "Reach", "Priority", "Light", "Path segments", "Route and reach", "Bodies"}[o]
}

var (
	blockSign   = Sign{"┊", ":", canvas.Hex(0x6f86b8), "block edge"}
	reachSign   = Sign{"∙", "o", canvas.Hex(0x7dffa8), "in reach"}
	awakeSign   = Sign{"a", "a", canvas.Hex(0x7dffa8), "awake"}
	asleepSign  = Sign{"s", "s", canvas.Hex(0x8fa3d9), "asleep"}
	deckSign    = Sign{"d", "d", chalk, "deck"}
	triggerSign = Sign{"t", "t", doubt, "trigger"}
	contactSign = Sign{"*", "*", alarm, "contact"}

	moveSigns = []Sign{
		{"w", "w", canvas.Hex(0x7dffa8), string(nav.Walk)},
		{"c", "c", chalk, string(nav.Climb)},
		{"r", "r", cord, string(nav.Rope)},
		{"d", "d", canvas.Hex(0x8fa3d9), string(nav.Drop)},
		{"j", "j", blueprint, string(nav.Jump)},
		{"s", "s", canvas.Hex(0xff9a5e), string(nav.Sprint)},
		{"g", "g", alarm, string(nav.Grapple)},
		{"p", "p", doubt, string(nav.Portal)},
		{"l", "l", steel, string(nav.Lift)},
		{"f", "f", daylit, string(nav.Fly)},
	}
)

// Signs lists what an overlay draws.
func (o Overlay) Signs() []Sign {
	switch o {
	case AccessOverlay:
		return []Sign{accessSigns[sim.ThereAndBack], accessSigns[sim.OneWay], accessSigns[sim.NoWay]}
	case PriorityOverlay:
		return []Sign{urgentSign, usualSign, idleSign}
	case LightOverlay:
		return []Sign{daySign, lampSign, dimSign, darkSign}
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

// moveSign gives a move that a mod has added its initial.
func moveSign(move nav.Move) Sign {
	for _, sign := range moveSigns {
		if sign.Meaning == string(move) {
			return sign
		}
	}
	initial := cells(string(move))[0]
	return Sign{initial, initial, steel, string(move)}
}

func (p *Painter) paintOverlay() {
	if p.frame.Overlay == NoOverlay {
		return
	}
	for i := range p.picture.cells {
		p.picture.cells[i].tint(beyondMap, 0.5)
	}
	switch workings := &p.frame.Workings; p.frame.Overlay {
	case AccessOverlay:
		p.paintAccess()
	case PriorityOverlay:
		p.paintPriorities()
	case LightOverlay:
		p.paintLightLevels()
	case SegmentOverlay:
		p.paintBlocks()
		p.paintSegments(workings.Segments)
	case RouteOverlay:
		p.paintReach(workings)
	default:
		p.paintBodies(workings)
	}
}

func (p *Painter) sign(column, row int, sign Sign) {
	p.picture.at(column, row).write(sign.Glyph(p.display), sign.Ink, tcell.AttrNone)
}

func (p *Painter) paintBlocks() {
	for at := range p.frame.View.Clip(p.frame.Bounds).Points() {
		if at.Y%nav.BlockSize == 0 {
			for _, c := range p.picture.tile(at) {
				c.decorate(p.display.pick("┈", "-"), blockSign.Ink)
			}
		}
		if at.X%nav.BlockSize == 0 {
			p.picture.tile(at)[0].decorate(blockSign.Glyph(p.display), blockSign.Ink)
		}
	}
}

// paintSegments shows runs in a tile's left cell and take-offs in its right.
// Lines for every leap would hide each other, so only the cursor's are drawn.
func (p *Painter) paintSegments(segments []nav.Segment) {
	for _, segment := range segments {
		sign, first, last := moveSign(segment.Type.Move), segment.Tiles[0], segment.Tiles[len(segment.Tiles)-1]
		if segment.TwoWay {
			for _, at := range segment.Tiles {
				p.sign(at.X*TileWidth, at.Y, sign)
			}
			continue
		}
		p.sign(first.X*TileWidth+1, first.Y, sign)
		if first == p.frame.Cursor {
			p.paintLine(first, last, sign.Ink)
			p.paintHighlight(last, sign.Ink)
		}
	}
}

func (p *Painter) paintHighlight(at world.Point, ink canvas.Color) {
	for _, c := range p.picture.tile(at) {
		c.tint(ink, 0.3)
		p.stress(c)
	}
}

func (p *Painter) paintReach(workings *sim.Workings) {
	for _, at := range workings.Reach {
		p.sign(at.X*TileWidth, at.Y, reachSign)
	}
	for _, step := range workings.Route {
		sign := moveSign(step.Type.Move)
		p.paintLine(step.From, step.To, sign.Ink)
		p.sign(step.To.X*TileWidth+1, step.To.Y, sign)
		p.paintHighlight(step.To, sign.Ink)
	}
}

// paintBodies letters each box from above, since its owner is drawn over it.
func (p *Painter) paintBodies(workings *sim.Workings) {
	for _, box := range workings.Bodies {
		sign := awakeSign
		switch {
		case box.Trigger:
			sign = triggerSign
		case box.Deck:
			sign = deckSign
		case box.Asleep:
			sign = asleepSign
		}
		left, top := (box.Min.X * TileWidth).Floor(), box.Min.Y.Floor()
		for column := left; column < (box.Max.X * TileWidth).Ceil(); column++ {
			for row := top; row < box.Max.Y.Ceil(); row++ {
				p.picture.at(column, row).tint(sign.Ink, 0.35)
			}
		}
		p.sign(left, top-1, sign)
	}
	for _, pair := range workings.Contacts {
		middle := pair[0].Add(pair[1].Sub(pair[0]).Scale(fixed.Half, fixed.One))
		p.sign((middle.X * TileWidth).Floor(), footing(middle).Y-1, contactSign)
	}
}
