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
	in := map[grid.Node][]digraph.Edge{}
	size := 0
	for n := range g.Nodes() {
		size += min(len(g.Out(n)), 1)
		for _, e := range g.Out(n) {
			to := n + e.Offset
			e.Offset = -e.Offset
			in[to] = append(in[to], e)
		}
	}
	for n := range g.Nodes() {
		if want := in[n]; !slices.Equal(g.In(n), want) {
			t.Errorf("the edges to %d are %v, not %v", n, g.In(n), want)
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

func TestEdgesOutlastTheDroppingOfUnusedLists(t *testing.T) {
	random := func() *digraph.Graph { return graphtest.Random(world.NewDice(1, "graph")) }
	g := random()
	n := graphtest.RandomNode(world.NewDice(1, "node"), g)
	original := g.Out(n)
	const changes = 40_000
	for ticks := range uint16(changes) {
		g.SetOut(n, []digraph.Edge{{Offset: original[0].Offset, Ticks: ticks}})
	}
	g.SetOut(n, original)
	if n, differs := g.Differs(random()); differs {
		t.Errorf("the edges of node %d have changed", n)
	}
	if g.Lists() > changes/2 {
		t.Errorf("it keeps %d lists", g.Lists())
	}
}
