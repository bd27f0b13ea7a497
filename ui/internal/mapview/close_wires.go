package mapview

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/world"
)

// paintCloseWires draws live wires first, so that they show where they share a way with dead ones.
func (p *Painter) paintCloseWires() {
	for _, on := range [...]bool{true, false} {
		for _, wire := range p.frame.Wires {
			if wire.On == on {
				p.paintCloseWire(wire)
			}
		}
	}
}

// paintCloseWire runs along the source's row, and then up or down the target's column to an arrow beside the target.
func (p *Painter) paintCloseWire(wire view.Wire) {
	ink, strokes := deadWireColor, splitGlyphs(p.display.pick("╌╎╮╯╭╰", "-:++++"))
	if wire.On {
		ink, strokes = liveWireColor, splitGlyphs(p.display.pick("═║╗╝╔╚", "=I++++"))
	}
	cellOf := func(at world.Point) image.Point { return image.Pt(at.X*CloseWidth+1, at.Y*CloseHeight) }
	from, to := cellOf(wire.From), cellOf(wire.To)
	corner := image.Pt(to.X, from.Y)
	path := append(pointsBetween(from, corner), pointsBetween(corner, to)[1:]...)
	// The arrow is in the last cell outside the target.
	end := slices.IndexFunc(path, func(spot image.Point) bool { return tileOfPixel(spot.X, 2*spot.Y) == wire.To })
	for i := 1; i < end; i++ {
		in, out := path[i].Sub(path[i-1]), path[i+1].Sub(path[i])
		var glyph string
		switch {
		case i == end-1:
			glyph = p.display.arrow(world.Pt(out.X, out.Y), solidArrows)
		case i == end-2 && wire.Inverted:
			glyph = invertedWireSign.Glyph(p.display)
		case out.Y == 0:
			glyph = strokes[0]
		case in.X == 0:
			glyph = strokes[1]
		default:
			glyph = strokes[2+(1-in.X)+(1-out.Y)/2]
		}
		if c := p.picture.at(path[i].X, path[i].Y); c.vacant() || i >= end-2 {
			c.write(glyph, ink, tcell.AttrBold)
		}
	}
	if end == 1 { // the two touch, which leaves room only on the source
		glyph := asciiArrows.pointing(world.Pt(to.X-from.X, to.Y-from.Y))
		p.picture.at(from.X, from.Y).write(glyph, ink, tcell.AttrBold)
	}
	if end <= 2 && wire.Inverted {
		p.picture.at(from.X+1, from.Y+1).write(invertedWireSign.Glyph(p.display), ink, tcell.AttrBold)
	}
}
