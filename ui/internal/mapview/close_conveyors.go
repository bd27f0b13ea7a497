package mapview

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world/fixed"
)

// The parts of conveyors, in pixels: # is lit, + is in shade, o is iron and w is a wheel.
var (
	railPixels   = []string{"o+o+"}
	troughPixels = []string{"#  +", "#  +", "#  +", "+  +"}
	chainPixels  = []string{" o  ", "  o ", " o  ", "  o "}
	outletPixels = []string{"#  +", "#  +", "+  +", "    "}
	carPixels    = []string{"#    #", "#++++#", "######", " w  w "}
)

// paintCloseTracks draws what lies between the ends of each conveyor, and its outlet.
func (p *Painter) paintCloseTracks() {
	for i := range p.frame.Scene.Conveyors {
		c := &p.frame.Scene.Conveyors[i]
		pixels := railPixels
		if upright := c.Ends[0].X == c.Ends[1].X; upright && c.Ends[0].Y < c.Ends[1].Y && c.Spec.Car == nil && !c.Spec.BothWays {
			pixels = troughPixels
		} else if upright {
			pixels = chainPixels
		}
		track := p.partGlyphs(c, c.Spec.Track)
		for _, at := range c.Track {
			if c.Spec.Track != nil && p.shows(at) && !p.frame.tileAt(at).Solid {
				p.paintClosePart(at.X*tilePixels+2, (at.Y+1)*tilePixels, pixels, &track)
			}
		}
		if at := c.Ends[1]; p.shows(at) && c.Spec.Outlet != nil {
			outlet := p.partGlyphs(c, c.Spec.Outlet)
			p.paintClosePart(at.X*tilePixels+2, (at.Y+1)*tilePixels, outletPixels, &outlet)
		}
	}
}

// paintClosePart stands a part of a conveyor on a point. A display with no pixels gets its glyphs.
func (p *Painter) paintClosePart(middle, bottom int, pixels []string, s *glyphGrid) {
	light := p.light.forFigures(tileOfPixel(middle, bottom-1))
	if !p.display.hasPixels() {
		for row := (bottom - len(pixels)) >> 1; row <= (bottom-1)>>1; row++ {
			for across := range CloseWidth {
				if glyph := s.tileOf(0, 0)[across/2]; glyph != " " {
					p.picture.at(middle-2+across, row).decorate(glyph, s.ink)
				}
			}
		}
		return
	}
	colors := map[rune]canvas.Color{'#': s.ink, '+': s.ink.Scale(0.65), 'o': neutralColor.Scale(0.55), 'w': neutralColor}
	for down, row := range pixels {
		for across, letter := range row {
			if letter != ' ' {
				p.picture.setPixel(middle-len(row)/2+across, bottom-len(pixels)+down, colors[letter].Lit(light))
			}
		}
	}
}

// paintCloseCargo draws the goods and the cars of conveyors, and a sign on each that cannot run.
func (p *Painter) paintCloseCargo() {
	for i := range p.frame.Scene.Conveyors {
		c := &p.frame.Scene.Conveyors[i]
		if c.Spec.Car != nil && p.shows(feetTile(c.Car)) {
			car := p.partGlyphs(c, c.Spec.Car)
			x, y := pixelAt(p.smoothed(mover{id: c.ID, car: true}, c.Car))
			p.paintClosePart(x, y, carPixels, &car)
		}
		for _, cargo := range slices.Backward(c.Cargo) {
			if p.shows(feetTile(cargo.Pos)) {
				p.paintCloseParcel(c, cargo)
			}
		}
		if at := c.Ends[0]; c.Stopped && p.shows(at) {
			p.picture.closeTile(at)[CloseWidth-1].write(p.display.pick("×", "x"), markColor, tcell.AttrBold)
		}
	}
}

func (p *Painter) paintCloseParcel(c *view.Conveyor, cargo view.Cargo) {
	pos := p.smoothed(mover{id: cargo.ID}, cargo.Pos)
	if cargo.Riding && c.Spec.Car != nil {
		pos.Y -= fixed.Ratio(len(carPixels)-1, tilePixels) // it rides between the sides
	}
	stack := view.Figure{Kind: cargo.Kind, Posture: view.Posture{Pose: view.Stand}}
	if cargo.Count > 1 {
		stack.Pose = view.Pile
	}
	p.paintCentred(&stack, image.Pt(pixelAt(pos)))
}
