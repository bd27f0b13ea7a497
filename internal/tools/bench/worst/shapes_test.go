package worst

import "colony/world"

// shape lays out the areas of a case. The command is given once for each.
type shape struct {
	name  string
	areas func(from world.Point, scale int) []world.Rect
}

var scales = []int{1, 10}

var (
	wholeWorld = shape{"world", func(_ world.Point, scale int) []world.Rect {
		return []world.Rect{{Max: sizeAt(scale, defaultWorld, largeWorld).Shift(-1, -1)}}
	}}
	block = rectangle("block", world.Pt(22, 22), world.Pt(70, 70))

	// atHome is the tile that the colony stands on.
	atHome = shape{"home", func(from world.Point, _ int) []world.Rect { return []world.Rect{from.Shift(-2, -1).Around(0)} }}

	shapes = []shape{
		block,
		rectangle("row", world.Pt(25, 1), world.Pt(250, 1)),
		rectangle("column", world.Pt(1, 11), world.Pt(1, 110)),
		{"checkerboard", checkerboard},
		wholeWorld,
	}
)

func sizeAt(scale int, small, large world.Point) world.Point {
	if scale == 1 {
		return small
	}
	return large
}

// worldSize is that of the default world, unless the shape cannot grow within it.
func (s shape) worldSize(scale int) world.Point {
	if s.name == wholeWorld.name {
		return sizeAt(scale, defaultWorld, largeWorld)
	}
	return defaultWorld
}

func rectangle(name string, small, large world.Point) shape {
	return shape{name, func(from world.Point, scale int) []world.Rect {
		return []world.Rect{place(from, sizeAt(scale, small, large))}
	}}
}

// place returns an area of some size, moved as far as it must be to lie in the default world.
func place(from, size world.Point) world.Rect {
	from = world.Pt(min(from.X, defaultWorld.X-size.X), min(from.Y, defaultWorld.Y-size.Y))
	return world.Span(from, from.Shift(size.X-1, size.Y-1))
}

// checkerboard is 50 single tiles, or 500.
func checkerboard(from world.Point, scale int) (areas []world.Rect) {
	for p := range place(from, sizeAt(scale, world.Pt(10, 10), world.Pt(40, 25))).Points() {
		if (p.X+p.Y)%2 == 0 {
			areas = append(areas, p.Around(0))
		}
	}
	return areas
}
