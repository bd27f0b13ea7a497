package mapview

import (
	"image"
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/physics"
	"colony/ui/internal/canvas"
	"colony/world"
)

// middlePixel returns a pixel next to the middle of a tile.
func middlePixel(at world.Point) image.Point {
	return image.Pt(at.X*tilePixels+tilePixels/2, at.Y*tilePixels+tilePixels/2)
}

// paintCloseLines draws what buildings run along or swing up. The figures go over it.
func (p *Painter) paintCloseLines() {
	for i := range p.frame.Scene.Figures {
		f := &p.frame.Scene.Figures[i]
		ink := p.styles.kinds[f.Kind.Index].ink
		switch {
		case len(f.Ends) != 2:
		case f.Span:
			p.paintCloseSpan(f, ink)
		case f.Worked:
			p.paintCloseDrive(f, ink)
		case slices.Contains(f.Kind.Components, physics.Component):
			p.paintThinLine(middlePixel(f.Ends[0]), middlePixel(f.Ends[1]), neutralColor.Scale(0.6))
		}
	}
}

// paintCloseRope runs from a creature's hand to the lip of the ledge that its hook is in. A hook
// that has just been thrown is still on its way there.
func (p *Painter) paintCloseRope(f *view.Figure, hand image.Point) {
	const toss = 3 // how many pixels the hook rises above a straight line
	if !p.display.hasPixels() {
		hand.Y *= 2
	}
	hook := middlePixel(*f.Hook).Add(image.Pt(1, 1))
	if hand.X < hook.X {
		hook.X -= tilePixels - 1
	}
	if thrownAt, seen := p.motion.thrownAt[f.ID]; seen {
		flown := clamp01((float32(p.frame.Tick-thrownAt+1) - p.frame.TickLeft) / throwTicks)
		way := hook.Sub(hand)
		hook = hand.Add(image.Pt(int(flown*float32(way.X)), int(flown*float32(way.Y)-4*toss*flown*(1-flown))))
	}
	p.paintThinLine(hand, hook, ropeColor)
	p.picture.setLetter(hook.X, hook.Y>>1, HookSign.Glyph(p.display), warmWhite, tcell.AttrBold)
}

// paintCloseSpan draws a span as far as it has swung up. While it lies flat, its tiles show it.
func (p *Painter) paintCloseSpan(f *view.Figure, ink canvas.Color) {
	if f.Raised == 0 {
		return
	}
	sine, cosine := swingOf(f)
	hinge := middlePixel(f.Ends[0]).Sub(image.Pt(0, 2))
	length := float64((f.Ends[1].X - f.Ends[0].X) * tilePixels)
	tip := hinge.Add(image.Pt(int(math.Round(length*cosine)), -int(math.Round(math.Abs(length)*sine))))
	if !p.display.hasPixels() {
		p.paintThinLine(hinge, tip, ink)
		return
	}
	for i, spot := range pointsBetween(hinge, tip) {
		if at := tileOfPixel(spot.X, spot.Y); at.Y != f.Ends[0].Y && p.frame.isSolid(at) {
			break
		}
		plank := ink.Lit(p.light.forFigures(f.Ends[0])).Scale(1 - 0.15*float32(i/2%2))
		p.picture.setPixel(spot.X, spot.Y, plank)
		p.picture.setPixel(spot.X-int(math.Round(sine)), spot.Y+int(math.Round(cosine)), plank.Scale(0.7))
	}
}

// paintCloseDrive draws a line from a worked machine to an arrow at its other end. A pulse runs along it while it is worked.
func (p *Painter) paintCloseDrive(f *view.Figure, ink canvas.Color) {
	const pulseTicks = 8
	from, to := middlePixel(f.Ends[0]), middlePixel(f.Ends[1])
	p.paintThinLine(from, to, ink.Scale(0.85))
	if f.Working {
		pulse := from.Add(to.Sub(from).Mul(p.frame.Tick % pulseTicks).Div(pulseTicks))
		p.picture.setLetter(pulse.X, pulse.Y>>1, p.display.pick("•", "o"), ink, tcell.AttrBold)
	}
	p.picture.setLetter(to.X, to.Y>>1, p.display.pick("▾", "v"), ink, tcell.AttrBold)
}

// paintThinLine joins two pixels in strokes, since a line of pixels would be as thick as a dwarf's leg.
// Each stroke suits the way that the line goes through its cell.
func (p *Painter) paintThinLine(from, to image.Point, ink canvas.Color) {
	if p.display.hasPixels() && from.X != to.X {
		p.paintDottedLine(from, to, ink)
		return
	}
	cells := pointsBetween(image.Pt(from.X, from.Y>>1), image.Pt(to.X, to.Y>>1))
	whole := cells[len(cells)-1].Sub(cells[0])
	for i, spot := range cells {
		step := whole
		if i+1 < len(cells) {
			step = cells[i+1].Sub(spot)
		}
		if step.Y == 0 && whole.X*whole.X <= 4*whole.Y*whole.Y && whole.Y != 0 {
			continue // one stroke to a row, or a steep line would look kinked
		}
		var glyph string
		switch {
		case step.Y == 0:
			glyph = p.display.pick("─", "-")
		case step.X == 0:
			glyph = p.display.pick("│", "|")
		case step.X*step.Y > 0:
			glyph = p.display.pick("╲", `\`)
		default:
			glyph = p.display.pick("╱", "/")
		}
		if c := p.picture.at(spot.X, spot.Y); c.vacant() {
			c.write(glyph, ink, tcell.AttrNone)
		}
	}
}

// paintDottedLine draws in Braille patterns, whose two by four dots to a cell can follow any slope.
func (p *Painter) paintDottedLine(from, to image.Point, ink canvas.Color) {
	const blankPattern = '\u2800'
	bits := [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	patterns := map[*cell]rune{}
	for _, dot := range pointsBetween(from.Mul(2), to.Mul(2)) {
		if c := p.picture.at(dot.X>>1, dot.Y>>2); c.vacant() {
			patterns[c] |= bits[dot.Y&3][dot.X&1]
		}
	}
	for c, pattern := range patterns {
		c.write(string(blankPattern+pattern), ink, tcell.AttrNone)
	}
}

// pointsBetween returns a straight line that is one point thick, with both of its ends.
func pointsBetween(from, to image.Point) (points []image.Point) {
	whole := to.Sub(from)
	steps := max(whole.X, -whole.X, whole.Y, -whole.Y)
	for i := range steps + 1 {
		along := func(length int) int { return int(math.Round(float64(length*i) / float64(max(steps, 1)))) }
		points = append(points, from.Add(image.Pt(along(whole.X), along(whole.Y))))
	}
	return points
}
