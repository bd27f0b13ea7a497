package plan

import (
	"slices"

	"colony/world"
)

// Layout is what a plan comes to in one game. All its names are in full.
type Layout struct {
	Area       world.Rect
	Open       []world.Point // the tiles to be open, apart from those that things of one end take up
	Things     []Thing
	Stockpiles []Stockpile
	Wires      []Wire
}

// Thing is a tile or a building to be built.
type Thing struct {
	Name    string
	Size    world.Point
	At      world.Point // its bottom left tile, or its first end
	HasEnds bool
	To      world.Point // its second end
}

// Footprint returns the tiles that it takes up at its first end.
func (t Thing) Footprint() world.Rect { return world.Span(t.At, t.At.Shift(t.Size.X-1, 1-t.Size.Y)) }

// Stockpile is one tile of a stockpile.
type Stockpile struct {
	At     world.Point
	Filter []string // sorted; if empty, it takes everything
}

// Wire joins two things, by their places in [Layout.Things].
type Wire struct {
	From, To int
	Inverted bool
}

// Placed returns the layout with its top left at a tile, mirrored left to right if flip is set.
func (l Layout) Placed(topLeft world.Point, flip bool) Layout {
	// move takes the left tile of something that is so wide.
	move := func(p world.Point, width int) world.Point {
		x := p.X - l.Area.Min.X
		if flip {
			x = l.Area.Width() - x - width
		}
		return topLeft.Shift(x, p.Y-l.Area.Min.Y)
	}
	placed := Layout{
		Area:  world.Span(topLeft, topLeft.Shift(l.Area.Width()-1, l.Area.Height()-1)),
		Wires: l.Wires,
	}
	for _, p := range l.Open {
		placed.Open = append(placed.Open, move(p, 1))
	}
	for _, t := range l.Things {
		switch {
		case t.HasEnds && t.To.X == t.At.X: // a wide machine still leads straight up or down
			t.To = move(t.To, t.Size.X)
		case t.HasEnds:
			t.To = move(t.To, 1)
		}
		t.At = move(t.At, t.Size.X)
		placed.Things = append(placed.Things, t)
	}
	for _, s := range l.Stockpiles {
		placed.Stockpiles = append(placed.Stockpiles, Stockpile{move(s.At, 1), s.Filter})
	}
	return placed
}

// Tiles counts the tiles that are open or built on.
func (l Layout) Tiles() int {
	count := len(l.Open)
	for _, t := range l.Things {
		if !t.HasEnds {
			count += t.Size.X * t.Size.Y
		}
	}
	return count
}

// thingsByTile says which thing a wire means by a tile. Where several share one, a building
// comes before a machine's first end, and that before a second. A built tile comes last.
func (l Layout) thingsByTile(isBuilding func(Thing) bool) map[world.Point]int {
	byTile := map[world.Point]int{}
	claim := func(tiles func(Thing) (world.Rect, bool)) {
		for i, t := range slices.Backward(l.Things) {
			if area, claims := tiles(t); claims {
				for p := range area.Points() {
					byTile[p] = i
				}
			}
		}
	}
	claim(func(t Thing) (world.Rect, bool) { return t.Footprint(), !isBuilding(t) })
	claim(func(t Thing) (world.Rect, bool) { return t.To.Around(0), t.HasEnds })
	claim(func(t Thing) (world.Rect, bool) { return t.Footprint(), t.HasEnds })
	claim(func(t Thing) (world.Rect, bool) { return t.Footprint(), !t.HasEnds && isBuilding(t) })
	return byTile
}
