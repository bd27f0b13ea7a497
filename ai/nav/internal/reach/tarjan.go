package reach

import "colony/ai/nav/internal/grid"

// maxKeptVisits is the size of search above which its memory is given back. So large a one is rare.
const maxKeptVisits = 4096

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

func newTarjan(g *grid.Grid) tarjan { return tarjan{visits: grid.NewTable[visit](g)} }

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
	if t.visited > maxKeptVisits {
		*t = newTarjan(l.graph.Graph().Grid())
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
	first := len(t.pending) - 1
	for t.pending[first] != n {
		first--
	}
	for _, member := range t.pending[first:] {
		l.add(member, region)
	}
	t.pending = t.pending[:first]
}
