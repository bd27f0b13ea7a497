package mapview

import (
	"image"

	"github.com/rivo/uniseg"

	"colony/ui/internal/canvas"
	"colony/world"
)

// Zoom is how much of the world a cell shows.
type Zoom uint8

// The zooms, nearest first.
const (
	Near  Zoom = iota // two cells to a tile
	Far               // one cell to a tile
	Whole             // the world, with a square of tiles in each half of a cell
)

// Lens converts between tiles and cells, at one zoom.
type Lens struct {
	Zoom   Zoom
	Stride int // at Whole, the tiles across a cell
}

// Fit returns the lens for a window of so many cells.
func (z Zoom) Fit(window image.Point, bounds world.Rect) Lens {
	needed := func(tiles, pixels int) int { return (tiles + pixels - 1) / max(pixels, 1) }
	return Lens{z, max(1, needed(bounds.Width(), window.X), needed(bounds.Height(), 2*window.Y))}
}

// Tiles returns how many whole tiles a run of cells covers.
func (l Lens) Tiles(cells image.Point) world.Point {
	switch l.Zoom {
	case Near:
		return world.Pt(cells.X/TileWidth, cells.Y)
	case Far:
		return world.Pt(cells.X, cells.Y)
	default:
		return world.Pt(cells.X*l.Stride, cells.Y*2*l.Stride)
	}
}

// Step is the least move that changes which cell a tile is in.
func (l Lens) Step() world.Point {
	step := l.Tiles(image.Pt(1, 1))
	return world.Pt(max(step.X, 1), step.Y)
}

// fold halves the picture's width. Of a tile's two cells it keeps the one that
// says more, so every sign of the near view has its place in the far one.
func (p *picture) fold() {
	for i := range len(p.cells) / TileWidth {
		kept, other := p.cells[i*TileWidth], p.cells[i*TileWidth+1]
		if other.weight() > kept.weight() {
			kept, other = other, kept
		}
		if kept.vacant() {
			kept.pixels = [2]canvas.Color{kept.pixels[0].Mix(other.pixels[0], 0.5), kept.pixels[1].Mix(other.pixels[1], 0.5)}
		}
		p.cells[i] = kept.narrowed()
	}
	p.cells, p.left, p.width = p.cells[:len(p.cells)/TileWidth], p.left/TileWidth, p.width/TileWidth
}

// rank is a glyph's claim on a cell that others want too.
type rank uint8

const (
	ordinary rank = iota
	warning
	stranger
	foe
	colonist
)

func (c *cell) weight() int {
	switch {
	case c.glyph == "" || c.glyph == " " || c.glyph == covered:
		return 0
	case c.texture:
		return 1
	default:
		return 2 + int(c.rank)
	}
}

// narrowed stands in for a glyph that is too wide for one cell.
func (c cell) narrowed() cell {
	const firstWide = "\u1100"
	if c.glyph == covered || c.glyph >= firstWide && uniseg.StringWidth(c.glyph) > 1 {
		c.glyph = "*"
	}
	return c
}
