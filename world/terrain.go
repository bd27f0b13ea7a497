package world

import (
	"cmp"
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

// Forbidden reports whether the colony is to keep out of p.
func (w *World) Forbidden(p Point) bool { return w.Contains(p) && w.forbidden[w.Cell(p)] }

// Forbid closes a tile of the map to the colony, or opens it again.
func (w *World) Forbid(p Point, forbidden bool) {
	if w.Forbidden(p) != forbidden {
		w.forbidden[w.Cell(p)] = forbidden
		w.noteChange(p)
	}
}

// Feed collects the places where the way has changed, in truth or as the
// colony knows it. It serves caches, and is not saved.
type Feed struct{ changed []Point }

// NewFeed returns a feed of all changes from now on.
func (w *World) NewFeed() *Feed {
	feed := &Feed{}
	w.feeds = append(w.feeds, feed)
	return feed
}

// Take empties the feed. The result is valid until the world next changes.
func (f *Feed) Take() []Point {
	changed := f.changed
	if len(changed) > 0 {
		f.changed = changed[:0]
	}
	return changed
}

func (w *World) noteChange(p Point) {
	for _, feed := range w.feeds {
		feed.changed = append(feed.changed, p)
	}
}

// sprout is a tile that is due to grow.
type sprout struct {
	due int
	at  Point
}

func (s sprout) compare(t sprout) int { return cmp.Or(s.due-t.due, s.at.Compare(t.at)) }

func (w *World) plant(p Point) {
	growth := w.Tile(p).Grows
	if growth == nil {
		return
	}
	wait := growth.After - growth.After/4 + w.DiceAt(p, "growth").Below(growth.After/2+1)
	s := sprout{w.tick + wait, p}
	i, _ := slices.BinarySearchFunc(w.growing, s, sprout.compare)
	w.growing = slices.Insert(w.growing, i, s)
}

func (w *World) grow() {
	for len(w.growing) > 0 && w.growing[0].due <= w.tick {
		p := w.growing[0].at
		w.growing = w.growing[1:]
		w.SetTile(p, w.Tile(p).grown)
	}
}
