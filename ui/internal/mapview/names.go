package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// paintNames labels creatures that have a name, and buildings wide enough to carry a sign.
func (p *Painter) paintNames() {
	if !p.frame.Names {
		return
	}
	for i := range p.frame.Scene.Figures {
		switch f := &p.frame.Scene.Figures[i]; {
		case f.Name != "":
			body, _ := p.columnsOf(f)
			back, _ := p.sprites[f.Kind.Index].backOf(f)
			p.paintName(f.Name, body, footing(f.Pos).Y-f.Tiles.Height(), steel, back.Scale(0.5))
		case f.Kind.Class == world.Building && f.Kind.Size.X > 1:
			p.paintName(f.Kind.Label, leftColumn(f.Pos, TileWidth)+f.Kind.Size.X-1, f.Tiles.Min.Y-1, smoke, unseenRock)
		}
	}
}

// paintName puts a name on a row, as near to centred on a column as hides nothing.
// It is left out sooner than set apart from its owner.
func (p *Painter) paintName(name string, middle, row int, ink, back canvas.Color) {
	const longest = 10
	glyphs := cells(name)
	glyphs = glyphs[:min(len(glyphs), longest)]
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
		return
	}
}
