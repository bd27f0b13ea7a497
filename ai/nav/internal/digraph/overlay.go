package digraph

import (
	"slices"

	"colony/ai/nav/internal/grid"
)

// Overlay replaces the edges from a few nodes of a graph, and leaves the graph as
// it is. Call Reset before using one, and whenever the graph has changed.
type Overlay struct {
	graph   *Graph
	nodes   []grid.Node   // sorted
	offsets grid.BlockSet // of those nodes, whatever their blocks; it rules out most others at once
	starts  []int         // the edges from nodes[i] are edges[starts[i]:starts[i+1]]
	edges   []Edge
	added   []Ends // the pairs of nodes that the overlay joins and the graph does not
}

// Reset makes o an overlay of a graph that replaces nothing.
func (o *Overlay) Reset(g *Graph) {
	o.graph = g
	o.nodes = o.nodes[:0]
	o.offsets = grid.BlockSet{}
	o.starts = append(o.starts[:0], 0)
	o.edges = o.edges[:0]
	o.added = o.added[:0]
}

// SetOut replaces the edges from a node with a copy of edges. Nodes must be given in
// rising order.
func (o *Overlay) SetOut(n grid.Node, edges []Edge) {
	o.nodes = append(o.nodes, n)
	o.offsets.Add(n)
	o.edges = append(o.edges, edges...)
	o.starts = append(o.starts, len(o.edges))
	stored := o.graph.Out(n)
	for _, e := range edges {
		if !slices.ContainsFunc(stored, func(old Edge) bool { return old.Offset == e.Offset }) {
			o.added = append(o.added, Ends{n, n + e.Offset})
		}
	}
}

// Nodes returns, sorted, the nodes whose edges are replaced.
func (o *Overlay) Nodes() []grid.Node { return o.nodes }

// Replaces reports whether the edges from a node are replaced.
func (o *Overlay) Replaces(n grid.Node) bool {
	if !o.offsets.Has(n) {
		return false
	}
	_, replaced := slices.BinarySearch(o.nodes, n)
	return replaced
}
