package mapview

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/world"
	"colony/world/fixed"
)

// inStroke reports whether a machine that is being worked shows its other look in this frame.
func (p *Painter) inStroke(f *view.Figure) bool {
	const strokeTicks = 4
	return f.Working && p.frame.Tick/strokeTicks%2 == 0
}

// swingOf returns the angle by which a span is raised.
func swingOf(f *view.Figure) (sine, cosine float64) {
	const precision = 1000
	return math.Sincos(float64(f.Raised.Of(precision)) / precision * math.Pi / 2)
}

// paintSpan draws a building that reaches from its hinge to its far end, as far as it has swung up.
// While it lies flat, its tiles show it.
func (p *Painter) paintSpan(f *view.Figure, s *glyphGrid) {
	hinge, tip := f.Ends[0], f.Ends[1]
	if f.Raised > 0 {
		if !f.On { // its tiles are back before it has come down
			for at := range world.Span(hinge, tip).Points() {
				for _, c := range p.picture.tile(at) {
					c.glyph = ""
				}
			}
		}
		sine, cosine := swingOf(f)
		length := float64(tip.X - hinge.X)
		swung := hinge.Shift(int(math.Round(length*cosine)), -int(math.Round(math.Abs(length)*sine)))
		if swung.X == hinge.X {
			p.paintUpright(hinge, swung.Y, s)
		} else {
			p.paintLine(hinge, swung, s.ink)
		}
	}
	p.paintGlyphGrid(hinge.X*TileWidth, hinge, s)
}

// paintUpright draws a raised span, as far as the ceiling.
func (p *Painter) paintUpright(hinge world.Point, top int, s *glyphGrid) {
	glyphs := splitGlyphs(p.display.pick("║", "|"))
	for at := hinge.Above(); at.Y >= top && !p.frame.isSolid(at); at = at.Above() {
		p.paintLitGlyphs(at.X*TileWidth, at, glyphs, s.ink, tcell.AttrNone)
	}
}

// paintDrive draws a worked machine with two ends: itself at the first, and a line to an arrow
// at the second. A pulse runs along that while it is worked.
func (p *Painter) paintDrive(f *view.Figure, s *glyphGrid) {
	from, to := f.Ends[0], f.Ends[1]
	p.paintLine(from, to, s.ink.Scale(0.85))
	if f.Working {
		const pulseTicks = 8
		along := fixed.Ratio(p.frame.Tick%pulseTicks, pulseTicks)
		c := p.picture.at(from.X*TileWidth+along.Of((to.X-from.X)*TileWidth), from.Y+along.Of(to.Y-from.Y))
		c.write(p.display.pick("•", "o"), s.ink, tcell.AttrBold)
	}
	p.paintGlyphGrid(from.X*TileWidth, from, s)
	p.paintLitGlyphs(to.X*TileWidth, to, splitGlyphs(p.display.pick("▾", "v")), s.ink, tcell.AttrNone)
}

// paintThrows shows each spring that has someone in the air as stretched, with a streak under the creature.
func (p *Painter) paintThrows() {
	for _, throw := range p.frame.Scene.Throws {
		if tile := p.frame.tileAt(throw.From); tile != nil && p.frame.View.Contains(throw.From) {
			stretched := splitGlyphs(p.display.pick("§↑", "S^"))
			p.picture.write(throw.From.X*TileWidth, throw.From.Y, stretched, p.styles.tiles[tile.ID].ink, tcell.AttrBold)
		}
		for i := range p.frame.Scene.Figures {
			f := &p.frame.Scene.Figures[i]
			if under := feetTile(f.Pos).Below(); f.ID == throw.Who && p.frame.View.Contains(under) {
				column, _ := p.columnsOf(f)
				if c := p.picture.at(column, under.Y); c.vacant() && !p.frame.isSolid(under) {
					c.write(p.display.pick("¦", ":"), warmWhite, tcell.AttrBold)
				}
			}
		}
	}
}
