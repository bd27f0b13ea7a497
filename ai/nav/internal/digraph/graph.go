// Package digraph stores a directed graph on the nodes of a grid, in the form that
// searches read. It knows nothing of terrain or creatures.
//
// A [Graph] holds the edges. An [Overlay] replaces those of a few nodes without
// changing the graph. A [Subgraph] is what a search is given: the edges of a graph,
// perhaps with an overlay, that a [Filter] allows. All three are concrete types, so
// that reading a node costs no interface call, and reading them writes nothing.
package digraph

import (
	"iter"
	"slices"

	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/slab"
)

// Graph holds the edges from each node, and the nodes that have an edge to each.
type Graph struct {
	grid   *grid.Grid
	blocks []*[grid.BlockTiles]vertex // nil where no edge has started or ended
	size   int
	shapes shapeIndex

	// The memory of the vertices that overflow.
	overflows slab.Allocator[overflow]
	edges     slab.Allocator[Edge]
	sources   slab.Allocator[grid.Node]
}

// New returns a graph with no edges.
func New(g *grid.Grid) *Graph {
	return &Graph{grid: g, blocks: make([]*[grid.BlockTiles]vertex, g.Blocks()), shapes: newShapeIndex(g)}
}

// Grid returns the grid that numbers the graph's nodes.
func (g *Graph) Grid() *grid.Grid { return g.grid }

// Size returns how many nodes have an edge from them.
func (g *Graph) Size() int { return g.size }

// Clear removes every edge.
func (g *Graph) Clear() { *g = *New(g.grid) }

// Out returns the edges from a node. The slice is valid until the next SetOut.
func (g *Graph) Out(n grid.Node) []Edge { return g.vertex(n).out() }

// In returns, sorted, the nodes that have an edge to n. The slice is valid until the
// next SetOut.
func (g *Graph) In(n grid.Node) []grid.Node { return g.vertex(n).in() }

// Nodes yields in order every node that has an edge, and the others of their blocks.
func (g *Graph) Nodes() iter.Seq[grid.Node] {
	return func(yield func(grid.Node) bool) {
		for i, block := range g.blocks {
			if block == nil {
				continue
			}
			for offset := range block {
				if !yield(grid.NodeAt(i, offset)) {
					return
				}
			}
		}
	}
}

// SetOut replaces the edges from a node with a copy of edges.
func (g *Graph) SetOut(n grid.Node, edges []Edge) {
	v := g.writableVertex(n)
	old := v.out()
	g.size += min(len(edges), 1) - min(len(old), 1)
	for _, e := range old {
		if !slices.ContainsFunc(edges, func(kept Edge) bool { return kept.To == e.To }) {
			g.vertex(e.To).removeIn(n)
		}
	}
	for _, e := range edges {
		g.addIn(g.writableVertex(e.To), n)
	}
	g.setOut(v, edges)
	g.shapes.set(n, edges)
}

// Differs returns a node whose edges, out or in, are not the same in another graph.
func (g *Graph) Differs(other *Graph) (grid.Node, bool) {
	for _, either := range [...]*Graph{g, other} {
		for n := range either.Nodes() {
			if !slices.Equal(g.Out(n), other.Out(n)) || !slices.Equal(g.In(n), other.In(n)) {
				return n, true
			}
		}
	}
	return 0, false
}

// emptyVertex stands for every node of a block that has no memory. It is never written.
var emptyVertex vertex

func (g *Graph) vertex(n grid.Node) *vertex {
	if block := g.blocks[n.Block()]; block != nil {
		return &block[n.Offset()]
	}
	return &emptyVertex
}

func (g *Graph) writableVertex(n grid.Node) *vertex {
	if g.blocks[n.Block()] == nil {
		g.blocks[n.Block()] = new([grid.BlockTiles]vertex)
	}
	return &g.blocks[n.Block()][n.Offset()]
}
