// Package graphtest gives the tests of the graph packages random graphs to work on, and
// a search that is too simple to be wrong. Only tests import it.
package graphtest

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// The demands that edges have. [Filter] allows all but Refused.
const (
	Allowed = iota
	Refused
)

// Filter returns a filter that refuses some of the edges of a random graph.
func Filter() *digraph.Filter {
	filter := new(digraph.Filter)
	filter.Add(Allowed)
	return filter
}

// Random returns a graph of several blocks, with straight two-way corridors, in which many
// routes tie, and some one-way edges.
func Random(dice *world.Dice) *digraph.Graph {
	const width, height = 24, 18
	g := digraph.New(grid.New(world.Span(world.Pt(0, 0), world.Pt(width-1, height-1))))
	for range 30 {
		addCorridor(dice, g)
	}
	for range 30 {
		g.SetOut(RandomChange(dice, g))
	}
	return g
}

func addCorridor(dice *world.Dice, g *digraph.Graph) {
	tiles := g.Grid()
	join := func(from, to world.Point) {
		n := tiles.Node(from)
		e := digraph.Edge{Offset: tiles.Node(to) - n, Length: digraph.LengthUnits}
		if !slices.Contains(g.Out(n), e) {
			g.SetOut(n, append(slices.Clone(g.Out(n)), e))
		}
	}
	p := world.Pt(dice.Below(tiles.Bounds().Width()), dice.Below(tiles.Bounds().Height()))
	dx := dice.Below(2)
	for range dice.Between(3, 20) {
		next := p.Shift(dx, 1-dx)
		if !tiles.Bounds().Contains(next) {
			return
		}
		join(p, next)
		join(next, p)
		p = next
	}
}

// RandomNode returns a node that has an edge from it.
func RandomNode(dice *world.Dice, g *digraph.Graph) grid.Node {
	nodes := slices.DeleteFunc(slices.Collect(g.Nodes()), func(n grid.Node) bool { return len(g.Out(n)) == 0 })
	return nodes[dice.Below(len(nodes))]
}

// RandomChange returns a node and new edges for it: its own, with one lost or one gained.
func RandomChange(dice *world.Dice, g *digraph.Graph) (grid.Node, []digraph.Edge) {
	n := RandomNode(dice, g)
	edges := slices.Clone(g.Out(n))
	to := RandomNode(dice, g)
	if to == n || dice.Chance(60) {
		i := dice.Below(len(edges))
		return n, slices.Delete(edges, i, i+1)
	}
	gained := digraph.Edge{Offset: to - n, Length: digraph.LengthUnits, Ticks: uint16(dice.Below(20))}
	if dice.Chance(30) {
		gained.Demands = Refused
	}
	return n, append(edges, gained)
}

// Costs returns the travel time to every node that can be reached from one, by Bellman
// and Ford's search.
func Costs(s *digraph.Subgraph, from grid.Node, pace digraph.Cost) map[grid.Node]digraph.Cost {
	costs := map[grid.Node]digraph.Cost{from: 0}
	for queue := []grid.Node{from}; len(queue) > 0; queue = queue[1:] {
		for _, e := range s.Out(queue[0]) {
			to := queue[0] + e.Offset
			total := costs[queue[0]] + e.Cost(pace)
			if best, known := costs[to]; s.Allows(&e) && (!known || total < best) {
				costs[to] = total
				queue = append(queue, to)
			}
		}
	}
	return costs
}
