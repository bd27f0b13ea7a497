package physics_test

import (
	"reflect"
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

const flumeLength = 60

// newFlume returns a channel along row 3, from a tank at its left to a drain at its right.
func newFlume() *testworld.Game {
	g := testworld.New(testworld.Hall(flumeLength, 6))
	g.Paint('#', pt(0, 4), pt(flumeLength-2, 5))
	g.Paint('#', pt(12, 0), pt(12, 2))
	return g
}

// runFlume runs a flume whose tank never empties, and whose drain never fills.
func runFlume(t *testing.T, g *testworld.Game, ticks int) {
	t.Helper()
	for range ticks {
		g.Paint('~', pt(0, 0), pt(11, 2))
		g.SetFill(pt(flumeLength-1, 4), world.Fill{})
		g.SetFill(pt(flumeLength-1, 5), world.Fill{})
		g.Run(1)
		g.Flow()
		g.Settle()
		if err := g.Physics.Check(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestACurrentCarriesWhatIsLightAndLeavesWhatIsHeavy(t *testing.T) {
	g := newFlume()
	ball, ingot := g.Put("ball", pt(15, 3)), g.Put("ingot", pt(15, 3))
	runFlume(t, g, 40)
	if g.Place(ball).X < 30 || g.Place(ingot).X > 16 {
		t.Errorf("the ball is at A, and the ingot at B%s", testworld.Picture(g.World, g.Place(ball), g.Place(ingot)))
	}
}

func TestAWalkerIsSweptAndThenGetsOutOfACurrentThatNeverEnds(t *testing.T) {
	g := newFlume()
	g.Paint('#', pt(13, 2), pt(flumeLength-1, 2))
	g.Paint('.', pt(14, 2), pt(14, 2))
	g.Paint('=', pt(flumeLength-1, 4), pt(flumeLength-1, 4))
	id := g.PutWalker(testworld.Dwarf(), pt(20, 3))
	runFlume(t, g, 30)
	if g.Place(id).X < 30 {
		t.Fatalf("it has only been swept to A%s", testworld.Picture(g.World, g.Place(id)))
	}
	twin := g.Reload()
	for tick := 0; g.Place(id).Y > 1; tick++ {
		if tick == 600 {
			t.Fatalf("it is stuck at A%s", testworld.Picture(g.World, g.Place(id)))
		}
		g.Walkers.Go(id, pt(16, 1), true)
		twin.Walkers.Go(id, pt(16, 1), true)
		runFlume(t, g, 1)
		runFlume(t, twin, 1)
	}
	if !reflect.DeepEqual(g.Snapshot().Physics, twin.Snapshot().Physics) || g.Pos(id) != twin.Pos(id) {
		t.Error("a twin that was loaded in the current has gone another way")
	}
}

func TestALadderHoldsACreatureInACurrent(t *testing.T) {
	g := newFlume()
	g.Paint('H', pt(20, 3), pt(20, 3))
	g.Paint('#', pt(13, 2), pt(30, 2))
	helpless := testworld.Dwarf()
	helpless.Speed = 0
	id := g.PutWalker(helpless, pt(20, 3))
	runFlume(t, g, 40)
	if g.Place(id) != pt(20, 3) {
		t.Errorf("it has been swept to %v", g.Place(id))
	}
}

func TestAHelplessCreatureFloatsUntilItCanBreatheOrMeetsARoof(t *testing.T) {
	for height := 1; height <= 3; height++ {
		g := testworld.New("... ... ... ~## ~#~ ~#~ ~#~ ~#~ ~#~")
		helpless := testworld.Dwarf()
		helpless.Speed = 0
		helpless.Height = height
		open, roofed := g.PutWalker(helpless, pt(0, 8)), g.PutWalker(helpless, pt(2, 8))
		g.Run(60)
		rested := g.Pos(open)
		g.Run(5)
		if nav.Swamped(g.World, g.Place(open), height) || g.Pos(open) != rested || g.Physics.Forecast(open) != g.Place(open) {
			t.Errorf("%d tall, it does not lie still with its head clear, at %v", height, g.Pos(open))
		}
		if !nav.Swamped(g.World, g.Place(roofed), height) || g.Place(roofed).Y != 3+height {
			t.Errorf("%d tall, it is not under the roof, at %v", height, g.Pos(roofed))
		}
	}
}

// updraft returns a game with a wind that blows up its first column, from the floor to a row.
func updraft(top int) *testworld.Game {
	g := testworld.New(testworld.Hall(2, 40))
	g.Physics.SetWind(func(p world.Point) fixed.Vec {
		if p.X == 0 && p.Y >= top {
			return vec(0, -12)
		}
		return fixed.Vec{}
	})
	return g
}

func TestWindLiftsWhatIsLightAndSlowsAFall(t *testing.T) {
	g := updraft(30)
	ball, ingot := g.Put("ball", pt(0, 39)), g.Put("ingot", pt(0, 39))
	landings := g.Record(physics.Landed)
	slowed, free := g.PutWalker(testworld.Dwarf(), pt(0, 0)), g.PutWalker(testworld.Dwarf(), pt(1, 0))
	g.Run(100)
	if g.Place(ball).Y > 31 || !g.Body(ingot).Asleep || g.Place(ingot).Y != 39 {
		t.Errorf("the ball is at %v, and the ingot at %v", g.Place(ball), g.Place(ingot))
	}
	falls := map[world.ID]fixed.Num{}
	for _, e := range *landings {
		falls[e.Who] = e.Amount
	}
	if !g.Physics.Resting(slowed) || falls[slowed] > fixed.One || falls[free] < fixed.Int(38) {
		t.Errorf("it lands as from %v in the wind, and from %v out of it", falls[slowed], falls[free])
	}
}

func TestWindSpoilsNoRoute(t *testing.T) {
	testworld.EachSeed(t, 6, func(t *testing.T, dice *world.Dice) {
		drawing := testworld.RandomDrawing(dice)
		calm, windy := testworld.New(drawing), testworld.New(drawing)
		gale := vec(dice.Between(-30, 30), dice.Between(-30, 30))
		windy.Physics.SetWind(func(world.Point) fixed.Vec { return gale })
		for range 200 {
			from, to := testworld.RandomPoint(dice, calm.World), testworld.RandomPoint(dice, calm.World)
			if view := calm.Graph.For(testworld.Dwarf()); !view.Rests(from) || !view.Reaches(from, to) {
				continue
			}
			id := calm.PutWalker(testworld.Dwarf(), from)
			windy.PutWalker(testworld.Dwarf(), from)
			calm.Walkers.Go(id, to, true)
			windy.Walkers.Go(id, to, true)
			for tick := 0; tick < 1000 && !calm.Walkers.At(id, to); tick++ {
				calm.Run(1)
				windy.Run(1)
				if calm.Pos(id) != windy.Pos(id) {
					t.Fatalf("a wind of %v has moved it at A%s", gale, testworld.Picture(calm.World, calm.Place(id)))
				}
			}
		}
	})
}

func TestBodiesInRandomFloodsKeepEveryInvariantAndComeToRest(t *testing.T) {
	testworld.EachSeed(t, 12, func(t *testing.T, dice *world.Dice) {
		g := testworld.New(testworld.RandomDrawing(dice))
		var bodies []world.ID
		for range 40 {
			p, profile := testworld.RandomPoint(dice, g.World), testworld.RandomProfile(dice)
			if profile.Figure().Fits(g.World, p) {
				bodies = append(bodies, g.PutWalker(profile, p), g.Put(testworld.Pick(dice, "rock", "ball", "ingot"), p))
			}
		}
		for range 6 {
			corner := testworld.RandomPoint(dice, g.World)
			g.Paint('~', corner, corner.Shift(dice.Below(8), dice.Below(6)))
		}
		places := map[world.ID]fixed.Vec{}
		for tick, stillTicks := 0, 0; stillTicks < 20; tick++ {
			g.Run(1)
			g.Flow()
			g.Settle()
			if err := g.Physics.Check(); err != nil {
				t.Fatal(err)
			}
			stillTicks++
			for _, id := range bodies {
				if places[id] != g.Pos(id) && tick > 2000 {
					t.Fatalf("the %s at A never rests: %+v%s", g.Kind(id).Name, g.Body(id), testworld.Picture(g.World, g.Place(id)))
				}
				if places[id] != g.Pos(id) || !g.Still() {
					stillTicks = 0
				}
				places[id] = g.Pos(id)
			}
		}
	})
}
