// Package support says which weak ground stands, and what a change would bring down. It has no state.
//
// A weak tile stands while some tile within its span, in the row beneath it, bears weight. Solid
// ground does, and so does a stack of props that stands on solid ground. So a change bears only on
// a few tiles in one row.
package support

import (
	"iter"

	"colony/world"
)

// maxSpan is the limit of [world.Weakness.Span].
const maxSpan = 8

// Ground is a map of tiles, such as a [world.World].
type Ground interface {
	Tile(world.Point) *world.Tile
	Contains(world.Point) bool
}

// Bears reports whether a tile holds up the weak ground over it.
func Bears(g Ground, p world.Point) bool {
	for g.Contains(p) && g.Tile(p).Props && !g.Tile(p).Solid {
		p = p.Below()
	}
	return g.Tile(p).Solid
}

// Unsupported reports whether a tile is weak, and has nothing to hold it up.
func Unsupported(g Ground, p world.Point) bool {
	weak := g.Tile(p).Weak
	if weak == nil || !g.Contains(p) {
		return false
	}
	for dx := -weak.Span; dx <= weak.Span; dx++ {
		if Bears(g, p.Shift(dx, 1)) {
			return false
		}
	}
	return true
}

// Dependents yields a tile, and the weak tiles whose support may depend on it.
func Dependents(g Ground, p world.Point) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		if !yield(p) {
			return
		}
		for above := p.Above(); g.Contains(above); above = above.Above() {
			for dx := -maxSpan; dx <= maxSpan; dx++ {
				if q := above.Shift(dx, 0); g.Tile(q).Weak != nil && g.Contains(q) && !yield(q) {
					return
				}
			}
			if !g.Tile(above).Props {
				return
			}
		}
	}
}
