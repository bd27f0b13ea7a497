package ai_test

import (
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
)

// floodedCave returns a game whose water has come to rest.
func floodedCave(dice *world.Dice) *testworld.Game {
	g := testworld.New(testworld.RandomDrawing(dice))
	for range 8 {
		corner := testworld.RandomPoint(dice, g.World)
		g.Paint('~', corner, corner.Shift(dice.Below(8), dice.Below(6)))
	}
	for !g.Still() {
		g.Run(1)
		g.Flow()
	}
	return g
}

func TestEverySwimEnds(t *testing.T) {
	swims, ashore := 0, 0
	testworld.EachSeed(t, 12, func(t *testing.T, dice *world.Dice) {
		g := floodedCave(dice)
		for range 60 {
			profile := testworld.RandomProfile(dice)
			start := testworld.RandomPoint(dice, g.World)
			submerged := profile.Figure().Fits(g.World, start) && nav.Swamped(g.World, start, profile.Height)
			if profile.Speed == 0 || !submerged {
				continue
			}
			id := g.PutWalker(profile, start)
			stillTicks := 0
			last := g.Pos(id)
			stopped := g.Until(1500, func() bool {
				stillTicks++
				if g.Pos(id) != last {
					stillTicks = 0
					last = g.Pos(id)
				}
				return stillTicks > 2*world.TicksPerSecond
			})
			if !stopped {
				t.Fatalf("from A, %+v swims for ever near B%s", profile, testworld.Picture(g.World, start, g.Place(id)))
			}
			end := g.Place(id)
			rests := g.Walkers.View(id).Rests
			swims++
			if rests(end) {
				ashore++
			} else if rests(end.Above()) || rests(end.Shift(-1, 0)) || rests(end.Shift(1, 0)) {
				t.Fatalf("from A, %+v stops at B, beside a shore%s", profile, testworld.Picture(g.World, start, end))
			}
			g.Remove(id, "test")
			g.Settle()
		}
	})
	if ashore <= swims/2 {
		t.Errorf("only %d of %d swimmers came ashore", ashore, swims)
	}
}

func TestACrowdUnderWaterSharesOneSearchBudgetAndSwimsUp(t *testing.T) {
	const side, crowd = 100, 1000
	g := testworld.New(testworld.Hall(side, side))
	g.Paint('~', world.Point{}, world.Pt(side-1, side-1))
	start := world.Pt(side/2, side/2)
	var last world.ID
	for range crowd {
		last = g.PutWalker(testworld.Dwarf(), start)
	}
	g.Run(5)
	if tiles := g.Walkers.LastShoreSearch(); tiles > 400 || g.Pos(last).Y >= start.Foot().Y {
		t.Errorf("it looked through %d tiles, and went from %v to %v", tiles, start.Foot(), g.Pos(last))
	}
}
