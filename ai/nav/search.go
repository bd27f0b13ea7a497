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
		s.relax(v, n, cost)
	}
}

// relax offers the frontier each node that is one step from a settled one.
func (s *searcher) relax(v View, n node, cost Cost) {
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
