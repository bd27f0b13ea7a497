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

// paintLabel draws a name in vacant cells of a row, as nearly centred on a column as
// it can. If the name cannot cover that column, it is left out.
func (p *Painter) paintLabel(name string, middle, row int, ink, back canvas.Color) (shown bool) {
	const maxWidth = 10
	glyphs := splitGlyphs(name)
	glyphs = glyphs[:min(len(glyphs), maxWidth)]
	centred := middle - (len(glyphs)-1)/2
	for _, shift := range [...]int{0, -1, 1, -2, 2, -3, 3} {
		column := centred + shift
		if column > middle || column+len(glyphs) <= middle || !p.picture.vacant(column-1, row, len(glyphs)+2) {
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
