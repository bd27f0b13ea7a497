package ai_test

import (
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Every step is taken from the middle of a tile or as part of a route, and the walker must then stay where it ends.
func TestRoutesOverIceCapsAndSpringsArePerformedAsPlanned(t *testing.T) {
	throws, softDrops := 0, 0
	testworld.EachSeed(t, 20, func(t *testing.T, dice *world.Dice) {
		options := testworld.Options{Gravity: fixed.Int(testworld.Pick(dice, 10, 30, 30, 100))}
		g := testworld.Must(testworld.Start(testworld.Draw(testworld.LivelyDrawing(dice)), options))
		profile := testworld.Dwarf()
		profile.Speed = fixed.Int(testworld.Pick(dice, 2, 4, 9))
		profile.Height = testworld.Pick(dice, 1, 1, 2)
		landings := g.Record(physics.Landed)
		for range 25 {
			at := testworld.RandomPoint(dice, g.World)
			g.Paint(testworld.Pick(dice, 'n', 'n', '.', '/'), at, at)
			view := g.Graph.For(profile)
			tiles := testworld.RestingTiles(g.World, view)
			from, to := testworld.Pick(dice, tiles...), testworld.Pick(dice, tiles...)
			route, _, found := view.Route(from, to, nil)
			if !found {
				continue
			}
			id := g.PutWalker(profile, from)
			g.Walkers.Go(id, to, true)
			planned := map[nav.Step]bool{}
			for _, step := range route {
				planned[step] = true
				if step.Type.Name == nav.SpringType {
					throws++
				} else if step.Type.Move == nav.Drop && step.To.Y-step.From.Y > profile.Fall {
					softDrops++
				}
			}
			arrived := g.Until(3000, func() bool {
				if step, taking := g.Walkers.Taking(id); taking && !planned[step] {
					t.Fatalf("from %v to %v, it took an unplanned %s at %v", from, to, step.Type.Name, step.From)
				}
				return g.Walkers.At(id, to)
			})
			g.Run(20)
			if !arrived || !g.Walkers.At(id, to) {
				t.Fatalf("from %v to %v, it ended at %v, with %v ahead%s",
					from, to, g.Pos(id), g.Walkers.Ahead(id), testworld.Picture(g.World, g.Place(id), to))
			}
			g.Remove(id, "done")
		}
		for _, landing := range *landings {
			if nav.Hurts(landing.Amount, profile.Fall) {
				t.Errorf("it was hurt by a fall of %v at %v", landing.Amount, landing.At)
			}
		}
		if err := g.Graph.Check(); err != nil {
			t.Error(err)
		}
	})
	if throws < 10 || softDrops < 10 {
		t.Errorf("the routes had only %d throws and %d long drops", throws, softDrops)
	}
}
