package nav_test

import (
	"fmt"
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
)

const sticky nav.Knacks = 1

// crawling gives holds beside rock, and under rock that is three tiles overhead.
func crawling(asked *int) nav.Generator {
	return nav.Generator{
		Name: "crawl", Move: nav.Glide, Requires: sticky,
		Rests: func(g nav.Ground, p world.Point) bool {
			*asked++
			rock := func(dx, dy int) bool { return g.Shape(p.Shift(dx, dy))&(world.Solid|world.Unseen) == world.Solid }
			return rock(-1, 0) || rock(1, 0) || g.Open(p.Above()) && rock(0, -3)
		},
		Generate: func(s *nav.Survey) {
			for _, p := range s.Resting {
				for to := range p.Around(1).Points() {
					s.Attempt(p, to, nav.Terms{Demands: nav.Demands{Knacks: sticky}})
				}
			}
		},
	}
}

func TestHoldsFollowChangesMadeAndSupposed(t *testing.T) {
	testworld.EachSeed(t, 8, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		g.Graph.Register(crawling(new(int)))
		profile := anyProfile(dice)
		profile.Knacks = sticky
		for range 8 {
			view := g.Graph.For(profile)
			change, tile := nearRest(dice, g.World, view)
			supposed := answers(g.World, view.Suppose(change).View)
			g.SetTile(change.At, tile)
			when := fmt.Sprintf("supposing %s at %v, for %+v,", tile.Name, change.At, profile)
			expectSame(t, g.World, when, supposed, answers(g.World, g.Graph.For(profile)))
			for range 3 {
				edit(dice, g)
			}
			if err := g.Graph.Check(); err != nil {
				t.Fatal(err, testworld.Picture(g.World))
			}
		}
	})
}

func TestEveryStepAmongHoldsIsPerformed(t *testing.T) {
	taken := 0
	testworld.EachSeed(t, 10, func(t *testing.T, dice *world.Dice) {
		g := testworld.New(testworld.RandomDrawing(dice))
		g.Graph.Register(crawling(new(int)))
		profile := testworld.RandomProfile(dice)
		profile.Knacks = sticky
		tiles := testworld.RestingTiles(g.World, g.Graph.For(profile))
		for range 40 {
			view := g.Graph.For(profile)
			var steps []nav.Step
			for step := range view.Steps(testworld.Pick(dice, tiles...)) {
				if view.Holds(step.From) || view.Holds(step.To) {
					steps = append(steps, step)
				}
			}
			if len(steps) == 0 {
				continue
			}
			step := testworld.Pick(dice, steps...)
			_, cost, _ := view.Current(step)
			id := g.PutWalker(profile, step.From)
			g.Walkers.Take(id, []nav.Step{step})
			g.Run(2*cost.Ticks() + 5)
			if !g.Walkers.At(id, step.To) {
				t.Fatalf("%s from A to B ended at C\n%+v%s",
					step.Type.Name, profile, testworld.Picture(g.World, step.From, step.To, g.World.Place(id)))
			}
			g.Remove(id, "is done")
			taken++
		}
	})
	if taken < 100 {
		t.Errorf("only %d steps were tried", taken)
	}
}

func TestACreatureWithoutTheKnackAsksForNoHolds(t *testing.T) {
	g := testworld.New(testworld.Hall(8, 6))
	asked := 0
	g.Graph.Register(crawling(&asked))
	id := g.PutWalker(testworld.Dwarf(), world.Pt(0, 3))
	g.Run(10)
	g.Walkers.Go(id, world.Pt(6, 5), false)
	g.Run(30)
	if asked != 0 || !g.Walkers.At(id, world.Pt(6, 5)) {
		t.Errorf("holds were asked for %d times, and it is at %v", asked, g.World.Place(id))
	}
}
