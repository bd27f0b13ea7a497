package world

// Bounds returns the whole map.
func (w *World) Bounds() Rect { return Rect{Max: Point{w.ground.Width - 1, w.ground.Height - 1}} }

// Contains reports whether p is on the map.
func (w *World) Contains(p Point) bool {
	return uint(p.X) < uint(w.ground.Width) && uint(p.Y) < uint(w.ground.Height)
}

// Cells counts the map's tiles.
func (w *World) Cells() int { return len(w.ground.Tiles) }

// Cell returns the index of p, counting row by row from the top left. Use it for
// slices with an element for each tile. p must be on the map.
func (w *World) Cell(p Point) int { return p.Y*w.ground.Width + p.X }

// PointOf is the inverse of Cell.
func (w *World) PointOf(cell int) Point { return Point{cell % w.ground.Width, cell / w.ground.Width} }

// Air returns the kind of tile that replaces one that is removed.
func (w *World) Air() *Tile { return w.air }

// Tile returns the tile at p, seen or not. The outside of the map is bedrock.
func (w *World) Tile(p Point) *Tile {
	if !w.Contains(p) {
		return w.outside
	}
	return w.catalog.tiles[w.ground.Tiles[w.Cell(p)]]
}

// Shape returns the shape of the tile and the fluid at p, seen or not.
func (w *World) Shape(p Point) Shape {
	if !w.Contains(p) {
		return Solid
	}
	return w.shapes[w.Cell(p)]
}

// computeShape returns the value that w.shapes caches for a cell.
func (w *World) computeShape(cell int) Shape {
	return w.catalog.tiles[w.ground.Tiles[cell]].Shape | w.fluids.cells[cell].shape
}

// updateShape must follow every change to a cell's tile, or to the shape of its fluid.
func (w *World) updateShape(cell int) {
	shape := w.computeShape(cell)
	if shape.Has(Solid) != w.shapes[cell].Has(Solid) {
		w.solidChanges++
	}
	w.shapes[cell] = shape
}

// Back returns the wall that shows behind p, or air under the open sky.
func (w *World) Back(p Point) *Tile {
	if !w.Contains(p) {
		return w.outside
	}
	return w.catalog.tiles[w.ground.Backs[w.Cell(p)]]
}

// SetBack changes the wall behind p, which must be on the map.
func (w *World) SetBack(p Point, tile *Tile) {
	w.ground.Backs[w.Cell(p)] = tile.ID
	w.Emit(Event{Kind: TileChanged, At: p})
}

// SetTile changes the tile at p, which must be on the map. Fluid there stays
// unless the new tile is Watertight. If tile is a fluid, p becomes air full of it.
func (w *World) SetTile(p Point, tile *Tile) {
	w.replaceTile(p, tile)
	w.publishFillChanges()
}

// replaceTile is SetTile, except that the caller must call publishFillChanges.
func (w *World) replaceTile(p Point, tile *Tile) {
	if tile.Fluid != nil {
		w.replaceFill(p, Fill{tile, FullLevel})
		tile = w.air
	} else if tile.Shape.Has(Watertight) {
		w.replaceFill(p, Fill{})
	}
	old := w.Tile(p)
	if old == tile {
		return
	}
	if old.growsInto != nil {
		w.growthQueue.cancel(p)
	}
	if old.seepFluid != nil {
		delete(w.seeped, w.Cell(p))
	}
	w.ground.Tiles[w.Cell(p)] = tile.ID
	w.updateShape(w.Cell(p))
	if !w.Seen(p) && old.Solid != tile.Solid {
		if tile.Solid {
			w.unseen.addOpen(p, -1)
		} else {
			w.unseen.addOpen(p, 1)
		}
	}
	w.scheduleGrowth(p)
	w.activateAround(p)
	if old.Shape != tile.Shape {
		w.notifyFeeds(p)
	}
	w.Emit(Event{Kind: TileChanged, At: p})
	if tile.Solid {
		w.revealIfExposed(p)
		return
	}
	if w.Seen(p) {
		w.revealWalls(p)
	}
	if above := w.Tile(p.Above()); above.NeedsFloor {
		w.Emit(Event{Kind: Undermined, At: p.Above(), Word: above.Name})
		w.replaceTile(p.Above(), w.air)
	}
}
