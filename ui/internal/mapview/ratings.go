package mapview

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/orders"
	"colony/ui/internal/canvas"
	"colony/world"
)

var (
	accessSigns = map[sim.Access]Sign{
		sim.ThereAndBack: {"•", "o", canvas.Hex(0x7dffa8), "there and back"},
		sim.OneWay:       {"!", "!", chalk, "no way back"},
		sim.NoWay:        {"×", "x", doubt, "no way there"},
	}

	urgentSign = Sign{"9", "9", canvas.Hex(0xff9a5e), "done first"}
	usualSign  = Sign{"5", "5", steel, "the usual"}
	idleSign   = Sign{"1", "1", canvas.Hex(0x7fa8ff), "done last"}

	daySign  = Sign{"○", "o", canvas.Hex(0xa9dcff), "daylight"}
	lampSign = Sign{"*", "*", chalk, "lamplight"}
	dimSign  = Sign{"·", ".", cord, "dim light"}
	darkSign = Sign{"×", "x", canvas.Hex(0x8f86c8), "darkness"}
)

// paintRating washes a tile in a sign's colour, and writes the sign where it hides nothing.
func (p *Painter) paintRating(at world.Point, sign Sign) {
	both := p.picture.tile(at)
	for _, c := range both {
		c.tint(sign.Ink.Scale(0.45), 0.6)
	}
	c := both[1]
	if both[0].vacant() {
		c = both[0]
	}
	c.write(sign.Glyph(p.display), sign.Ink, tcell.AttrBold)
	c.rank = warning
}

func (p *Painter) paintAccess() {
	for at, access := range p.frame.Access {
		p.paintRating(at, accessSigns[access])
	}
}

func (p *Painter) paintPriorities() {
	for at := range p.frame.View.Points() {
		here := p.frame.Scene.At(at)
		if here.Order == "" && !here.Stockpile {
			continue
		}
		far, digit := urgentSign, strconv.Itoa(here.Priority)
		if here.Priority < orders.DefaultPriority {
			far = idleSign
		}
		share := float32(max(here.Priority-orders.DefaultPriority, orders.DefaultPriority-here.Priority)) / 4
		p.paintRating(at, Sign{unicode: digit, ascii: digit, Ink: usualSign.Ink.Mix(far.Ink, share)})
	}
}

// paintLightLevels leaves out the open sky, which would be all one sign.
func (p *Painter) paintLightLevels() {
	const well = 2.5 // tiles of reach that the light has left
	for at := range p.frame.View.Points() {
		if p.isSolid(at) || p.isSky(at) && !p.isSolid(at.Below()) {
			continue
		}
		g := p.light.tile(at)
		day, lamps := g.day*(1-p.sky.stars), max(g.lamps.R, g.lamps.G, g.lamps.B)
		switch {
		case day >= well:
			p.paintRating(at, daySign)
		case lamps >= well:
			p.paintRating(at, lampSign)
		case day > 0 || lamps > 0:
			p.paintRating(at, dimSign)
		default:
			p.paintRating(at, darkSign)
		}
	}
}
