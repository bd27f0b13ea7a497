package reach

import (
	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// labels gives nodes their regions. It finds them by Tarjan's algorithm, and merges
// them by union-find.
type labels struct {
	graph   *digraph.Subgraph
	byNode  grid.Table[Region] // zero until the node is labelled
	parents []Region           // by region: one that it has been merged into, or itself
}

// tarjan is the memory of Tarjan's algorithm.
type tarjan struct {
	visits  grid.Table[visit]
	visited int32 // the last order that was given out
	path    []frame
	pending []grid.Node // visited, and in no region yet
}

// visit is Tarjan's index and low-link. The order is 0 until the node is visited.
type visit struct{ order, low int32 }

// frame is a node on the path of the depth-first search.
type frame struct {
	node     grid.Node
	nextEdge int32
}

func newLabels(graph *digraph.Subgraph) *labels {
	l := &labels{graph: graph, byNode: grid.NewTable[Region](graph.Graph().Grid())}
	l.clear()
	return l
}

func (l *labels) clear() {
	l.byNode.Clear()
	l.parents = append(l.parents[:0], 0)
}

// exhausted reports whether it is time to start again. Regions are never reused, so
// their numbers grow for as long as the map changes.
func (l *labels) exhausted() bool {
	bounds := l.graph.Graph().Grid().Bounds()
	return len(l.parents) > 2*bounds.Width()*bounds.Height()
}

func (l *labels) has(n grid.Node) bool { return l.byNode.Get(n) != 0 }

func (l *labels) remove(n grid.Node) { *l.byNode.At(n) = 0 }

// regionOf returns a node's region, or zero if it has no label.
func (l *labels) regionOf(n grid.Node) Region { return l.root(l.byNode.Get(n)) }

// root returns the region that another has been merged into, and shortens the way there.
func (l *labels) root(region Region) Region {
	for l.parents[region] != region {
		l.parents[region] = l.parents[l.parents[region]]
		region = l.parents[region]
	}
	return region
}

// merge adds the nodes of a round trip to a region, and with them their own regions.
func (l *labels) merge(region Region, trip []grid.Node) {
	region = l.root(region)
	for _, n := range trip {
		if own := l.byNode.At(n); *own == 0 {
			*own = region
		} else {
			l.parents[l.root(*own)] = region
		}
	}
}

// assignFrom runs Tarjan's algorithm on the unlabelled nodes that start reaches. It
// keeps its own stack, because routes are too long to recurse along.
func (l *labels) assignFrom(t *tarjan, start grid.Node) {
	t.visits.Clear()
	t.visited = 0
	t.enter(start)
	for len(t.path) > 0 {
		top := &t.path[len(t.path)-1]
		here := t.visits.At(top.node)
		edges := l.graph.Out(top.node)
		if int(top.nextEdge) == len(edges) {
			l.leave(t, here)
			continue
		}
		e := &edges[top.nextEdge]
		top.nextEdge++
		to := top.node + e.Offset
		if !l.graph.Allows(e) || l.has(to) {
			continue
		}
		if there := t.visits.Get(to); there.order == 0 {
			t.enter(to)
		} else {
			here.low = min(here.low, there.order)
		}
	}
}

func (t *tarjan) enter(n grid.Node) {
	t.visited++
	*t.visits.At(n) = visit{order: t.visited, low: t.visited}
	t.path = append(t.path, frame{node: n})
	t.pending = append(t.pending, n)
}

// leave takes the last node, whose visit is here, off the path. If it is the root of a
// strongly connected component, the component becomes a region.
func (l *labels) leave(t *tarjan, here *visit) {
	n := t.path[len(t.path)-1].node
	t.path = t.path[:len(t.path)-1]
	if here.low < here.order {
		parent := t.visits.At(t.path[len(t.path)-1].node)
		parent.low = min(parent.low, here.low)
		return
	}
	region := Region(len(l.parents))
	l.parents = append(l.parents, region)
	for !l.has(n) {
		last := len(t.pending) - 1
		*l.byNode.At(t.pending[last]) = region
		t.pending = t.pending[:last]
	}
}
