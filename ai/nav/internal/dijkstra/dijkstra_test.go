package dijkstra_test

import (
	"maps"
	"testing"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/dijkstra"
	"colony/ai/nav/internal/graphtest"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

const pace = 250

// settleAll runs a search to its end, and fails the test if nodes come out of order.
func settleAll(t *testing.T, s *dijkstra.Search, expand func(grid.Node, digraph.Cost)) map[grid.Node]digraph.Cost {
	t.Helper()
	costs := map[grid.Node]digraph.Cost{}
	last := grid.Node(-1)
	for {
		n, cost, ok := s.Next()
		if !ok {
			return costs
		}
		if cost < costs[last] || cost == costs[last] && n <= last {
			t.Fatalf("node %d at %d comes after node %d at %d", n, cost, last, costs[last])
		}
		costs[n] = cost
		last = n
		expand(n, cost)
	}
}

func TestBothDirectionsAgreeWithBellmanFord(t *testing.T) {
	for seed := range uint64(5) {
		dice := world.NewDice(seed, "graph")
		g := graphtest.Random(dice)
		steps := g.Filtered(graphtest.Filter())
		origin := graphtest.RandomNode(dice, g)
		s := dijkstra.New(g.Grid())

		s.Begin(&steps, pace)
		s.AddStart(origin)
		if got, want := settleAll(t, s, s.Expand), graphtest.Costs(&steps, origin, pace); !maps.Equal(got, want) {
			t.Errorf("seed %d: forward it finds\n%v, not\n%v", seed, got, want)
		}

		want := map[grid.Node]digraph.Cost{}
		for n := range g.Nodes() {
			if cost, reaches := graphtest.Costs(&steps, n, pace)[origin]; reaches {
				want[n] = cost
			}
		}
		s.Begin(&steps, pace)
		s.AddGoal(origin, 0)
		if got := settleAll(t, s, s.ExpandBackward); !maps.Equal(got, want) {
			t.Errorf("seed %d: backward it finds\n%v, not\n%v", seed, got, want)
		}
	}
}
