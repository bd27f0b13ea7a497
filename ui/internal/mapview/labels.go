package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// paintLabels names the creatures that have a name, and buildings more than one tile wide.
func (p *Painter) paintLabels() {
	if !p.frame.Names {
		return
	}
	for i := range p.frame.Scene.Figures {
		switch f := &p.frame.Scene.Figures[i]; {
		case f.Name != "":
			body, _ := p.columnsOf(f)
			back, _ := p.styles.kinds[f.Kind.Index].backgroundFor(f)
			p.paintLabel(f.Name, body, feetTile(f.Pos).Y-f.Tiles.Height(), neutralColor, back.Scale(0.5))
		case f.Kind.Class == world.Building && f.Kind.Size.X > 1:
			middle := leftColumn(f.Pos, TileWidth) + f.Kind.Size.X - 1
			p.paintLabel(f.Kind.Label, middle, f.Tiles.Min.Y-1, smokeColor, unseenRock)
		}
	}
}

// paintLabel draws a whole name in vacant cells of a row, as nearly centred on a column as it can.
// If the name cannot both cover that column and stay in the picture, it is left out.
func (p *Painter) paintLabel(name string, middle, row int, ink, back canvas.Color) (shown bool) {
	glyphs := splitGlyphs(name)
	centred := middle - (len(glyphs)-1)/2
	for try := range len(glyphs) + 1 {
		column := centred + try/2
		if try%2 == 1 {
			column = centred - (try+1)/2
		}
		covers := column <= middle && middle < column+len(glyphs)
		inside := column >= p.picture.left && column+len(glyphs) <= p.picture.left+p.picture.width
		if !covers || !inside || !p.picture.vacant(column-1, row, len(glyphs)+2) {
			continue
		}
		for i, glyph := range glyphs {
			c := p.picture.at(column+i, row)
			c.tint(back, 0.85)
			c.write(glyph, ink, tcell.AttrNone)
		}
		return true
	}
	return false
}
