package digraph_test

import (
	"slices"
	"testing"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/graphtest"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

func TestInMirrorsOutThroughChanges(t *testing.T) {
	dice := world.NewDice(1, "graph")
	g := graphtest.Random(dice)
	for range 300 {
		g.SetOut(graphtest.RandomChange(dice, g))
	}
	sources := map[grid.Node][]grid.Node{}
	size := 0
	for n := range g.Nodes() {
		size += min(len(g.Out(n)), 1)
		for _, e := range g.Out(n) {
			sources[e.To] = append(sources[e.To], n)
		}
	}
	for n := range g.Nodes() {
		if want := slices.Compact(sources[n]); !slices.Equal(g.In(n), want) {
			t.Errorf("the sources of %d are %v, not %v", n, g.In(n), want)
		}
	}
	if g.Size() != size {
		t.Errorf("its size is %d, not %d", g.Size(), size)
	}
}

func neighbours(s *digraph.Subgraph, n grid.Node, d digraph.Direction) []grid.Node {
	nodes := s.AppendNeighbours(nil, n, d)
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

func TestAnOverlayEqualsTheChangeAndLeavesTheGraphAlone(t *testing.T) {
	for seed := range uint64(20) {
		random := func() *digraph.Graph { return graphtest.Random(world.NewDice(seed, "graph")) }
		g, changed := random(), random()
		node, edges := graphtest.RandomChange(world.NewDice(seed, "change"), g)
		changed.SetOut(node, edges)
		var overlay digraph.Overlay
		overlay.Reset(g)
		overlay.SetOut(node, edges)

		got := g.Filtered(graphtest.Filter()).WithOverlay(&overlay)
		want := changed.Filtered(graphtest.Filter())
		for n := range g.Nodes() {
			for _, d := range digraph.Directions {
				if !slices.Equal(neighbours(&got, n, d), neighbours(&want, n, d)) {
					t.Fatalf("seed %d: node %d has the wrong neighbours in direction %d", seed, n, d)
				}
			}
		}
		if n, differs := g.Differs(random()); differs {
			t.Fatalf("seed %d: the overlay changed node %d", seed, n)
		}
		if _, differs := g.Differs(changed); !differs {
			t.Fatalf("seed %d: the change was not noticed", seed)
		}
	}
}
