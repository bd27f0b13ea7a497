// Package dijkstra is Dijkstra's search over a subgraph, forward or backward.
//
// The caller drives the loop, so that it can stop at any node without a callback:
//
//	s.Begin(graph, pace)
//	s.AddStart(start)
//	for {
//		n, cost, ok := s.Next()
//		if !ok || n == goal {
//			break
//		}
//		s.Expand(n, cost)
//	}
//
// Nodes are settled in order of cost, and then of number. Of equally quick routes to
// a node, the one from the node that was settled first is kept.
//
// A search writes only to its [Search], unless the subgraph has an extension.
package dijkstra

import (
	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/pqueue"
)

// Search is the memory of one search, which the next can reuse.
type Search struct {
	graph   *digraph.Subgraph
	pace    digraph.Cost
	visits  grid.Table[visit]
	queue   pqueue.Queue[digraph.Cost, grid.Node]
	sources []grid.Node // scratch for ExpandBackward
}

// visit is the quickest way to a node that has been found so far.
type visit struct {
	cost    digraph.Cost
	origin  grid.Node // forward, the node before; backward, the goal that the way ends at
	edge    uint16    // forward, which of origin's edges is taken
	reached bool
}

// New returns the memory for searches on a grid.
func New(g *grid.Grid) *Search { return &Search{visits: grid.NewTable[visit](g)} }

// Begin starts a new search, with no node reached.
func (s *Search) Begin(graph *digraph.Subgraph, pace digraph.Cost) {
	s.graph = graph
	s.pace = pace
	s.visits.Clear()
	s.queue.Clear()
}

// Next settles the nearest node that is not yet settled, if there is one.
func (s *Search) Next() (n grid.Node, cost digraph.Cost, ok bool) {
	for !s.queue.Empty() {
		cost, n = s.queue.Pop()
		if cost <= s.visits.Get(n).cost {
			return n, cost, true
		}
	}
	return 0, 0, false
}

// AddStart adds a node for a forward search to start from.
func (s *Search) AddStart(n grid.Node) { s.offer(n, n, 0) }

// Expand follows the edges from the node that Next has returned.
func (s *Search) Expand(n grid.Node, cost digraph.Cost) {
	edges := s.graph.Out(n)
	filter := s.graph.Filter()
	for i := range edges {
		e := &edges[i]
		if !filter.Allows(e) {
			continue
		}
		to, total := n+e.Offset, cost+e.Cost(s.pace)
		if next := s.visits.At(to); !next.reached || total < next.cost {
			*next = visit{cost: total, origin: n, edge: uint16(i), reached: true}
			s.queue.Push(total, to)
		}
	}
}

// Seek runs a forward search until it comes to a goal, or has expanded limit nodes.
// In the second case it can be called again to go on.
func (s *Search) Seek(goal grid.Node, limit int) (expanded int, found bool) {
	for expanded < limit && !s.queue.Empty() {
		cost, n := s.queue.Pop()
		if n == goal {
			return expanded, true
		}
		if cost <= s.visits.Get(n).cost {
			s.Expand(n, cost)
			expanded++
		}
	}
	return expanded, false
}

// Cost returns the travel time of a settled node.
func (s *Search) Cost(n grid.Node) digraph.Cost { return s.visits.Get(n).cost }

// Before returns the node from which a forward search came to a settled one.
func (s *Search) Before(n grid.Node) grid.Node { return s.visits.Get(n).origin }

// LastEdge returns the edge by which a forward search came to a settled node, and
// the node that the edge is from. n must not be a start.
func (s *Search) LastEdge(n grid.Node) (from grid.Node, e *digraph.Edge) {
	v := s.visits.Get(n)
	return v.origin, &s.graph.Out(v.origin)[v.edge]
}

// AddGoal adds a node for a backward search to start from, with a cost to begin with.
func (s *Search) AddGoal(n grid.Node, cost digraph.Cost) { s.offer(n, n, cost) }

// Goal returns the goal that is nearest to a node that a backward search has settled.
func (s *Search) Goal(n grid.Node) grid.Node { return s.visits.Get(n).origin }

// ExpandBackward follows, in reverse, the edges to the node that Next has returned.
func (s *Search) ExpandBackward(n grid.Node, cost digraph.Cost) {
	goal := s.Goal(n)
	if s.graph.Direct() {
		edges := s.graph.Graph().In(n)
		for i := range edges {
			if e := &edges[i]; s.graph.Allows(e) {
				s.offer(n+e.Offset, goal, cost+e.Cost(s.pace))
			}
		}
		return
	}
	s.sources = s.graph.AppendNeighbours(s.sources[:0], n, digraph.Backward)
	for _, source := range s.sources {
		edges := s.graph.Out(source)
		for i := range edges {
			if e := &edges[i]; source+e.Offset == n && s.graph.Allows(e) {
				s.offer(source, goal, cost+e.Cost(s.pace))
			}
		}
	}
}

// offer queues a node, unless it has been reached as quickly already.
func (s *Search) offer(n, origin grid.Node, cost digraph.Cost) {
	if v := s.visits.At(n); !v.reached || cost < v.cost {
		*v = visit{cost: cost, origin: origin, reached: true}
		s.queue.Push(cost, n)
	}
}
