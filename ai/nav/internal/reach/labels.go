package reach

import (
	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// labels gives nodes their regions. It finds them by Tarjan's algorithm, and merges
// them by union-find.
type labels struct {
	graph   *digraph.Subgraph
	byNode  grid.Table[label]
	parents []Region // by region: one that it has been merged into, or itself
	visited int32    // the last order that was given out

	// The stacks of assignFrom.
	path    []frame
	pending []grid.Node // visited, and in no region yet
}

type label struct {
	order, low int32 // Tarjan's index and low-link; order is 0 until the node is visited
	region     Region
}

// frame is a node on the path of the depth-first search.
type frame struct {
	node     grid.Node
	nextEdge int32
}

func newLabels(graph *digraph.Subgraph) *labels {
	l := &labels{graph: graph, byNode: grid.NewTable[label](graph.Graph().Grid())}
	l.clear()
	return l
}

func (l *labels) clear() {
	l.byNode.Clear()
	l.parents = append(l.parents[:0], 0)
	l.visited = 0
}

// exhausted reports whether it is time to start again. Regions and orders are never
// reused, so their numbers grow for as long as the map changes.
func (l *labels) exhausted() bool {
	bounds := l.graph.Graph().Grid().Bounds()
	maxRegions := 2 * bounds.Width() * bounds.Height()
	return len(l.parents) > maxRegions || int(l.visited) > 16*maxRegions
}

func (l *labels) has(n grid.Node) bool { return l.byNode.Get(n).order != 0 }

func (l *labels) remove(n grid.Node) { *l.byNode.At(n) = label{} }

// regionOf returns a node's region, or zero if it has no label.
func (l *labels) regionOf(n grid.Node) Region { return l.root(l.byNode.Get(n).region) }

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
		if own := l.byNode.At(n); own.region == 0 {
			*own = label{order: 1, region: region}
		} else {
			l.parents[l.root(own.region)] = region
		}
	}
}

// assignFrom runs Tarjan's algorithm on the unlabelled nodes that start reaches. It
// keeps its own stack, because routes are too long to recurse along.
func (l *labels) assignFrom(start grid.Node) {
	l.enter(start)
	for len(l.path) > 0 {
		top := &l.path[len(l.path)-1]
		here := l.byNode.At(top.node)
		edges := l.graph.Out(top.node)
		if int(top.nextEdge) == len(edges) {
			l.leave(here)
			continue
		}
		e := &edges[top.nextEdge]
		top.nextEdge++
		if !l.graph.Allows(e) {
			continue
		}
		if there := l.byNode.Get(e.To); there.order == 0 {
			l.enter(e.To)
		} else if there.region == 0 {
			here.low = min(here.low, there.order)
		}
	}
}

func (l *labels) enter(n grid.Node) {
	l.visited++
	*l.byNode.At(n) = label{order: l.visited, low: l.visited}
	l.path = append(l.path, frame{node: n})
	l.pending = append(l.pending, n)
}

// leave takes the last node, whose label is here, off the path. If it is the root of a
// strongly connected component, the component becomes a region.
func (l *labels) leave(here *label) {
	l.path = l.path[:len(l.path)-1]
	if here.low < here.order {
		parent := l.byNode.At(l.path[len(l.path)-1].node)
		parent.low = min(parent.low, here.low)
		return
	}
	region := Region(len(l.parents))
	l.parents = append(l.parents, region)
	for here.region == 0 {
		last := len(l.pending) - 1
		l.byNode.At(l.pending[last]).region = region
		l.pending = l.pending[:last]
	}
}
