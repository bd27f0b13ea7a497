package mapview

import (
	"image"
	"math"
	"slices"

	"colony/internal/sim/view"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

func (p *Painter) paintCloseBuilding(f *view.Figure) {
	ink := p.styles.kinds[f.Kind.Index].ink
	feet := image.Pt(pixelAt(p.shownPos(f)))
	switch {
	case f.Span:
		p.paintCloseSpan(f)
	case len(f.Ends) != 2, slices.Contains(f.Kind.Components, orders.ConveyorComponent):
	case f.Worked:
		p.paintCloseDrive(f)
	case slices.Contains(f.Kind.Components, physics.Component):
		// A link with a body, such as a lift, travels between its ends. Any other is drawn at both.
		p.paintCord(middlePixel(f.Ends[0]).Sub(image.Pt(0, 2)), middlePixel(f.Ends[1]), ink.Scale(0.45))
	default:
		p.paintAnchored(f, f.Ends[1], false)
	}
	switch {
	case f.Deck:
		p.paintCentred(f, feet, false)
	case f.Span:
		p.paintAnchored(f, f.Ends[0], f.Ends[1].X < f.Ends[0].X)
	case len(f.Ends) == 2 && !slices.Contains(f.Kind.Components, physics.Component):
		p.paintAnchored(f, f.Ends[0], false)
	default:
		p.paintFromLeft(f, feet.Sub(image.Pt(tilePixels/2, 0)), false) // its position is in its leftmost tile
	}
}

func middlePixel(at world.Point) image.Point { return image.Pt(pixelAt(at.Centre())) }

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
		p.paintBadge(f, m, corner)
	}
}

// paintCloseSpan draws a span as far as it has swung up. While it lies flat, its tiles show it.
func (p *Painter) paintCloseSpan(f *view.Figure) {
	if f.Raised == 0 {
		return
	}
	hinge := image.Pt(f.Ends[0].X*tilePixels+tilePixels/2, f.Ends[0].Y*tilePixels)
	sine, cosine := math.Sincos(float64(f.Raised) / float64(fixed.One) * math.Pi / 2)
	length := float64((f.Ends[1].X - f.Ends[0].X) * tilePixels)
	tip := hinge
	for reach := 1.0; reach <= math.Abs(length)+1; reach++ {
		next := hinge.Add(image.Pt(int(math.Round(math.Copysign(reach, length)*cosine)), -int(math.Round(reach*sine))))
		if p.frame.isSolid(tileOfPixel(next.X, next.Y)) {
			break
		}
		tip = next
	}
	ink := p.styles.kinds[f.Kind.Index].ink
	underside := image.Pt(-int(math.Copysign(1, length)), 0)
	if sine < cosine {
		underside = image.Pt(0, 1)
	}
	p.paintCord(hinge.Add(underside), tip.Add(underside), ink.Scale(0.65))
	p.paintCord(hinge, tip, ink)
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

// paintCloseDrive draws the pipe from a worked machine to its far end. A pulse runs along that while it is worked.
func (p *Painter) paintCloseDrive(f *view.Figure) {
	ink := p.styles.kinds[f.Kind.Index].ink
	from, to := middlePixel(f.Ends[0]), middlePixel(f.Ends[1]).Sub(image.Pt(0, 1))
	p.paintCord(from, to, ink.Scale(0.7))
	if f.Working {
		const pulseTicks = 8
		along := to.Sub(from).Mul(p.frame.Tick % pulseTicks).Div(pulseTicks)
		p.paintDot(p.dotAt(from.Add(along)), 'o', warmWhite, false)
	}
	for x := -1; x <= 1; x++ {
		p.paintDot(p.dotAt(to).Add(image.Pt(x, 0)), `\v/`[x+1], ink, false)
	}
}
