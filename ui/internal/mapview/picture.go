package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// picture is a frame being composed. It is addressed in world coordinates: by
// column, of which a tile has two, and by the tile's row.
type picture struct {
	left, top     int
	width, height int
	cells         []cell
	outside       cell // absorbs whatever is drawn beyond the edges
}

func (p *picture) reset(area world.Rect) {
	p.resize(area.Min.X*TileWidth, area.Min.Y, area.Width()*TileWidth, area.Height())
}

func (p *picture) resize(left, top, width, height int) {
	p.left, p.top = left, top
	p.width, p.height = width, height
	p.cells = append(p.cells[:0], make([]cell, p.width*p.height)...)
}

func (p *picture) at(column, row int) *cell {
	x, y := column-p.left, row-p.top
	if x < 0 || x >= p.width || y < 0 || y >= p.height {
		return &p.outside
	}
	return &p.cells[y*p.width+x]
}

func (p *picture) tile(at world.Point) [TileWidth]*cell {
	return [...]*cell{p.at(at.X*TileWidth, at.Y), p.at(at.X*TileWidth+1, at.Y)}
}

// write draws glyphs from a column on. Spaces let what is behind show through.
func (p *picture) write(column, row int, glyphs []string, ink canvas.Color, attributes tcell.AttrMask) {
	for i, glyph := range glyphs {
		if glyph != " " {
			p.at(column+i, row).write(glyph, ink, attributes)
		}
	}
}

// vacant reports whether every cell of a run is vacant or outside the picture.
func (p *picture) vacant(column, row, width int) bool {
	for i := range width {
		if c := p.at(column+i, row); c != &p.outside && !c.vacant() {
			return false
		}
	}
	return true
}

func (p *picture) show(onto canvas.Canvas, display Display) {
	for y := range p.height {
		for x := range p.width {
			glyph, style := p.cells[y*p.width+x].resolve(display)
			onto.Put(x, y, glyph, style)
		}
	}
}

// halveWidth turns the near view into the far one. Of each tile's two cells it keeps
// the more important, so that every sign can appear in both views.
func (p *picture) halveWidth() {
	for i := range len(p.cells) / TileWidth {
		kept, other := p.cells[i*TileWidth], p.cells[i*TileWidth+1]
		if other.importance() > kept.importance() {
			kept, other = other, kept
		}
		if kept.vacant() {
			kept.pixels[0] = kept.pixels[0].Mix(other.pixels[0], 0.5)
			kept.pixels[1] = kept.pixels[1].Mix(other.pixels[1], 0.5)
		}
		p.cells[i] = kept.narrowed()
	}
	p.cells = p.cells[:len(p.cells)/TileWidth]
	p.left /= TileWidth
	p.width /= TileWidth
}
