package nav

import (
	"iter"

	"colony/world"
)

// searcher is the memory of one search, kept for the next.
type searcher struct {
	visits   byNode[visit]
	frontier frontier
	sources  []node
}

type visit struct {
	cost    Cost
	from    node
	by      uint16 // which of from's edges
	reached bool
}

func (g *Graph) borrowSearcher() *searcher {
	last := len(g.searchers) - 1
	if last < 0 {
		return &searcher{visits: newByNode[visit](g.grid)}
	}
	s := g.searchers[last]
	g.searchers = g.searchers[:last]
	s.visits.clear()
	s.frontier = s.frontier[:0]
	return s
}

func (g *Graph) returnSearcher(s *searcher) { g.searchers = append(g.searchers, s) }

func (s *searcher) start(n node) {
	*s.visits.at(n) = visit{from: n, reached: true}
	s.frontier.push(0, n)
}

// run is Dijkstra's search. It offers nodes in order of cost, then position,
// until settled returns false.
func (s *searcher) run(v View, settled func(node, Cost) bool) {
	for len(s.frontier) > 0 {
		cost, n := s.frontier.pop()
		if cost > s.visits.at(n).cost {
			continue
		}
		if !settled(n, cost) {
			return
		}
		edges := v.edges(n)
		for i := range edges {
			e := &edges[i]
			if !v.allows(e) {
				continue
			}
			if next, total := s.visits.at(e.to), cost+e.cost(v.pace); !next.reached || total < next.cost {
				*next = visit{cost: total, from: n, by: uint16(i), reached: true}
				s.frontier.push(total, e.to)
			}
		}
	}
}

// Explore yields every tile that can be reached from the nearest of some
// others, in order of travel time. Stop as soon as you have what you want.
func (v View) Explore(from ...world.Point) iter.Seq2[world.Point, Cost] {
	return func(yield func(world.Point, Cost) bool) {
		g := v.layer.graph
		s := g.borrowSearcher()
		defer g.returnSearcher(s)
		for _, p := range from {
			if g.world.Contains(p) && !s.visits.at(g.grid.node(p)).reached {
				s.start(g.grid.node(p))
			}
		}
		s.run(v, func(n node, cost Cost) bool { return yield(g.grid.point(n), cost) })
	}
}

// Approach is a tile, and the travel time from it to the nearest of some goals.
type Approach struct {
	From, Goal world.Point
	Cost       Cost
}

// Toward is Explore in reverse. It yields every tile from which a goal can be
// reached, the nearest first. Each goal may have a cost to start with.
func (v View) Toward(goals ...Approach) iter.Seq[Approach] {
	return func(yield func(Approach) bool) { v.toward(goals, yield) }
}

func (v View) toward(goals []Approach, yield func(Approach) bool) {
	g := v.layer.graph
	s := g.borrowSearcher()
	defer g.returnSearcher(s)
	offer := func(n, goal node, cost Cost) {
		if next := s.visits.at(n); !next.reached || cost < next.cost {
			*next = visit{cost: cost, from: goal, reached: true}
			s.frontier.push(cost, n)
		}
	}
	for _, goal := range goals {
		if g.world.Contains(goal.Goal) {
			offer(g.grid.node(goal.Goal), g.grid.node(goal.Goal), goal.Cost)
		}
	}
	for len(s.frontier) > 0 {
		cost, n := s.frontier.pop()
		here := *s.visits.at(n)
		if cost > here.cost {
			continue
		}
		if !yield(Approach{From: g.grid.point(n), Goal: g.grid.point(here.from), Cost: cost}) {
			return
		}
		sources := v.layer.vertex(n).in()
		if !v.usual {
			s.sources = v.appendNext(s.sources[:0], n, backward)
			sources = s.sources
		}
		for _, source := range sources {
			edges := v.edges(source)
			for i := range edges {
				if e := &edges[i]; e.to == n && v.allows(e) {
					offer(source, here.from, cost+e.cost(v.pace))
				}
			}
		}
	}
}

// frontier is a binary heap of nodes, each packed under its cost so that one
// comparison orders by both. container/heap would allocate for every push.
type frontier []uint64

func (f *frontier) push(cost Cost, n node) {
	key := uint64(cost)<<32 | uint64(n)
	heap := append(*f, key)
	i := len(heap) - 1
	for ; i > 0 && key < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *f = key, heap
}

func (f *frontier) pop() (Cost, node) {
	heap := *f
	least, last := heap[0], heap[len(heap)-1]
	*f = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*f); child = 2*i + 1 {
		if child+1 < len(*f) && heap[child+1] < heap[child] {
			child++
		}
		if last <= heap[child] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = last
	return Cost(least >> 32), node(uint32(least))
}
