package mapview

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// untinted is a cell of the signs before anything is drawn. One pixel is black and the other white,
// so that together they tell what any series of tints would do to any colour.
var untinted = [2]canvas.Color{{}, {R: 1, G: 1, B: 1}}

// paintSigns draws, as for the near view, whatever marks a tile and has no close form of its own.
func (p *Painter) paintSigns() {
	p.picture, p.signs = p.signs, p.picture
	p.picture.reset(p.frame.View)
	for i := range p.picture.cells {
		p.picture.cells[i].pixels = untinted
	}
	p.paintWind()
	p.paintZones()
	p.paintMarks()
	p.paintCaveIns()
	p.paintSelection()
	p.paintSpills()
	p.paintThrows()
	p.paintOverlay()
	p.picture, p.signs = p.signs, p.picture
}

// spreadTints gives each cell's tint in the signs to the four cells of the picture that it stands for.
func (p *Painter) spreadTints() {
	for i := range p.signs.cells {
		sign := &p.signs.cells[i]
		if sign.pixels == untinted {
			continue
		}
		added, kept := sign.pixels[0], sign.pixels[1].Add(sign.pixels[0].Scale(-1))
		column, row := 2*(p.signs.left+i%p.signs.width), 2*(p.signs.top+i/p.signs.width)
		for part := range 4 {
			c := p.picture.at(column+part%2, row+part/2)
			c.pixels = [2]canvas.Color{c.pixels[0].Lit(kept).Add(added), c.pixels[1].Lit(kept).Add(added)}
			if c.decorative && p.display.Shaded {
				c.ink = c.ink.Lit(kept).Add(added)
			}
		}
	}
}

// spreadGlyphs draws the two signs of each tile in the middle of its upper row, where they hide the
// least. Strokes that form a line or a hatching are repeated, so that they still join.
func (p *Painter) spreadGlyphs() {
	const floorStrokes, hatching = "▁_┈", "╱/"
	bodies := p.creatureCells()
	for at := range p.frame.View.Points() {
		for side, sign := range p.signs.tile(at) {
			if sign.glyph == "" {
				continue
			}
			column, row := at.X*CloseWidth+2*side, at.Y*CloseHeight
			for part := range 4 {
				spot := image.Pt(column+part%2, row+part/2)
				var shown bool
				switch {
				case sign.decorative && strings.Contains(floorStrokes, sign.glyph):
					shown = spot.Y > row
				case strings.Contains(hatching, sign.glyph):
					shown = (spot.X+spot.Y)&1 == 1
				default:
					shown = part == 1-side && sign.glyph != " "
				}
				p.spreadGlyph(sign, spot, shown, bodies)
			}
		}
	}
}

func (p *Painter) spreadGlyph(sign *cell, spot image.Point, shown bool, bodies []image.Rectangle) {
	c := p.picture.at(spot.X, spot.Y)
	switch {
	case c.figure && covers(bodies, spot):
	case shown && (c.vacant() || !sign.decorative):
		pixels := c.pixels
		*c = sign.narrowed()
		c.pixels = pixels
	case sign.attributes&tcell.AttrReverse != 0:
		p.reverseIfUnshaded(c)
	}
}

// creatureCells returns the cells that each creature's body is drawn in.
func (p *Painter) creatureCells() (bodies []image.Rectangle) {
	for i := range p.frame.Scene.Figures {
		if f := &p.frame.Scene.Figures[i]; f.Kind.Class == world.Creature && p.frame.View.Grow(1).Contains(feetTile(f.Pos)) {
			bodies = append(bodies, p.cellsOfBody(f))
		}
	}
	return bodies
}

func covers(areas []image.Rectangle, spot image.Point) bool {
	for _, area := range areas {
		if spot.In(area) {
			return true
		}
	}
	return false
}
