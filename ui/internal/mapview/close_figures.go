package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/world"
)

// paintCloseFigures draws fixtures, plants other than trees, and figures.
func (p *Painter) paintCloseFigures() {
	for at := range p.frame.View.Points() {
		tile := p.frame.tileAt(at)
		if tile == nil {
			continue
		}
		if s := &p.styles.tiles[tile.ID]; s.mode == drawFixture || s.mode == drawPlant {
			p.paintCloseGlyphs(at.X*CloseWidth+CloseWidth/2, (at.Y+1)*CloseHeight-1, &s.sprite)
		}
	}
	for i := range p.frame.Scene.Figures {
		f := &p.frame.Scene.Figures[i]
		x, y := pixelAt(p.shownPos(f))
		if f.Kind.Class == world.Building && !f.Deck {
			x += (f.Kind.Size.X - 1) * tilePixels / 2
		}
		p.paintCloseGlyphs(x, (y-1)>>1, &p.styles.kinds[f.Kind.Index])
	}
}

func (p *Painter) paintCloseGlyphs(middle, bottom int, s *sprite) {
	for down, glyphs := range s.rows {
		for across, glyph := range glyphs {
			if glyph != " " {
				p.picture.setLetter(middle-len(glyphs)/2+across, bottom+1-len(s.rows)+down, glyph, s.ink, tcell.AttrBold)
			}
		}
	}
}
