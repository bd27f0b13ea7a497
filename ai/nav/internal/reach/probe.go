package reach

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// Probe is the memory of a breadth-first search for any route between two nodes, from
// both ends at once. Such a search costs little if the nodes are close, or if either
// is in a small pocket. The caller owns the probe, and can use one for many indexes.
type Probe struct {
	sides     [2]side           // by direction
	meeting   [2]grid.Node      // by direction: where each side was when they met
	exhausted digraph.Direction // if they did not meet, the side that ran out of nodes

	tarjan           tarjan
	neighbours, trip []grid.Node
	visits           int64 // of nodes, by all its searches
}

// side is the search from one end.
type side struct {
	previous grid.Table[grid.Node] // the node before, plus one; zero if not reached
	queue    []grid.Node           // every node reached, in order
	expanded int                   // how many of the queue
	entries  []entry
}

// entry is where a side first came into a region.
type entry struct {
	region Region
	node   grid.Node
}

// maxEntries bounds a linear scan. A side that has crossed more regions just searches on.
const maxEntries = 16

// labelUse says whether a search may stop once its two sides are in one region. It may
// not while the regions are under repair.
type labelUse bool

const (
	trustLabels  labelUse = true
	ignoreLabels labelUse = false
)

// NewProbe returns a probe for the graphs on a grid.
func NewProbe(g *grid.Grid) *Probe {
	p := &Probe{tarjan: newTarjan(g)}
	for d := range p.sides {
		p.sides[d].previous = grid.NewTable[grid.Node](g)
	}
	return p
}

// connect reports whether there is a route from one node to another.
func (p *Probe) connect(x *Index, from, to grid.Node, use labelUse) bool {
	for d := range p.sides {
		p.sides[d].clear()
	}
	p.visit(x, digraph.Forward, from, from, use) // there is no other side to meet yet
	met := p.visit(x, digraph.Backward, to, to, use)
	if met {
		return true
	}
	for d := digraph.Forward; ; d = d.Opposite() {
		s := &p.sides[d]
		if s.expanded == len(s.queue) {
			p.exhausted = d
			return false
		}
		here := s.queue[s.expanded]
		s.expanded++
		p.neighbours = x.graph.AppendNeighbours(p.neighbours[:0], here, d)
		for _, n := range p.neighbours {
			if s.previous.Get(n) != 0 {
				continue
			}
			met := p.visit(x, d, here, n, use)
			if met {
				return true
			}
		}
	}
}

func (s *side) clear() {
	s.previous.Clear()
	s.queue = s.queue[:0]
	s.expanded = 0
	s.entries = s.entries[:0]
}

// visit takes one side from a node to the next, and reports whether it has met the other.
func (p *Probe) visit(x *Index, d digraph.Direction, from, n grid.Node, use labelUse) (met bool) {
	s, other := &p.sides[d], &p.sides[d.Opposite()]
	*s.previous.At(n) = from + 1
	s.queue = append(s.queue, n)
	p.visits++
	if other.previous.Get(n) != 0 {
		p.meeting = [2]grid.Node{n, n}
		return true
	}
	if use == ignoreLabels {
		return false
	}
	region := x.regionOf(n)
	sameRegion := func(e entry) bool { return e.region == region }
	if region == 0 || slices.ContainsFunc(s.entries, sameRegion) {
		return false
	}
	if i := slices.IndexFunc(other.entries, sameRegion); i >= 0 {
		p.meeting[d] = n
		p.meeting[d.Opposite()] = other.entries[i].node
		return true
	}
	if len(s.entries) < maxEntries {
		s.entries = append(s.entries, entry{region, n})
	}
	return false
}

// closeLoop looks for the way back, after connect has found a route between the same
// nodes. It returns the nodes of the round trip, which are valid until the next call.
func (p *Probe) closeLoop(x *Index, from, to grid.Node, use labelUse) (trip []grid.Node, closed bool) {
	p.trip = p.appendRoute(p.trip[:0])
	closed = p.connect(x, to, from, use)
	if !closed {
		return nil, false
	}
	p.trip = p.appendRoute(p.trip)
	return p.trip, true
}

// appendRoute appends the nodes of the route that connect has found, in no order. If
// the two sides met in a region, it leaves out the part between them.
func (p *Probe) appendRoute(route []grid.Node) []grid.Node {
	for d, n := range p.meeting {
		for {
			route = append(route, n)
			previous := p.sides[d].previous.Get(n) - 1
			if previous == n {
				break
			}
			n = previous
		}
	}
	return route
}

// pocket returns, after connect has failed, all that its exhausted side reached. No
// edge leads out of those nodes, or none leads in.
func (p *Probe) pocket() []grid.Node { return p.sides[p.exhausted].queue }
