package mapview

import (
	"image"

	"colony/world"
)

// Zoom is how much of the world a cell shows.
type Zoom int8

// The zooms, nearest first. The zero Zoom is Near.
const (
	Close Zoom = iota - 1 // four cells by two to a tile
	Near                  // two cells to a tile
	Far                   // one cell to a tile
	Whole                 // the world, with a square of tiles in each half of a cell
)

// Lens converts between tiles and cells, at one zoom.
type Lens struct {
	Zoom   Zoom
	Stride int // at Whole, the tiles across a cell
}

// Fit returns the lens for a window whose size is given in cells.
func (z Zoom) Fit(window image.Point, bounds world.Rect) Lens {
	needed := func(tiles, pixels int) int { return (tiles + pixels - 1) / max(pixels, 1) }
	return Lens{z, max(1, needed(bounds.Width(), window.X), needed(bounds.Height(), 2*window.Y))}
}

// Tiles returns how many whole tiles a run of cells covers.
func (l Lens) Tiles(cells image.Point) world.Point {
	switch l.Zoom {
	case Close:
		return world.Pt(cells.X/CloseWidth, cells.Y/CloseHeight)
	case Near:
		return world.Pt(cells.X/TileWidth, cells.Y)
	case Far:
		return world.Pt(cells.X, cells.Y)
	default:
		return world.Pt(cells.X*l.Stride, cells.Y*2*l.Stride)
	}
}

// Step returns the smallest move, in tiles, that reaches another cell.
func (l Lens) Step() world.Point {
	step := l.Tiles(image.Pt(1, 1))
	return world.Pt(max(step.X, 1), max(step.Y, 1))
}
