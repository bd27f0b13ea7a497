package digraph

import (
	"slices"

	"colony/ai/nav/internal/grid"
)

// vertex holds the edges of one node. Most nodes have few, and those are stored
// inline, so that a search reads 64 bytes in one place for each node.
type vertex struct {
	overflow          *overflow
	outCount, inCount int16 // the lengths of the inline lists, or overflowed
	inlineOut         [3]Edge
	inlineIn          [4]grid.Node
}

// overflowed is the count of a list that is stored in the vertex's overflow.
const overflowed = -1

// overflow holds the lists that are too long for their vertex.
type overflow struct {
	out []Edge
	in  []grid.Node
}

func (v *vertex) out() []Edge {
	if v.outCount < 0 {
		return v.overflow.out
	}
	return v.inlineOut[:v.outCount]
}

func (v *vertex) in() []grid.Node {
	if v.inCount < 0 {
		return v.overflow.in
	}
	return v.inlineIn[:v.inCount]
}

func (v *vertex) removeIn(source grid.Node) {
	kept := slices.DeleteFunc(v.in(), func(n grid.Node) bool { return n == source })
	if v.inCount == overflowed {
		v.overflow.in = kept
	} else {
		v.inCount = int16(len(kept))
	}
}

func (g *Graph) addIn(v *vertex, source grid.Node) {
	sources := v.in()
	i, listed := slices.BinarySearch(sources, source)
	if listed {
		return
	}
	if v.inCount != overflowed && len(sources) < len(v.inlineIn) {
		v.inCount = int16(len(slices.Insert(sources, i, source))) // in place
		return
	}
	g.overflowOf(v).in = slices.Insert(g.sources.Grow(sources, 1), i, source)
	v.inCount = overflowed
}

func (g *Graph) setOut(v *vertex, edges []Edge) {
	if len(edges) <= len(v.inlineOut) {
		v.outCount = int16(copy(v.inlineOut[:], edges))
		return
	}
	lists := g.overflowOf(v)
	lists.out = append(g.edges.Grow(lists.out[:0], len(edges)), edges...)
	v.outCount = overflowed
}

func (g *Graph) overflowOf(v *vertex) *overflow {
	if v.overflow == nil {
		v.overflow = g.overflows.New()
	}
	return v.overflow
}
