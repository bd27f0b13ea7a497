package tool

import (
	"cmp"
	"slices"

	"colony/world"
)

func sortByDistance(tiles []world.Point, from world.Point) {
	slices.SortStableFunc(tiles, func(a, b world.Point) int { return cmp.Compare(a.Distance(from), b.Distance(from)) })
}

// showNearest moves the cursor to the nearest of some tiles, if there are any.
func (p *Placer) showNearest(tiles []world.Point) {
	sortByDistance(tiles, p.cursor.At)
	if len(tiles) > 0 {
		p.ShowTile(tiles[0])
	}
}

// showNext moves the cursor on through some tiles, whose order must not depend on where it is.
func (p *Placer) showNext(tiles []world.Point) {
	if len(tiles) > 0 {
		p.ShowTile(tiles[(slices.Index(tiles, p.cursor.At)+1)%len(tiles)])
	}
}
