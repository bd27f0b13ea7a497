package ai_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

var pt = world.Pt

// arrive fails the test unless a creature comes to rest at goal, unhurt.
func arrive(t *testing.T, g *testworld.Game, id world.ID, goal world.Point, within int) {
	t.Helper()
	landings := g.Record(physics.Landed)
	arrived := g.Until(within, func() bool { return g.Walkers.At(id, goal) })
	if !arrived {
		t.Fatalf("after %d ticks the walker is at %v (A), not at B%s",
			within, g.Pos(id), testworld.Picture(g.World, g.Place(id), goal))
	}
	for _, e := range *landings {
		if e.Who == id && nav.Hurts(e.Amount, g.Walkers.Profile(id).Fall) {
			t.Fatalf("it fell %v tiles to A%s", e.Amount, testworld.Picture(g.World, e.At))
		}
	}
}

func walk(t *testing.T, g *testworld.Game, id world.ID, goal world.Point, within int) {
	t.Helper()
	found := g.Walkers.Go(id, goal, false)
	if !found {
		t.Fatalf("there is no route from A to B%s", testworld.Picture(g.World, g.Place(id), goal))
	}
	arrive(t, g, id, goal, within)
}

func TestADwarfWalksFourTilesASecond(t *testing.T) {
	g := testworld.New(testworld.Hall(41, 1))
	id := g.Put("dwarf", pt(0, 0))
	walk(t, g, id, pt(40, 0), 101)
	if g.Tick() < 100 {
		t.Errorf("40 tiles took only %d ticks", g.Tick())
	}
}

const twoTunnels = `
	......................
	H####################H
	H####################H
	H....................H
	######################`

func TestAStaleRouteIsFollowedUntilItsNextStepFails(t *testing.T) {
	g := testworld.New(twoTunnels)
	id := g.Put("dwarf", pt(2, 3))
	goal := pt(19, 3)
	g.Walkers.Go(id, goal, false)
	g.Run(2)
	g.Paint('#', pt(15, 3), pt(15, 3))
	farthest := 0
	g.Until(100, func() bool {
		farthest = max(farthest, g.Place(id).X)
		return g.Place(id).Y < 3
	})
	if farthest != 14 {
		t.Errorf("it turned back at column %d, not at the wall", farthest)
	}
	arrive(t, g, id, goal, 100)
}

func TestAWalkerStopsShortOfAFloorThatHasGone(t *testing.T) {
	g := testworld.New("..............\n##############\n" + testworld.Hall(14, 8))
	id := g.Put("dwarf", pt(0, 0))
	g.Walkers.Go(id, pt(13, 0), false)
	g.Run(3)
	g.Paint('.', pt(6, 1), pt(10, 1))
	arrive(t, g, id, pt(5, 0), 30)
	g.Run(2)
	if _, going := g.Walkers.Goal(id); going || !g.Walkers.At(id, pt(5, 0)) {
		t.Errorf("with no route left it is at %v; going: %v", g.Pos(id), going)
	}
}

func TestAKnockedWalkerRecoversAndArrives(t *testing.T) {
	g := testworld.New(testworld.Hall(30, 5))
	id := g.Put("dwarf", pt(10, 4))
	g.Walkers.Go(id, pt(25, 4), false)
	g.Run(5)
	g.Physics.Push(id, fixed.Vec{X: fixed.Int(-9), Y: fixed.Int(-8)})
	expected := g.Walkers.Whereabouts(id)
	g.Until(50, func() bool { return !g.Body(id).Reeling })
	if g.Place(id) != expected || expected.X > 8 {
		t.Errorf("it was thrown to %v, and expected at %v", g.Place(id), expected)
	}
	arrive(t, g, id, pt(25, 4), 70)
}

const chasm = `
	........
	........
	###..###
	###..###
	###..###
	###..###
	###..###
	###..###`

func TestAJumpIsFinishedThoughTheTripIsStopped(t *testing.T) {
	g := testworld.New(chasm)
	id := g.Put("dwarf", pt(0, 1))
	g.Walkers.Go(id, pt(7, 1), false)
	if _, crossing := g.Walkers.Crossing(id); crossing {
		t.Error("it is crossing before it has moved")
	}
	g.Until(20, func() bool { return !g.Body(id).Grounded })
	g.Walkers.Stop(id)
	if area, _ := g.Walkers.Crossing(id); g.Walkers.Whereabouts(id) != pt(5, 1) || !area.Contains(pt(4, 0)) {
		t.Errorf("in the air it is bound for %v, through %v", g.Walkers.Whereabouts(id), area)
	}
	arrive(t, g, id, pt(5, 1), 20)
}

func TestOnlyARecklessWalkerPassesTheGuard(t *testing.T) {
	for reckless, want := range map[bool]world.Point{false: pt(2, 1), true: pt(7, 1)} {
		g := testworld.New(chasm)
		g.Walkers.Guard(func(_ world.ID, p world.Point) bool { return p.X < 3 })
		id := g.Put("dwarf", pt(0, 1))
		g.Walkers.Go(id, pt(7, 1), reckless)
		g.Run(50)
		if !g.Walkers.At(id, want) {
			t.Errorf("reckless %v: it is at %v, not %v", reckless, g.Place(id), want)
		}
	}
}

func TestTheGuardIsAskedUntilAWalkerLeavesTheGround(t *testing.T) {
	g := testworld.New(`
		..........
		..........
		###....###
		###....###
		###....###
		###~~~~###
		###~~~~###
		##########`)
	safe := true
	g.Walkers.Guard(func(world.ID, world.Point) bool { return safe })
	profile := testworld.Dwarf()
	profile.Grapple = 8
	id := g.PutWalker(profile, pt(2, 1))
	if !g.Walkers.Go(id, pt(7, 1), false) {
		t.Fatal("there is no route")
	}
	g.Run(nav.ThrowTicks / 2)
	safe = false
	g.Run(50)
	if !g.Walkers.At(id, pt(2, 1)) {
		t.Errorf("it went on to %v, though that became a trap while it threw its hook", g.Place(id))
	}
}

func TestMoveToGoesWherePickNearbySays(t *testing.T) {
	stroll := action("stroll", "leisure", branch("sequence",
		call("pick_nearby", word("as", "spot")),
		call("move_to", word("to", "spot")),
	))
	g := testworld.Must(testworld.Start(testworld.Draw(chasm), testworld.Options{Actions: []ai.ActionSpec{stroll}}))
	id := g.Put("dwarf", pt(0, 1))
	g.Minds.Grant(id, testworld.Must(g.Minds.Action("stroll")))
	var stops []world.Point
	g.Minds.OnEnd(func(world.ID, *ai.Action) {
		if here := g.Place(id); !g.Walkers.At(id, here) || here.Y != 1 {
			t.Errorf("a stroll ended at %v", g.Pos(id))
		} else if !slices.Contains(stops, here) {
			stops = append(stops, here)
		}
	})
	g.Run(600)
	if len(stops) != 6 {
		t.Errorf("it strolled to %v, not to all six tiles of floor", stops)
	}
}

// disturb sends walkers elsewhere, knocks them about, and changes the map.
func disturb(dice *world.Dice, g *testworld.Game) {
	for id := range g.All(world.Creature) {
		roll := dice.Below(60)
		switch {
		case roll < 5:
			wander(dice, g, id)
		case roll == 5:
			g.Physics.Push(id, fixed.Vec{X: fixed.Int(dice.Between(-15, 15)), Y: fixed.Int(dice.Between(-15, 5))})
		}
	}
	if dice.Chance(10) {
		testworld.PaintRandom(dice, g.World)
	}
	g.Settle()
}

// wander sends a walker to any tile that it can reach.
func wander(dice *world.Dice, g *testworld.Game, id world.ID) {
	var tiles []world.Point
	for p := range g.Walkers.View(id).Explore(g.Walkers.Whereabouts(id)) {
		tiles = append(tiles, p)
		if len(tiles) == 150 {
			break
		}
	}
	g.Walkers.Go(id, testworld.Pick(dice, tiles...), false)
}

func crowd(dice *world.Dice, walkers int) *testworld.Game {
	g := testworld.Random(dice)
	for range walkers {
		g.PutWalker(testworld.RandomProfile(dice), testworld.RandomPoint(dice, g.World))
		g.Put("rock", testworld.RandomPoint(dice, g.World))
	}
	return g
}

func TestDisturbedWalkersEndAtTheirGoalsOrKnowThatTheyCannot(t *testing.T) {
	testworld.EachSeed(t, 12, func(t *testing.T, dice *world.Dice) {
		g := crowd(dice, 8)
		for range 100 {
			disturb(dice, g)
			g.Run(1)
			if err := g.Physics.Check(); err != nil {
				t.Fatal(err, testworld.Picture(g.World))
			}
		}
		for id := range g.All(world.Creature) {
			goal, _ := g.Walkers.Goal(id)
			done := func() bool {
				_, going := g.Walkers.Goal(id)
				return g.Walkers.At(id, goal) || !going && (g.Walkers.At(id, g.Place(id)) || g.Body(id).Carrier != 0)
			}
			ended := g.Until(10_000, done)
			if !ended {
				t.Fatalf("the walker at %v (A) never reached B\n%+v\n%+v%s",
					g.Pos(id), g.Walkers.Profile(id), g.Body(id), testworld.Picture(g.World, g.Place(id), goal))
			}
		}
	})
}

func TestChangingAWalkersGoalNeverHurtsOrStrandsIt(t *testing.T) {
	testworld.EachSeed(t, 20, func(t *testing.T, dice *world.Dice) {
		g := crowd(dice, 6)
		g.Run(40)
		g.On(physics.Landed, func(e world.Event) {
			if g.Walkers.Walks(e.Who) && nav.Hurts(e.Amount, g.Walkers.Profile(e.Who).Fall) {
				t.Fatalf("a walker fell %v tiles to A\n%+v%s",
					e.Amount, g.Walkers.Profile(e.Who), testworld.Picture(g.World, e.At))
			}
		})
		for range 200 {
			var sent []world.ID
			for id := range g.All(world.Creature) {
				if dice.Chance(15) {
					wander(dice, g, id)
				}
				if _, going := g.Walkers.Goal(id); going {
					sent = append(sent, id)
				}
			}
			g.Run(1)
			for _, id := range sent {
				if _, going := g.Walkers.Goal(id); !going {
					t.Fatalf("the walker at %v (A) gave up\n%+v%s",
						g.Pos(id), g.Walkers.Profile(id), testworld.Picture(g.World, g.Place(id)))
				}
			}
		}
	})
}

func TestAGameThatIsReloadedInMidMotionGoesOnAsItsTwinDoes(t *testing.T) {
	testworld.EachSeed(t, 4, func(t *testing.T, dice *world.Dice) {
		straight := crowd(dice, 5)
		twin := straight.Reload()
		twinDice := *dice
		for tick := range 120 {
			disturb(dice, straight)
			disturb(&twinDice, twin)
			straight.Run(1)
			twin.Run(1)
			if tick%7 == 0 {
				twin = twin.Reload()
			}
			if want, got := straight.Snapshot(), twin.Snapshot(); !reflect.DeepEqual(got, want) {
				t.Fatalf("on tick %d the twin is\n%+v\n%+v\nand not\n%+v\n%+v",
					tick, got.Physics, got.Travel, want.Physics, want.Travel)
			}
		}
	})
}

func TestACreatureSmallerThanItsKindStaysWhereItIsPut(t *testing.T) {
	g := testworld.New(".#. ...")
	g.Profiles["dwarf"] = nav.Profile{Height: 2}
	if id := g.PutWalker(testworld.Dwarf(), pt(1, 1)); g.Place(id) != pt(1, 1) {
		t.Errorf("it was moved to %v, to make room for a body that it does not have", g.Place(id))
	}
}

func TestAFastClimberThatIsTurnedAsideDropsFromWhereItPlannedTo(t *testing.T) {
	for ticks := range 6 {
		g := testworld.New(strings.Repeat("H. ", 12))
		racer := testworld.Dwarf()
		racer.Speed = fixed.Int(20)
		id := g.PutWalker(racer, pt(0, 11))
		g.Walkers.Go(id, pt(0, 0), false)
		g.Run(ticks)
		from := g.Walkers.Whereabouts(id)
		racer.Fall = 11 - from.Y
		g.Walkers.SetProfile(id, racer)
		g.Walkers.Follow(id, []nav.Step{{Type: testworld.Must(g.Graph.Type("drop")), From: from, To: pt(1, 11)}})
		arrive(t, g, id, pt(1, 11), 50)
	}
}
