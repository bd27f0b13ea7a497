package nav

import "slices"

// lengthUnits is how many parts of a tile an edge's length counts.
const lengthUnits = 100

// edge is one step of a segment, in the form that searches read.
type edge struct {
	to            node
	length, ticks uint16
	demands       uint16 // its place in the graph's list
	typ, variant  uint8
}

func (e *edge) cost(pace Cost) Cost {
	return max(1, Cost(e.length)*pace/lengthUnits+Cost(e.ticks)*tickCost)
}

// vertex is the steps of one tile. Most tiles have few, and those are kept in the
// vertex itself, so that a search reads one line of memory for each tile.
type vertex struct {
	many          *overflow
	outs, sources int16 // how many are in few; negative if they are in many
	fewOut        [3]edge
	fewIn         [4]node
}

type overflow struct {
	out []edge
	in  []node
}

// out returns the steps from the tile. They are good until the layer is repaired.
func (v *vertex) out() []edge {
	if v.outs < 0 {
		return v.many.out
	}
	return v.fewOut[:v.outs]
}

// in returns, sorted, the tiles that have a step to it.
func (v *vertex) in() []node {
	if v.sources < 0 {
		return v.many.in
	}
	return v.fewIn[:v.sources]
}

// vertexStore has the memory for the vertices that overflow.
type vertexStore struct {
	overflows slab[overflow]
	edges     slab[edge]
	nodes     slab[node]
}

func (s *vertexStore) overflowOf(v *vertex) *overflow {
	if v.many == nil {
		v.many = &s.overflows.grow(nil, 1)[:1][0]
	}
	return v.many
}

func (s *vertexStore) setOut(v *vertex, edges []edge) {
	if len(edges) <= len(v.fewOut) {
		v.outs = int16(copy(v.fewOut[:], edges))
		return
	}
	many := s.overflowOf(v)
	v.outs, many.out = -1, append(s.edges.grow(many.out[:0], len(edges)), edges...)
}

func (s *vertexStore) addIn(v *vertex, source node) {
	switch i, listed := slices.BinarySearch(v.in(), source); {
	case listed:
	case v.sources >= 0 && int(v.sources) < len(v.fewIn):
		v.sources = int16(len(slices.Insert(v.in(), i, source)))
	default:
		v.sources, s.overflowOf(v).in = -1, slices.Insert(s.nodes.grow(v.in(), 1), i, source)
	}
}

func (v *vertex) removeIn(source node) {
	left := slices.DeleteFunc(v.in(), func(n node) bool { return n == source })
	if v.sources < 0 {
		v.many.in = left
	} else {
		v.sources = int16(len(left))
	}
}

// slab hands out many small slices from a few large arrays.
type slab[T any] struct{ free []T }

// grow returns a slice with room for some more values.
func (s *slab[T]) grow(values []T, more int) []T {
	const perArray = 4096
	size := len(values) + more
	if size <= cap(values) {
		return values
	}
	size = max(size, cap(values)*2)
	if size > len(s.free) {
		s.free = make([]T, max(size, perArray))
	}
	values, s.free = append(s.free[:0:size], values...), s.free[size:]
	return values
}
