package mapview

import (
	"cmp"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

var (
	liveWireColor = canvas.Hex(0xffe080)
	deadWireColor = canvas.Hex(0x8fa8c8)

	liveWireSign     = Sign{"═", "=", liveWireColor, "a wire that is on"}
	deadWireSign     = Sign{"╌", "-", deadWireColor, "a wire that is off"}
	invertedWireSign = Sign{"¬", "n", neutralColor, "an inverted wire"}
	wireEndSign      = Sign{"▸", ">", neutralColor, "toward its target"}
)

// paintWires draws over the ground, and under whatever else is to be read.
func (p *Painter) paintWires() {
	for _, wire := range p.frame.Wires {
		p.paintWire(wire)
	}
}

// paintWire runs along the source's row, and then up or down the target's column.
func (p *Painter) paintWire(wire view.Wire) {
	ink := deadWireColor
	across, upright := p.display.pick("╌", "-"), p.display.pick("╎", ":")
	if wire.On {
		ink = liveWireColor
		across, upright = p.display.pick("═", "="), p.display.pick("║", "I")
	}
	corner := world.Pt(wire.To.X, wire.From.Y)
	for at := range world.Span(wire.From, corner).Clip(p.frame.View).Points() {
		if at != wire.From && at != corner {
			p.paintWireTile(at, across, across, ink)
		}
	}
	for at := range world.Span(corner, wire.To).Clip(p.frame.View).Points() {
		if at != corner && at != wire.To {
			p.paintWireTile(at, upright, "", ink)
		}
	}
	if corner != wire.From && corner != wire.To && p.frame.View.Contains(corner) {
		p.paintWireBend(wire, corner, across, ink)
	}
	p.paintWireEnd(wire, ink)
}

// paintWireBend joins the row to the column, which runs in the left cells of its tiles.
func (p *Painter) paintWireBend(wire view.Wire, corner world.Point, across string, ink canvas.Color) {
	fromLeft, fromRight := "╮╯", "╭╰"
	if wire.On {
		fromLeft, fromRight = "╗╝", "╔╚"
	}
	bends, beside := fromRight, across
	if wire.From.X < corner.X {
		bends, beside = fromLeft, ""
	}
	downAndUp := splitGlyphs(p.display.pick(bends, "++"))
	if wire.To.Y > corner.Y {
		p.paintWireTile(corner, downAndUp[0], beside, ink)
	} else {
		p.paintWireTile(corner, downAndUp[1], beside, ink)
	}
}

// paintWireEnd puts an arrow in the last tile before the target, or behind the source if the two touch.
func (p *Painter) paintWireEnd(wire view.Wire, ink canvas.Color) {
	step := world.Pt(0, cmp.Compare(wire.To.Y, wire.From.Y))
	if step.Y == 0 {
		step.X = cmp.Compare(wire.To.X, wire.From.X)
	}
	if step == (world.Point{}) {
		return // a wire in hand that has not left its source
	}
	beside := ""
	if wire.Inverted {
		beside = invertedWireSign.Glyph(p.display)
	}
	last := wire.To.Shift(-step.X, -step.Y)
	if last == wire.From {
		last = last.Shift(-step.X, -step.Y)
	}
	if p.frame.View.Contains(last) {
		p.paintWireTile(last, p.display.arrow(step, solidArrows), beside, ink)
	}
}

func (p *Painter) paintWireTile(at world.Point, left, right string, ink canvas.Color) {
	for side, c := range p.picture.tile(at) {
		if glyph := [...]string{left, right}[side]; glyph != "" && c.vacant() {
			c.decorate(glyph, ink)
			c.attributes = tcell.AttrBold
		}
	}
}
