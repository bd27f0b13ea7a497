package mapview

import (
	"image"

	"colony/internal/sim/view"
	"colony/world"
)

// Frame is everything that one picture of the map shows.
type Frame struct {
	Scene    view.Scene   // the view, grown by Margin
	Minimap  view.Minimap // in place of Scene, when the lens shows the whole world
	Lens     Lens
	View     world.Rect // the tiles on the screen
	Bounds   world.Rect // of the world
	Horizon  int        // the row where distant hills stand
	Tick     int
	Floodlit bool // brighter ambient light, for a scenario with no lamps
	Names    bool // label creatures and workshops

	// Only the close view uses these.
	Offset   image.Point // the cells of View that are left of the canvas, and above it
	TickLeft float32     // the fraction of the last tick's motion that is yet to be shown
	Followed world.ID    // the creature that the cursor moves with, if any
	Led      bool        // that creature is being led

	Cursor       world.Point
	Selection    *Selection
	Spills       []world.Spill // of the order that is in hand, or of what is under the cursor
	Destinations []Destination
	Captions     []Caption
	Pointers     []Pointer
	Wires        []view.Wire
	Rooms        []view.Room
	Overlay      Overlay
	DebugScene   view.DebugScene
	Access       map[world.Point]view.Access
}

// Selection is the preview of an order that has not been given yet.
type Selection struct {
	Area    world.Rect
	Verb    string
	NoMarks bool        // the order leaves nothing on its tiles
	Ghost   *world.Look // what it builds, if anything
	Whole   bool        // the ghost is one building that fills the area, though Tiles has only its corner
	Tiles   []view.PreviewTile
	Falls   []world.Point // what it would bring down
	Spills  []world.Spill // where it would let fluid go
	Wires   []view.Wire   // to show while it is in hand
	Plan    *PlanGhost    // if set, it is drawn in place of the tiles
}

func isOpenSky(c *view.Cell) bool { return c.Tile != nil && !c.Tile.Solid && c.Back == nil }

// isSky reports whether a tile shows open sky. Above the world, that follows the top row.
func (f *Frame) isSky(at world.Point) bool {
	at.Y = max(at.Y, f.Bounds.Min.Y)
	return f.Scene.Area.Contains(at) && isOpenSky(f.Scene.At(at))
}

// isSolid counts unseen tiles, and those off the map that are not sky, as solid.
func (f *Frame) isSolid(at world.Point) bool {
	if tile := f.tileAt(at); tile != nil {
		return tile.Solid
	}
	return !f.isSky(at)
}

// tileAt returns nil for a tile that is unseen or outside the scene.
func (f *Frame) tileAt(at world.Point) *world.Tile {
	if !f.Scene.Area.Contains(at) {
		return nil
	}
	return f.Scene.At(at).Tile
}

func (f *Frame) fillAt(at world.Point) world.Fill {
	if !f.Scene.Area.Contains(at) {
		return world.Fill{}
	}
	return f.Scene.At(at).Fill
}

// shownLevel returns how high a tile's fluid is drawn. With more fluid above it, the
// tile is drawn full, so that a falling stream does not look like a stack of slivers.
func (f *Frame) shownLevel(at world.Point) int {
	if f.fillAt(at.Above()).Level > 0 {
		return world.FullLevel
	}
	return f.fillAt(at).Level
}
