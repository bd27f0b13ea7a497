package digraph

import (
	"math"

	"colony/ai/nav/internal/grid"
)

// shapeIndex is a second, very small copy of most edges. Nearly every node has the same
// few as many others, if their targets are counted from the node. A search that reads two
// bytes for each node stays in the cache, where one that reads a vertex waits for memory.
type shapeIndex struct {
	byNode  grid.Table[uint16] // the number of its shape, from 1; zero if it has none
	shapes  []shape
	numbers map[shape]uint16
}

// shape is a short list of edges, whose To is relative to their node.
type shape struct {
	edges [4]Edge
	count int32
}

func newShapeIndex(g *grid.Grid) shapeIndex {
	return shapeIndex{byNode: grid.NewTable[uint16](g), numbers: map[shape]uint16{}}
}

func (x *shapeIndex) set(n grid.Node, edges []Edge) { *x.byNode.At(n) = x.numberOf(n, edges) }

func (x *shapeIndex) numberOf(n grid.Node, edges []Edge) uint16 {
	var s shape
	if len(edges) > len(s.edges) {
		return 0
	}
	s.count = int32(copy(s.edges[:], edges))
	for i := range edges {
		s.edges[i].To -= n
	}
	number, known := x.numbers[s]
	if !known && len(x.shapes) < math.MaxUint16 {
		x.shapes = append(x.shapes, s)
		number = uint16(len(x.shapes))
		x.numbers[s] = number
	}
	return number
}

// OutFrom is Out, but quicker. Add origin to the To of each edge.
func (s *Subgraph) OutFrom(n grid.Node) (edges []Edge, origin grid.Node) {
	if x := &s.graph.shapes; s.direct {
		if number := x.byNode.Get(n); number != 0 {
			found := &x.shapes[number-1]
			return found.edges[:found.count], n
		}
	}
	return s.Out(n), 0
}
