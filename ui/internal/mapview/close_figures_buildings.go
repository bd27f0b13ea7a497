package mapview

import (
	"image"
	"slices"

	"colony/internal/machinery"
	"colony/internal/sim/view"
	"colony/physics"
	"colony/world"
)

func (p *Painter) paintCloseBuilding(f *view.Figure) {
	feet := image.Pt(pixelAt(p.shownPos(f)))
	switch {
	case f.Deck:
		p.paintCentred(f, feet)
	case len(f.Ends) != 2, slices.Contains(f.Kind.Components, physics.Component):
		p.paintFromLeft(f, feet.Sub(image.Pt(tilePixels/2, 0)), false) // its position is in its leftmost tile
	case f.Span, f.Worked, slices.Contains(f.Kind.Components, machinery.ConveyorComponent):
		p.paintAnchored(f, f.Ends[0], f.Ends[1].X < f.Ends[0].X)
	default: // a link without a body, such as a portal, is at both its ends
		p.paintAnchored(f, f.Ends[0], false)
		p.paintAnchored(f, f.Ends[1], false)
	}
}

func (p *Painter) paintAnchored(f *view.Figure, at world.Point, mirrored bool) {
	p.paintFromLeft(f, image.Pt(at.X, at.Y+1).Mul(tilePixels), mirrored)
}

func (p *Painter) paintFromLeft(f *view.Figure, bottomLeft image.Point, mirrored bool) {
	m := p.figures.artist.Figure(p.subject(f, mirrored))
	if mirrored {
		bottomLeft.X += f.Kind.Size.X*tilePixels - m.Size.X
	}
	corner := p.cornerOf(m, bottomLeft)
	p.paintImage(m, corner, p.light.forFigures(tileOfPixel(bottomLeft.X, bottomLeft.Y-1)), false)
	if m.Plain {
		p.paintKindGlyph(f, m, corner)
	}
}

// swingingTiles lists the tiles of the spans that have yet to come down, though their tiles are back.
func (p *Painter) swingingTiles() (areas []world.Rect) {
	for i := range p.frame.Scene.Figures {
		if f := &p.frame.Scene.Figures[i]; f.Span && f.Raised > 0 && !f.On {
			areas = append(areas, world.Span(f.Ends[0], f.Ends[1]))
		}
	}
	return areas
}
