package mapview

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/orders"
	"colony/ui/internal/canvas"
	"colony/world"
)

var (
	accessSigns = map[view.Access]Sign{
		view.ThereAndBack: {"•", "o", canvas.Hex(0x7dffa8), "there and back"},
		view.OneWay:       {"!", "!", markColor, "no way back"},
		view.NoWay:        {"×", "x", blockedColor, "no way there"},
	}

	highPrioritySign    = Sign{"9", "9", canvas.Hex(0xff9a5e), "done first"}
	defaultPrioritySign = Sign{"5", "5", neutralColor, "the usual"}
	lowPrioritySign     = Sign{"1", "1", canvas.Hex(0x7fa8ff), "done last"}

	daySign  = Sign{"○", "o", canvas.Hex(0xa9dcff), "daylight"}
	lampSign = Sign{"*", "*", markColor, "lamplight"}
	dimSign  = Sign{"·", ".", ropeColor, "dim light"}
	darkSign = Sign{"×", "x", canvas.Hex(0x8f86c8), "darkness"}
)

// paintOverlayTile tints a tile in a sign's colour. It draws the sign in the left
// cell if that is vacant, and otherwise in the right.
func (p *Painter) paintOverlayTile(at world.Point, sign Sign) {
	both := p.picture.tile(at)
	for _, c := range both {
		c.tint(sign.Ink.Scale(0.45), 0.6)
	}
	c := both[1]
	if both[0].vacant() {
		c = both[0]
	}
	c.write(sign.Glyph(p.display), sign.Ink, tcell.AttrBold)
	c.rank = rankWarning
}

func (p *Painter) paintAccess() {
	for at, access := range p.frame.Access {
		p.paintOverlayTile(at, accessSigns[access])
	}
}

func (p *Painter) paintPriorities() {
	for at := range p.frame.View.Points() {
		here := p.frame.Scene.At(at)
		if here.Order == "" && !here.Stockpile {
			continue
		}
		extreme := highPrioritySign
		digit := strconv.Itoa(here.Priority)
		if here.Priority < orders.DefaultPriority {
			extreme = lowPrioritySign
		}
		fraction := float32(max(here.Priority-orders.DefaultPriority, orders.DefaultPriority-here.Priority)) / 4
		ink := defaultPrioritySign.Ink.Mix(extreme.Ink, fraction)
		p.paintOverlayTile(at, Sign{unicode: digit, ascii: digit, Ink: ink})
	}
}

// paintLightLevels skips the open sky, which would be filled with one sign.
func (p *Painter) paintLightLevels() {
	const bright = 2.5 // tiles of reach that the light has left
	for at := range p.frame.View.Points() {
		if p.frame.isSolid(at) || p.frame.isSky(at) && !p.frame.isSolid(at.Below()) {
			continue
		}
		light := p.light.tile(at)
		day := light.day * (1 - p.sky.stars)
		lamps := max(light.lamps.R, light.lamps.G, light.lamps.B)
		switch {
		case day >= bright:
			p.paintOverlayTile(at, daySign)
		case lamps >= bright:
			p.paintOverlayTile(at, lampSign)
		case day > 0 || lamps > 0:
			p.paintOverlayTile(at, dimSign)
		default:
			p.paintOverlayTile(at, darkSign)
		}
	}
}
