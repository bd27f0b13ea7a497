package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/world"
)

func (p *Painter) paintZones() {
	scene := &p.frame.Scene
	forbidden := func(at world.Point) bool { return scene.At(at).Forbidden }
	guarded := func(at world.Point) bool { return scene.At(at).Guarded && !p.frame.isSolid(at) }
	for at := range p.frame.View.Points() {
		if scene.At(at).Stockpile {
			p.paintStockpile(at)
		}
		if guarded(at) {
			p.paintArea(at, guardedSign, guarded)
		}
		if forbidden(at) {
			p.paintArea(at, forbiddenSign, forbidden)
		}
	}
}

func (p *Painter) paintStockpile(at world.Point) {
	for _, c := range p.picture.tile(at) {
		c.tint(stockpileSign.Ink.Scale(0.5), 0.3)
		if c.vacant() {
			c.decorate(stockpileSign.Glyph(p.display), stockpileSign.Ink.Scale(0.85))
		}
	}
}

// paintArea draws one tile of an area that may be large, and leaves its terrain to be seen: the
// sign is on every other tile of its edge, at its corners, and on one in eight of the rest.
func (p *Painter) paintArea(at world.Point, sign Sign, inside func(world.Point) bool) {
	both := p.picture.tile(at)
	for _, c := range both {
		c.tint(sign.Ink.Scale(0.6), 0.16)
	}
	atSide := !inside(at.Shift(-1, 0)) || !inside(at.Shift(1, 0))
	atEnd := !inside(at.Above()) || !inside(at.Below())
	signed := atSide && atEnd
	if atSide || atEnd {
		signed = signed || (at.X+at.Y)%2 == 0
	} else {
		signed = at.Y%2 == 0 && (at.X+at.Y)%4 == 0
	}
	// Without shading rock is all glyphs, and its left cell still says what it is.
	bareRock := !p.display.Shaded && p.frame.isSolid(at)
	if c := both[1]; signed && bareRock {
		c.write(sign.Glyph(p.display), sign.Ink, tcell.AttrNone)
	} else if signed && c.vacant() {
		c.decorate(sign.Glyph(p.display), sign.Ink)
	}
}
