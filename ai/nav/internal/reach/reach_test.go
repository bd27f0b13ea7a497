package reach_test

import (
	"testing"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/graphtest"
	"colony/ai/nav/internal/reach"
	"colony/world"
)

// expectTrue compares an index with a plain search, from one node to every other.
func expectTrue(t *testing.T, dice *world.Dice, x *reach.Index, p *reach.Probe, steps *digraph.Subgraph) {
	t.Helper()
	from := graphtest.RandomNode(dice, steps.Graph())
	reached := graphtest.Costs(steps, from, 1)
	for to := range steps.Graph().Nodes() {
		_, want := reached[to]
		if x.Proves(from, to) && !want {
			t.Fatalf("the labels prove that %d reaches %d, and it does not", from, to)
		}
		if x.Reaches(p, from, to) != want {
			t.Fatalf("that %d reaches %d is %t", from, to, want)
		}
		if region := x.Region(p, from); region != 0 && region == x.Region(p, to) && !want {
			t.Fatalf("%d and %d share a region, and are not joined", from, to)
		}
	}
}

func TestAnIndexStaysTrueThroughChanges(t *testing.T) {
	for seed := range uint64(10) {
		dice := world.NewDice(seed, "graph")
		g := graphtest.Random(dice)
		steps := g.Filtered(graphtest.Filter())
		index := reach.New(&steps)
		probe := reach.NewProbe(g.Grid())
		for range 40 {
			expectTrue(t, dice, index, probe, &steps)
			for range dice.Between(1, 6) {
				n, edges := graphtest.RandomChange(dice, g)
				index.NoteChange(n, g.Out(n), edges)
				g.SetOut(n, edges)
			}
			if err := index.Check(probe); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

func TestAnOverlaidIndexIsTrueAndLeavesTheActualOneTrue(t *testing.T) {
	for seed := range uint64(10) {
		dice := world.NewDice(seed, "graph")
		g := graphtest.Random(dice)
		var overlay digraph.Overlay
		steps := g.Filtered(graphtest.Filter())
		supposedSteps := steps.WithOverlay(&overlay)
		actual := reach.New(&steps)
		supposed := actual.Overlaid(&supposedSteps)
		probe := reach.NewProbe(g.Grid())
		for range 20 {
			overlay.Reset(g)
			overlay.SetOut(graphtest.RandomChange(dice, g))
			supposed.NoteOverlay(overlay.Nodes())
			expectTrue(t, dice, supposed, probe, &supposedSteps)
			expectTrue(t, dice, actual, probe, &steps)
		}
	}
}

func TestCheckFindsARegionThatHasComeApart(t *testing.T) {
	g := graphtest.Random(world.NewDice(1, "graph"))
	steps := g.Filtered(graphtest.Filter())
	index := reach.New(&steps)
	probe := reach.NewProbe(g.Grid())
	for n := range g.Nodes() {
		index.Region(probe, n)
	}
	for n := range g.Nodes() {
		g.SetOut(n, nil) // without telling the index
	}
	if index.Check(probe) == nil {
		t.Error("regions with no edges pass the check")
	}
}
