package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// The rows of the two halls of [twoHalls].
const upper, lower = 2, 33

// twoHalls has two halls of 48 tiles, joined by a ladder at 14, and by open shafts at 17, 20 and 46.
func twoHalls(t testing.TB, dwarves, row int, fields string) *testgame.Game {
	t.Helper()
	hall := "X" + strings.Repeat(".", 48) + "X\n"
	ladder := hall[:14] + "H" + hall[15:]
	rock := strings.Repeat("X", 50) + "\n"
	shafts := rock[:14] + "HXX.XX." + rock[21:46] + "." + rock[47:]
	picture := rock + hall + hall + strings.Repeat(shafts, lower-upper-2) + ladder + ladder + rock
	var crew []string
	for i := range dwarves {
		crew = append(crew, fmt.Sprintf(`{ kind = "dwarf", name = "D%d", at = {%d, %d} }`, i, 10-i, row))
	}
	return testgame.Scenario(t, picture, fmt.Sprintf("home = {10, %d}, creatures = { %s }, %s", row, strings.Join(crew, ", "), fields))
}

const (
	chute = "link chute 17,2 17,33"
	hoist = "link hoist 20,33 20,2"
)

func along(y, from, to int) world.Rect { return world.Span(world.Pt(from, y), world.Pt(to, y)) }

func heap(g *testgame.Game, kind string, count, y int, columns ...int) {
	for _, x := range columns {
		g.Order(fmt.Sprintf("spawn %s %d,%d %d", kind, x, y, count))
	}
}

func stored(kind string, count int, area world.Rect) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Count(kind, area) == count }
}

func riding(r testgame.Report) bool {
	for _, item := range r.Items {
		if item.Holder != 0 && item.Tile[1] > upper+5 && item.Tile[1] < lower-5 && item.Tile[0] != 14 {
			return true
		}
	}
	return false
}

func wantWhy(g *testgame.Game, x, y int, want string) {
	if why, _ := g.View().Why(world.Pt(x, y)); !strings.Contains(why, want) {
		g.Failf("why at %d,%d is %q, want %q", x, y, why, want)
	}
}

func TestConveyorsSaveTimeForAnyCrew(t *testing.T) {
	kinds := []string{"stone", "wood", "coal"}
	for _, dwarves := range []int{1, 4} {
		for _, from := range []int{upper, lower} {
			to := upper + lower - from
			piles := []world.Rect{along(to, 1, 12), along(to, 22, 33)}
			haul := func(lines ...string) testgame.Report {
				g := twoHalls(t, dwarves, from, "")
				g.CheckEvery = 7
				g.Order(append(lines, fmt.Sprintf("stockpile 1,%d 12,%[1]d", to), fmt.Sprintf("stockpile 22,%d 33,%[1]d", to))...)
				for _, kind := range kinds {
					heap(g, kind, 20, from, 22, 23, 24, 25, 26, 27, 28, 29)
				}
				return g.Until("all is stored", 9000, func(r testgame.Report) bool {
					return r.Count("stone", piles...)+r.Count("wood", piles...)+r.Count("coal", piles...) == 480
				})
			}
			without, with := haul(), haul(chute, hoist)
			t.Logf("%d from row %d: %d and %d ticks, %+v and %+v", dwarves, from, without.Tick, with.Tick, without.Stats.Hauled, with.Stats.Hauled)
			if with.Stats.Hauled.Machine > 480*(lower-upper) || without.Stats.Hauled.Machine != 0 {
				t.Errorf("an item has ridden twice: %+v", with.Stats.Hauled)
			}
			if with.Stats.Hauled.Hand >= without.Stats.Hauled.Hand || with.Tick >= without.Tick {
				t.Errorf("%d from row %d: too little is saved", dwarves, from)
			}
		}
	}
}

func TestALoadIsCarriedByWhoeverWouldOnlyFollowIt(t *testing.T) {
	for below, want := range []int64{0, 20 * (lower - upper)} {
		g := twoHalls(t, 1, upper, "")
		g.Order(chute, "stockpile 5,33 12,33")
		heap(g, "stone", 20, upper, 19)
		if below > 0 {
			g.Order("spawn mule 16,33")
		}
		if r := g.Until("it is stored", 600, stored("stone", 20, along(lower, 5, 12))); r.Stats.Hauled.Machine != want {
			g.Failf("with %d below, hauled %+v", below, r.Stats.Hauled)
		}
	}
}

func TestAHoistSharesALadderShaftAndTakesGoodsAtAnyHeight(t *testing.T) {
	const depth, landing = 30, 20
	rows := slices.Repeat([]string{"XXXXHXXXX"}, depth)
	rows[0] = "X.......X"
	rows[landing] = "X...HXXXX"
	g := testgame.Scenario(t, strings.Join(rows, " ")+" XXXXXXXXX", `creatures = { { kind = "dwarf", at = {1, 0} } }`)
	g.Order("spawn wood 2,0 5", fmt.Sprintf("build hoist 4,%d 4,0", depth-1))
	g.Finish(1500)
	g.Order(fmt.Sprintf("spawn coal 1,%d 10", landing), "stockpile 5,0 7,0 coal")
	g.Until("the coal rides", 600, func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Items, func(item view.ReportedItem) bool { return item.Holder == r.Buildings[0].ID })
	})
	r := g.Reloaded().Until("the coal is stored", 600, stored("coal", 10, along(0, 5, 7)))
	if carried := r.Stats.Hauled.Machine; r.At(4, depth-1) != "H" || carried < 10*(landing-3) || carried > 10*(landing+3) {
		g.Failf("the ladder should stay, and the hoist should have carried the coal from its landing, not %d tiles in all", carried)
	}
}

func TestAFarInletIsNotWorthTheWalk(t *testing.T) {
	g := twoHalls(t, 1, upper, "")
	g.Order("link chute 46,2 46,33", "stockpile 5,33 12,33")
	heap(g, "stone", 20, upper, 12)
	g.Order("spawn mule 40,33")
	r := g.Until("it is stored", 600, stored("stone", 20, along(lower, 5, 12)))
	if got := r.Stats.Hauled; got.Machine != 0 || got.Hand < 20*(lower-upper) || got.Hand > 20*(lower-upper+8) {
		g.Failf("hauled %+v", got)
	}
	wantWhy(g, 46, lower, "shortens no haul")
}

func TestAStockpileAtTheOutletTakesOnlyWhatFitsWithNobodyThere(t *testing.T) {
	g := twoHalls(t, 2, upper, "")
	g.Order(chute, hoist, "stockpile 15,33 19,33")
	heap(g, "coal", 20, upper, 22, 23, 24, 25)
	heap(g, "wood", 20, upper, 26, 27, 28, 29)
	for range 60 {
		for _, c := range g.Wait(10).Creatures {
			if c.Tile[1] > upper+5 {
				g.Failf("%s has gone down", c.Name)
			}
		}
	}
	r := g.Wait(0)
	if below := r.Count("coal", along(lower, 15, 19)) + r.Count("wood", along(lower, 15, 19)); below != 100 || r.Stats.Hauled.Machine != 100*(lower-upper) {
		g.Failf("%d are stored, and %+v hauled", below, r.Stats.Hauled)
	}
}

func TestRoomIsKeptForGoodsThatWaitAtAnOutlet(t *testing.T) {
	g := twoHalls(t, 1, upper, "")
	g.Order(chute, "stockpile 3,33 4,33")
	heap(g, "stone", 20, upper, 22, 23, 24, 25, 26)
	g.Until("it is full", 1000, stored("stone", 40, along(lower, 3, 4)))
	if r := g.Wait(200); r.Count("stone", along(upper, 22, 26)) != 60 {
		g.Failf("too much was sent")
	}
}

func TestASmelterIsFedByChuteAndHoist(t *testing.T) {
	for _, column := range []int{16, 6} {
		g := twoHalls(t, 3, upper, "")
		g.CheckEvery = 3
		// The ore's stockpile outranks the smelter, and must not take it back.
		g.Order("link chute 17,2 17,31", hoist, fmt.Sprintf("spawn smelter %d,33", column), "craft copper_bar 8")
		g.Order("stockpile 22,2 25,2 copper_ore wood", "priority 22,2 25,2 8", "stockpile 27,2 28,2 copper_bar")
		heap(g, "copper_ore", 16, upper, 22)
		heap(g, "wood", 8, upper, 23)
		r := g.Until("the bars are up", 6000, stored("copper_bar", 8, along(upper, 27, 28)))
		used := 24 - r.Count("copper_ore") - r.Count("wood")
		t.Logf("smelter at %d: %d ticks, %+v, %d used", column, r.Tick, r.Stats.Hauled, used)
		if want := int64(used*(lower-upper-2) + 8*(lower-upper)); r.Stats.Hauled.Machine > want || r.Stats.Hauled.Machine < int64(used*(lower-upper-2)) {
			g.Failf("hauled %+v, want all the ingredients, and at most %d, by machine", r.Stats.Hauled, want)
		}
	}
}

func TestBuildersSendMaterialsAhead(t *testing.T) {
	build := func(lines ...string) testgame.Report {
		g := twoHalls(t, 1, upper, "")
		g.CheckEvery = 10
		g.Order(append(lines, "stockpile 22,2 27,2")...)
		heap(g, "stone", 20, upper, 22, 23, 24, 25, 26, 27)
		for x := 22; x < 46; x++ {
			g.Order(fmt.Sprintf("build rock_trap %d,33", x))
		}
		heap(g, "wood", 20, lower, 21, 21)
		g.Order("stockpile 21,33 21,33 wood", "priority 22,33 45,33 6")
		return g.Finish(9000)
	}
	without, with := build(), build(chute, hoist)
	t.Logf("%d and %d ticks, %+v and %+v", without.Tick, with.Tick, without.Stats.Hauled, with.Stats.Hauled)
	if moved := with.Stats.Hauled.Machine; with.Tick >= without.Tick || moved == 0 || moved > 72*(lower-upper) {
		t.Errorf("it took %d ticks for %d, and hauled %+v", with.Tick, without.Tick, with.Stats.Hauled)
	}
}

func TestGoodsTakeAChainOfTwo(t *testing.T) {
	for _, start := range []int{18, 24} { // handed on, and carried across
		g := twoHalls(t, 1, upper, "")
		g.Order(chute, fmt.Sprintf("link cart_line %d,33 44,33", start), "stockpile 45,33 48,33")
		heap(g, "stone", 20, upper, 22, 23, 24)
		r := g.Until("it is stored", 1500, stored("stone", 60, along(lower, 45, 48)))
		// One who has to go down anyway takes the last stack along.
		if got := int(r.Stats.Hauled.Machine); got < 40*(lower-upper+44-start) || got > 60*(lower-upper+44-start) || start == 18 && r.Who("D0").Tile[1] != upper {
			g.Failf("hauled %+v", r.Stats.Hauled)
		}
	}
}

func TestACartGoesBothWaysAndRunsDownOnlyFoes(t *testing.T) {
	g := twoHalls(t, 1, lower, "")
	g.Order("link cart_line 44,33 6,33", "stockpile 45,33 48,33 stone", "stockpile 1,33 5,33 wood")
	heap(g, "wood", 20, lower, 43)
	g.Until("the wood is over", 600, stored("wood", 20, along(lower, 1, 5)))
	heap(g, "stone", 20, lower, 8)
	g.Until("the cart is loaded", 900, func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Items, func(item view.ReportedItem) bool { return item.Holder == r.Buildings[0].ID })
	})
	g.Order("spawn goblin 30,33", "spawn mule 25,33")
	r := g.Until("the stone is over", 100, stored("stone", 20, along(lower, 45, 48)))
	if r.Stats.Kills.Machine != 1 || r.Stats.Hauled.Machine != 40*38 || len(r.Creatures) != 2 || r.Creatures[1].Health != 100 {
		g.Failf("%+v", r.Stats)
	}
}

func TestAConveyorThatCannotWorkSaysWhyAndIsNotUsed(t *testing.T) {
	for _, c := range []struct {
		why   string
		lines []string
	}{
		{"is blocked by stone at 17,20", []string{"set stone 17,20"}},
		{"is flooded with water at 17,32", []string{"set wall 16,32 16,33", "set wall 18,32 18,33", "set water 17,32 17,33"}},
		{"no hauler can get to its outlet", []string{"set wall 16,32 16,33", "set wall 18,32 18,33"}},
		{"no hauler can get to its inlet", []string{"forbid 17,2"}},
		{"is switched off", []string{"spawn lever 3,2", "wire 3,2 17,2"}},
	} {
		g := twoHalls(t, 1, upper, "")
		g.Order(append([]string{chute, "stockpile 5,33 12,33", "spawn mule 5,33"}, c.lines...)...)
		heap(g, "stone", 20, upper, 16)
		if r := g.Until("it is stored", 600, stored("stone", 20, along(lower, 5, 12))); r.Stats.Hauled.Machine != 0 {
			g.Failf("%s, and was used", c.why)
		}
		wantWhy(g, 17, upper, c.why)
	}
}

func TestGoodsWaitInABlockedChuteAndStayWhereTheyWereWhenItGoes(t *testing.T) {
	g := twoHalls(t, 1, upper, "")
	g.Order(chute, "stockpile 15,33 19,33")
	heap(g, "stone", 20, upper, 19)
	g.Until("it rides", 200, riding)
	g.Order("set stone 17,30")
	before := g.Wait(1).Items[0]
	if after := g.Wait(200).Items[0]; after != before {
		g.Failf("it moved from %v to %v", before, after)
	}
	wantWhy(g, 17, lower, "It keeps 20 items")
	twin := g.Reloaded()
	twin.Order("set air 17,30")
	twin.Until("it is stored", 50, stored("stone", 20, along(lower, 15, 19)))
	g.Order(fmt.Sprintf("kill %d", before.Holder))
	if item := g.Wait(0).Items[0]; item.Holder != 0 || item.Tile != before.Tile {
		g.Failf("it is now %v", item)
	}
}

func TestGoodsAreConservedAndTwinsAgreeWhateverBefallsConveyors(t *testing.T) {
	links := []string{chute, hoist, "link cart_line 18,33 44,33", "link hoist 46,33 46,2", "link ropeway 31,2 13,33"}
	mishaps := append([]string{
		"set stone 17,15", "set air 17,3 17,31", "set stone 20,9", "set air 20,3 20,31", "set stone 17,2", "set air 17,2",
		"set water 30,32 31,33", "set air 15,32 48,33", "set stone 33,33", "forbid 17,33", "cancel 17,33", "cancel 45,33 48,33",
		"stockpile 45,33 48,33 stone", "stockpile 3,33 12,33 stone", "stockpile 21,2 30,2 coal", "priority 7 3,33 6,33", "move D0 10,2",
	}, links...)
	var moved int64
	for seed := range uint64(testgame.Size(1, 3)) {
		dice := rand.New(rand.NewPCG(seed, 1))
		g := twoHalls(t, 4, upper, "")
		g.Order(append(links, "stockpile 45,33 48,33 stone", "stockpile 1,33 12,33 stone", "stockpile 21,2 30,2 coal")...)
		heap(g, "stone", 70, upper, 15, 16, 18, 19)
		heap(g, "coal", 50, lower, 21, 40, 43)
		var r testgame.Report
		for step := range 40 {
			line := mishaps[dice.IntN(len(mishaps))]
			if len(r.Buildings) > 0 && dice.IntN(6) == 0 {
				line = fmt.Sprintf("kill %d", r.Buildings[dice.IntN(len(r.Buildings))].ID)
			}
			_ = g.Try("%s", line) // many are refused
			twin := g
			if step%10 == 3 {
				twin = g.Reloaded()
				twin.Run(30)
			}
			r = g.Wait(30)
			if twin != g && twin.Digest() != g.Digest() {
				g.Failf("seed %d: the twin differs after %q", seed, line)
			}
			if r.Count("stone") < 280 || r.Count("coal") != 150 {
				g.Failf("seed %d: %d stone and %d coal after %q", seed, r.Count("stone"), r.Count("coal"), line)
			}
		}
		moved += r.Stats.Hauled.Machine
		if got := g.Reloaded().Wait(0).Stats.Hauled; got != r.Stats.Hauled || got == (view.Hauled{}) {
			g.Failf("hauled %+v, and %+v after a load", r.Stats.Hauled, got)
		}
	}
	if moved == 0 {
		t.Error("no conveyor was used")
	}
}

func TestHaulersWaitAtAFullConveyor(t *testing.T) {
	const slow = `colony.building "mod1:slide" { ends = { way = "down", most = 9, between = "open" }, conveyor = { speed = 1, stacks = 1 } }`
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXX
		X.AB...............X
		XXXX.XXXXXXXXXXXXXHX
		XXXX.XXXXXXXXXXXXXHX
		XXXX.XXXXXXXXXXXXXHX
		XXXX.XXXXXXXXXXXXXHX
		XXXX.XXXXXXXXXXXXXHX
		XXXX.XXXXXXXXXXXXXHX
		X.................HX
		XXXXXXXXXXXXXXXXXXXX`, "", slow)
	g.Order("link mod1:slide 4,1 4,8", "stockpile 1,8 6,8", "spawn stone 1,1 100")
	r := g.Until("it is stored", 1200, func(r testgame.Report) bool {
		aboard := 0
		for _, item := range r.Items {
			if item.Holder == r.Buildings[0].ID {
				aboard++
			}
		}
		if aboard > 1 || r.Count("stone") != 100 {
			g.Failf("%d stacks are aboard, of %d stone", aboard, r.Count("stone"))
		}
		return r.Count("stone", along(8, 1, 6)) == 100
	})
	if r.Stats.Hauled.Machine != 700 {
		g.Failf("hauled %+v", r.Stats.Hauled)
	}
}

func BenchmarkAThousandConveyorsAtRest(b *testing.B) {
	for _, count := range []int{0, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			open := "X" + strings.Repeat(".", 100) + "X\n"
			g := testgame.Scenario(b, strings.Repeat(open, 30)+strings.Repeat("X", 102), "")
			for i := range count {
				g.Order(fmt.Sprintf("link chute %d,%d %[1]d,%[3]d", 1+i%100, i/100*3, i/100*3+2))
			}
			for b.Loop() {
				g.Step()
			}
		})
	}
}

func TestARopewayWindsBothWaysAndGoesRoundWhatBlocksIt(t *testing.T) {
	g := twoHalls(t, 2, upper, "")
	g.CheckEvery = 1
	g.Order("link ropeway 24,2 30,33", "stockpile 31,33 34,33 stone", "stockpile 25,2 27,2 coal", "spawn dwarf 36,33")
	g.Run(50)
	heap(g, "stone", 20, upper, 22)
	heap(g, "coal", 20, lower, 36)
	g.Until("goods ride", 300, riding)
	g.Order("set stone 20,30")
	wantWhy(g, 24, upper, "is blocked by stone at 20,30")
	twin := g.Reloaded()
	twin.Run(400)
	r := g.Wait(400)
	if !stored("stone", 20, along(lower, 31, 34))(r) || !stored("coal", 20, along(upper, 25, 27))(r) || twin.Digest() != g.Digest() {
		g.Failf("the goods are not stored, or the twin differs")
	}
	if hauled := r.Stats.Hauled; hauled.Machine < 40*(lower-upper) || hauled.Hand > hauled.Machine/4 {
		g.Failf("hauled %+v", hauled)
	}
}

func TestARopewayNeedsAnOpenWay(t *testing.T) {
	g := twoHalls(t, 1, upper, "")
	g.Order("set stone 1,20 48,20")
	if err := g.Try("build ropeway 24,2 30,33"); err == nil || !strings.Contains(err.Error(), "an open, dry way between its ends") {
		t.Errorf("got %v", err)
	}
}
