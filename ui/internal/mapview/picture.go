package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// picture is a frame being composed. It is addressed in the world's own terms:
// by column, of which a tile has two, and by the tile's row.
type picture struct {
	left, top     int
	width, height int
	cells         []cell
	outside       cell // takes whatever is drawn off the edge
}

type cell struct {
	pixels     [2]canvas.Color // upper and lower
	glyph      string          // if empty, the pixels show
	ink        canvas.Color
	attributes tcell.AttrMask
	texture    bool // the glyph means nothing, and gives way to anything
	rank       rank
}

// covered stands in the cell that the right half of a wide glyph takes.
const covered = "\x00"

func (p *picture) reset(view world.Rect) {
	p.resize(view.Min.X*TileWidth, view.Min.Y, view.Width()*TileWidth, view.Height())
}

func (p *picture) resize(left, top, width, height int) {
	p.left, p.top, p.width, p.height = left, top, width, height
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

// vacant reports whether nothing in a run of cells has a meaning.
func (p *picture) vacant(column, row, width int) bool {
	for i := range width {
		if c := p.at(column+i, row); c != &p.outside && !c.vacant() {
			return false
		}
	}
	return true
}

func (c *cell) write(glyph string, ink canvas.Color, attributes tcell.AttrMask) {
	c.glyph, c.ink, c.attributes, c.texture, c.rank = glyph, ink, attributes, false, ordinary
}

func (c *cell) decorate(glyph string, ink canvas.Color) {
	c.glyph, c.ink, c.texture = glyph, ink, true
}

func (c *cell) vacant() bool { return c.glyph == "" || c.texture }

func (c *cell) tint(toward canvas.Color, share float32) {
	c.pixels = [2]canvas.Color{c.pixels[0].Mix(toward, share), c.pixels[1].Mix(toward, share)}
}

func (c *cell) back() canvas.Color { return c.pixels[0].Mix(c.pixels[1], 0.5) }

func (p *picture) show(onto canvas.Canvas, display Display) {
	for y := range p.height {
		for x := range p.width {
			glyph, style := p.cells[y*p.width+x].resolve(display)
			onto.Put(x, y, glyph, style)
		}
	}
}

func (c *cell) resolve(display Display) (glyph string, style tcell.Style) {
	upper, lower := c.pixels[0].Terminal(), c.pixels[1].Terminal()
	switch {
	case c.glyph == covered:
		return "", style.Background(c.back().Terminal())
	case c.glyph != "":
		return c.glyph, style.Foreground(c.ink.Terminal()).Background(c.back().Terminal()).Attributes(c.attributes)
	case upper == lower || display.ASCII || !display.Shaded:
		return " ", style.Background(c.back().Terminal())
	default:
		return "▄", style.Foreground(lower).Background(upper)
	}
}
