package world

import (
	"slices"
)

// Bounds returns the whole map.
func (w *World) Bounds() Rect { return Rect{Max: Point{w.ground.Width - 1, w.ground.Height - 1}} }

// Contains reports whether p is on the map.
func (w *World) Contains(p Point) bool {
	return uint(p.X) < uint(w.ground.Width) && uint(p.Y) < uint(w.ground.Height)
}

// Cells counts the map's tiles.
func (w *World) Cells() int { return len(w.ground.Tiles) }

// Cell numbers the map's tiles in reading order, for tables by tile.
func (w *World) Cell(p Point) int { return p.Y*w.ground.Width + p.X }

// PointOf is the inverse of Cell.
func (w *World) PointOf(cell int) Point { return Point{cell % w.ground.Width, cell / w.ground.Width} }

// Air returns the kind of tile that is left when another goes.
func (w *World) Air() *Tile { return w.air }

// Tile returns what is truly at p. The outside of the map is bedrock.
func (w *World) Tile(p Point) *Tile {
	if !w.Contains(p) {
		return w.outside
	}
	return w.catalog.tiles[w.ground.Tiles[w.Cell(p)]]
}

// Shape returns the true shape at p.
func (w *World) Shape(p Point) Shape {
	if !w.Contains(p) {
		return Solid
	}
	return w.shapes[w.Cell(p)]
}

// shapeOf works out what Shape returns for a cell.
func (w *World) shapeOf(cell int) Shape {
	return w.catalog.tiles[w.ground.Tiles[cell]].Shape | w.fills[cell].shape
}

// reshape must follow every change to a cell's tile, or to the shape of its fluid.
func (w *World) reshape(cell int) { w.shapes[cell] = w.shapeOf(cell) }

// Back returns the wall that shows behind p, or air under the open sky.
func (w *World) Back(p Point) *Tile {
	if !w.Contains(p) {
		return w.outside
	}
	return w.catalog.tiles[w.ground.Backs[w.Cell(p)]]
}

// SetTile changes the tile at p, which must be on the map. The fluid there stays
// unless the tile is Watertight. A fluid stands for air that is full of it.
func (w *World) SetTile(p Point, tile *Tile) {
	w.replace(p, tile)
	w.announceFills()
}

func (w *World) replace(p Point, tile *Tile) {
	if tile.Fluid != nil {
		w.conjure(p, Fill{tile, FullLevel})
		tile = w.air
	} else if tile.Shape.Has(Watertight) {
		w.conjure(p, Fill{})
	}
	old := w.Tile(p)
	if old == tile {
		return
	}
	if old.grown != nil {
		w.growing = slices.DeleteFunc(w.growing, func(s sprout) bool { return s.at == p })
	}
	w.ground.Tiles[w.Cell(p)] = tile.ID
	w.reshape(w.Cell(p))
	if !w.Seen(p) && old.Solid && !tile.Solid {
		w.hollows.add(p, 1)
	} else if !w.Seen(p) && !old.Solid && tile.Solid {
		w.hollows.add(p, -1)
	}
	w.plant(p)
	w.stirAround(p)
	if old.Shape != tile.Shape {
		w.noteChange(p)
	}
	w.Emit(Event{Kind: TileChanged, At: p})
	if tile.Solid {
		w.revealIfBare(p)
		return
	}
	if w.Seen(p) {
		w.revealWalls(p)
	}
	if w.Tile(p.Above()).NeedsFloor {
		w.replace(p.Above(), w.air)
	}
}
