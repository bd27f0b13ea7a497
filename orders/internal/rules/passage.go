package rules

import (
	"slices"

	"colony/world"
)

// LongestPassage returns how many tiles a winding way between two ends may have.
func (e *Ends) LongestPassage() int { return 2 * e.Most }

// FindPassage returns the shortest run of open, dry tiles from one end to the other, or nil.
func (e *Ends) FindPassage(ground world.Terrain, from, to world.Point) []world.Point {
	const farthestDetour = 40 // tiles outside the rectangle of the ends
	area := world.Span(from, to).Grow(farthestDetour)
	isOpen := func(p world.Point) bool {
		return area.Contains(p) && !ground.Shape(p).Has(world.Solid|world.Deep|world.Hot)
	}
	if !isOpen(from) || !isOpen(to) {
		return nil
	}
	cameFrom := map[world.Point]world.Point{from: from}
	frontier := []world.Point{from}
	for range e.LongestPassage() {
		var next []world.Point
		for _, p := range frontier {
			if p == to {
				return traceBack(cameFrom, to)
			}
			for _, q := range [...]world.Point{p.Below(), p.Above(), p.Shift(-1, 0), p.Shift(1, 0)} {
				if _, reached := cameFrom[q]; !reached && isOpen(q) {
					cameFrom[q] = p
					next = append(next, q)
				}
			}
		}
		frontier = next
	}
	return nil
}

func traceBack(cameFrom map[world.Point]world.Point, end world.Point) []world.Point {
	tiles := []world.Point{end}
	for p := end; cameFrom[p] != p; p = cameFrom[p] {
		tiles = append(tiles, cameFrom[p])
	}
	slices.Reverse(tiles)
	return tiles
}
