package nav_test

import (
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
)

func TestACheckSkipsALayerOnlyWhileNothingThatItReadsHasChanged(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(*testworld.Game)
		surveys bool
	}{
		"nothing":  {func(*testworld.Game) {}, false},
		"a repair": {func(g *testworld.Game) { g.Graph.RepairNothing() }, true},
		"a tile that it was not told of": {func(g *testworld.Game) {
			testworld.Paint(g.World, '#', pt(7, 0), pt(7, 0))
			g.Graph.ForgetChanges()
		}, true},
		"a link that it was not told of": {func(g *testworld.Game) {
			g.Graph.AddLink(nav.Link{ID: 1, Move: nav.Portal, Ends: [2]world.Point{pt(5, 0), pt(7, 0)}})
			g.Graph.ForgetChanges()
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			g := testworld.New("........\n########")
			if !g.Graph.For(testworld.Dwarf()).Reaches(pt(0, 0), pt(7, 0)) {
				t.Fatal("there is no way along the floor")
			}
			if err := g.Graph.Check(); err != nil {
				t.Fatal(err)
			}
			g.Graph.SpoilFlags(pt(0, 0)) // which only a fresh survey can find
			c.change(g)
			for range 2 { // a check that has failed is never skipped
				if err := g.Graph.Check(); (err != nil) != c.surveys {
					t.Errorf("the check gives %v; it should survey again: %t", err, c.surveys)
				}
			}
		})
	}
}
