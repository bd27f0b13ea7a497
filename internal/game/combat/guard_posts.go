package combat

import (
	"slices"

	"colony/world"
)

// guardPosts is the guarded areas, in the order that they were given.
type guardPosts struct {
	areas []world.Rect
	byRow map[int][]world.Rect // so that a frame need not try every area for every tile
}

func (g *guardPosts) add(area world.Rect) {
	if g.byRow == nil {
		g.byRow = map[int][]world.Rect{}
	}
	g.areas = append(g.areas, area)
	for y := area.Min.Y; y <= area.Max.Y; y++ {
		g.byRow[y] = append(g.byRow[y], area)
	}
}

func (g *guardPosts) replace(areas []world.Rect) {
	if slices.Equal(areas, g.areas) {
		return
	}
	*g = guardPosts{}
	for _, area := range areas {
		g.add(area)
	}
}

func (g *guardPosts) contain(p world.Point) bool {
	return slices.ContainsFunc(g.byRow[p.Y], func(area world.Rect) bool { return area.Contains(p) })
}
