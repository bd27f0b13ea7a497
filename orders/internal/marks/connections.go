package marks

import (
	"iter"
	"maps"
	"slices"

	"colony/world"
)

// connectionIndex lists the tiles of each connection. Both lists are in reading order.
type connectionIndex struct {
	goals []world.Point
	tiles map[world.Point][]world.Point // by goal
}

// update adds a mark of a connection, or removes it.
func (x *connectionIndex) update(m *Mark, add bool) {
	if x.tiles == nil {
		x.tiles = map[world.Point][]world.Point{}
	}
	tiles := setMember(x.tiles[m.Goal], m.At, add)
	x.goals = setMember(x.goals, m.Goal, len(tiles) > 0)
	if len(tiles) > 0 {
		x.tiles[m.Goal] = tiles
	} else {
		delete(x.tiles, m.Goal)
	}
}

// setMember puts a point into a sorted list, or takes it out.
func setMember(sorted []world.Point, p world.Point, member bool) []world.Point {
	i, found := slices.BinarySearchFunc(sorted, p, world.Point.Compare)
	switch {
	case member && !found:
		return slices.Insert(sorted, i, p)
	case !member && found:
		return slices.Delete(sorted, i, i+1)
	}
	return sorted
}

func (x *connectionIndex) equal(other *connectionIndex) bool {
	return slices.Equal(x.goals, other.goals) && maps.EqualFunc(x.tiles, other.tiles, slices.Equal)
}

// Goals lists the goals of the connections that have marks, in reading order.
func (b *Book) Goals() []world.Point { return slices.Clone(b.connections.goals) }

// Connection yields the marks of the connection to a goal, in reading order. The caller
// may edit or remove the one that it has been given.
func (b *Book) Connection(goal world.Point) iter.Seq[*Mark] {
	return func(yield func(*Mark) bool) {
		for _, p := range slices.Clone(b.connections.tiles[goal]) {
			if !yield(b.At(p)) {
				return
			}
		}
	}
}
