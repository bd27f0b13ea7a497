// Package digraph stores a directed graph on the nodes of a grid, in the form that
// searches read. It knows nothing of terrain or creatures.
//
// A [Graph] holds the edges, and stores each different list of them once. An [Overlay] replaces
// those of a few nodes without changing the graph. A [Subgraph] is what a search is given: the
// edges of a graph, perhaps with an overlay, that a [Filter] allows. All three are concrete types,
// so that reading a node costs no interface call, and reading them writes nothing.
package digraph

import (
	"iter"
	"slices"

	"colony/ai/nav/internal/grid"
)

// spareLists is how many lists may fall out of use in even the smallest graph before they are dropped.
const spareLists = 1 << 14

// Graph holds the edges from each node, and those to each.
type Graph struct {
	grid     *grid.Grid
	byNode   [2]grid.Table[listNumber] // by direction
	lists    listTable
	maxLists int // the number at which those that are out of use are dropped
	size     int

	incoming []Edge // scratch for setIn
}

// New returns a graph with no edges.
func New(g *grid.Grid) *Graph {
	graph := &Graph{grid: g, lists: newListTable(), maxLists: spareLists}
	for d := range graph.byNode {
		graph.byNode[d] = grid.NewTable[listNumber](g)
	}
	return graph
}

// Grid returns the grid that numbers the graph's nodes.
func (g *Graph) Grid() *grid.Grid { return g.grid }

// Size returns how many nodes have an edge from them.
func (g *Graph) Size() int { return g.size }

// Clear removes every edge.
func (g *Graph) Clear() { *g = *New(g.grid) }

// Out returns the edges from a node. Other nodes share the slice, which must not be changed.
func (g *Graph) Out(n grid.Node) []Edge { return g.lists.all[g.byNode[Forward].Get(n)] }

// In is Out for the edges to a node, each reversed so that it leads to its source. They are
// in order of source, and then as that has them.
func (g *Graph) In(n grid.Node) []Edge { return g.lists.all[g.byNode[Backward].Get(n)] }

// Nodes yields in order every node that has an edge, and the others of their blocks.
func (g *Graph) Nodes() iter.Seq[grid.Node] {
	return func(yield func(grid.Node) bool) {
		for block := range g.grid.Blocks() {
			if !g.byNode[Forward].HasPage(block) && !g.byNode[Backward].HasPage(block) {
				continue
			}
			for offset := range grid.BlockTiles {
				if !yield(grid.NodeAt(block, offset)) {
					return
				}
			}
		}
	}
}

// SetOut replaces the edges from a node with a copy of edges.
func (g *Graph) SetOut(n grid.Node, edges []Edge) {
	old := g.Out(n)
	g.size += min(len(edges), 1) - min(len(old), 1)
	*g.byNode[Forward].At(n) = g.lists.number(edges)
	for _, either := range [...][]Edge{old, edges} {
		for i := range either {
			if offset := either[i].Offset; !SameEdgesBy(offset, old, edges) {
				g.setIn(n+offset, n)
			}
		}
	}
	if len(g.lists.all) > g.maxLists {
		g.dropUnusedLists()
	}
}

// setIn brings up to date the edges that a node has from one source.
func (g *Graph) setIn(n, source grid.Node) {
	old, back := g.In(n), source-n
	in := g.incoming[:0]
	for _, e := range old {
		if e.Offset < back {
			in = append(in, e)
		}
	}
	for _, e := range g.Out(source) {
		if source+e.Offset == n {
			e.Offset = back
			in = append(in, e)
		}
	}
	for _, e := range old {
		if e.Offset > back {
			in = append(in, e)
		}
	}
	g.incoming = in
	*g.byNode[Backward].At(n) = g.lists.number(in)
}

func (g *Graph) dropUnusedLists() {
	old := g.lists.all
	g.lists = newListTable()
	renumbered := make([]listNumber, len(old))
	for n := range g.Nodes() {
		for d := range g.byNode {
			number := g.byNode[d].At(n)
			if *number != 0 && renumbered[*number] == 0 {
				renumbered[*number] = g.lists.number(old[*number])
			}
			*number = renumbered[*number]
		}
	}
	g.maxLists = 2*len(g.lists.all) + spareLists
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
