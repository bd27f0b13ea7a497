package orders

import (
	"iter"

	"colony/world"
)

const planePageSize = 256

// plane holds a value for some of a map's tiles. Unlike a Go map it is visited
// in reading order, whatever its history.
type plane[T comparable] struct {
	world *world.World
	pages []*planePage[T]
	count int
}

type planePage[T comparable] struct {
	values [planePageSize]T
	count  int
}

func newPlane[T comparable](w *world.World) plane[T] {
	return plane[T]{world: w, pages: make([]*planePage[T], w.Cells()/planePageSize+1)}
}

// get returns the value at p, or the zero value.
func (pl *plane[T]) get(p world.Point) (value T) {
	if pl.world.Contains(p) {
		cell := pl.world.Cell(p)
		if page := pl.pages[cell/planePageSize]; page != nil {
			return page.values[cell%planePageSize]
		}
	}
	return value
}

// set stores a value. The zero value is absence, and so is all outside the map.
func (pl *plane[T]) set(p world.Point, value T) {
	var zero T
	old := pl.get(p)
	if old == value || !pl.world.Contains(p) {
		return
	}
	cell := pl.world.Cell(p)
	if pl.pages[cell/planePageSize] == nil {
		pl.pages[cell/planePageSize] = new(planePage[T])
	}
	page := pl.pages[cell/planePageSize]
	page.values[cell%planePageSize] = value
	switch zero {
	case old:
		page.count, pl.count = page.count+1, pl.count+1
	case value:
		page.count, pl.count = page.count-1, pl.count-1
	}
}

func (pl *plane[T]) all() iter.Seq2[world.Point, T] {
	return func(yield func(world.Point, T) bool) {
		var zero T
		for number, page := range pl.pages {
			if page == nil || page.count == 0 {
				continue
			}
			for i := range page.values {
				if value := page.values[i]; value != zero && !yield(pl.world.PointOf(number*planePageSize+i), value) {
					return
				}
			}
		}
	}
}

func (pl *plane[T]) equal(other *plane[T]) bool {
	for p, value := range pl.all() {
		if other.get(p) != value {
			return false
		}
	}
	return pl.count == other.count
}
