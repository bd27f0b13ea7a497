package orders_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// longHall starts a game with Ada at 2,2, in a hall whose floor runs to 90,2.
func longHall(t *testing.T, commands ...string) *testgame.Game {
	t.Helper()
	wall := strings.Repeat("X", 92)
	g := testgame.Scenario(t, strings.Join([]string{wall, "X" + strings.Repeat(".", 90) + "X", "X.A" + strings.Repeat(".", 88) + "X", wall}, "\n"), "")
	g.CheckEvery = 5
	g.Order(commands...)
	return g
}

// scatter puts one item on every second tile from a column on, taking the kinds in turn.
func scatter(g *testgame.Game, from, count int, kinds ...string) {
	for i := range count {
		g.Order(fmt.Sprintf("spawn %s %d,2", kinds[i%len(kinds)], from+2*i))
	}
}

// wantCrossings fails if Ada passes the middle of the hall too often before the work is done.
func wantCrossings(g *testgame.Game, most int, done func(testgame.Report) bool) {
	crossings, wasBeyond := 0, false
	g.Until("the work is done", 6000, func(r testgame.Report) bool {
		if beyond := r.Who("Ada").Tile[0] > 45; beyond != wasBeyond {
			crossings++
			wasBeyond = beyond
		}
		return done(r)
	})
	if crossings > most {
		g.Failf("she crossed the hall %d times, not %d", crossings, most)
	}
}

func TestABuilderGathersForAFarSite(t *testing.T) {
	g := longHall(t, "build ladder 80,2 87,2")
	scatter(g, 4, 9, "wood")
	wantCrossings(g, 1, func(r testgame.Report) bool { return len(r.Orders) == 0 })
	if r := g.Wait(0); r.Count("wood", area(1, 2, 30, 2)) != 1 {
		g.Failf("she took more wood than the ladders needed")
	}
}

func TestABuilderTakesOnlyWhatItsOwnSiteNeeds(t *testing.T) {
	g := longHall(t, "build ladder 50,2 53,2", "build ladder 80,1 89,2", "priority 50,2 53,2 7", "spawn wood 4,2 20")
	r := g.Until("she sets out", 200, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] > 20 })
	if taken := 20 - r.Count("wood", area(4, 2, 4, 2)); taken != 4 {
		g.Failf("she took %d wood for four ladders", taken)
	}
}

func TestABuilderPrefersMaterialsThatLieByAFarSite(t *testing.T) {
	g := longHall(t, "build ladder 80,2 83,2", "spawn wood 4,2 10", "spawn wood 75,2 4")
	if r := g.Finish(1000); r.Count("wood", area(4, 2, 4, 2)) != 10 {
		g.Failf("she carried wood past the stack by the site")
	}
}

func TestSpareMaterialsStayAtTheSiteThatNeedsThem(t *testing.T) {
	g := longHall(t, "stockpile 4,2 wood", "spawn wood 4,2 8", "build ladder 80,2 87,2")
	g.Until("a ladder is built", 600, func(r testgame.Report) bool { return len(r.Orders) == 7 })
	g.Order("work Ada build off")
	if r := g.Wait(600); r.Count("wood", area(70, 2, 90, 2)) < 6 {
		g.Failf("the spare wood was carried back")
	}
	g.Order("cancel 80,2 87,2")
	g.Until("it is stored once nothing needs it", 600, func(r testgame.Report) bool { return r.Count("wood", area(4, 2, 4, 2)) >= 6 })
}

func TestABuilderMakesNoLongDetourForANearSite(t *testing.T) {
	g := longHall(t, "build ladder 1,1 1,2", "spawn wood 3,2", "spawn wood 18,2")
	g.Until("a ladder is built", 40, func(r testgame.Report) bool { return len(r.Orders) == 1 })
}

func TestAHaulerTakesAMixedLoadOnAFarTrip(t *testing.T) {
	g := longHall(t, "stockpile 80,2 84,2")
	scatter(g, 4, 9, "stone", "coal", "iron_ore")
	wantCrossings(g, 1, func(r testgame.Report) bool {
		stored := area(80, 2, 84, 2)
		return r.Count("stone", stored)+r.Count("coal", stored)+r.Count("iron_ore", stored) == 9 && r.Who("Ada").Action != "haul"
	})
	if r := g.Wait(50); len(r.Items) != 3 {
		g.Failf("want one stack of each kind")
	}
}

func TestAWorkshopIsSuppliedAndEmptiedByTheArmful(t *testing.T) {
	g := longHall(t, "spawn forge 80,2", "spawn copper_bar 4,2 12", "spawn wood 6,2 9", "stockpile 4,2 10,2", "work Ada equip off", "craft maul 5")
	wantCrossings(g, 2, func(r testgame.Report) bool { return r.Count("maul", area(4, 2, 10, 2)) == 5 })
	goodsAre(g, "maul 5", "copper_bar 2", "wood 4")
}

func TestWorkshopsShareARun(t *testing.T) {
	g := industry(t, "mason mason", "stone 8")
	g.Order("craft block 4")
	g.Until("both have made two", 240, standingFilled)
}

func TestAWorkshopGivesUpWhatIsNoLongerForIt(t *testing.T) {
	for name, commands := range map[string][]string{
		"a smaller order":  {"keep plank 2"},
		"an urgent ladder": {"priority 30,2 33,2 9"},
	} {
		t.Run(name, func(t *testing.T) {
			g := industry(t, "carpenter", "wood 5")
			g.Order("keep plank 10 priority 6")
			g.Wait(40)
			g.Order("build ladder 30,2 33,2")
			g.Order(commands...)
			g.Finish(400)
			goodsAre(g, "plank 2")
		})
	}
}

func TestAnUrgentRecipeDoesNotWaitForAWholeRun(t *testing.T) {
	g := industry(t, "carpenter", "wood 12")
	g.Order("craft plank 10")
	g.Wait(40)
	g.Order("craft club 1 priority 9")
	if r := g.Until("the club is made", 400, func(r testgame.Report) bool { return r.Count("club") == 1 }); r.Count("plank") > 2 {
		g.Failf("more than the batch in hand was made first")
	}
}

func TestAWorkshopInACrowdGetsItsTurnToSearchFar(t *testing.T) {
	wall := strings.Repeat("X", 452)
	floor := "X" + strings.Repeat(".", 450) + "X"
	g := testgame.Scenario(t, strings.Join([]string{wall, floor, "XA" + floor[2:], wall}, "\n"), "")
	g.CheckEvery = 50
	g.Order("spawn dwarf 2,2 64", "spawn carpenter 4,2", "spawn wood 448,2", "craft plank 2")
	g.Until("someone sets out for the wood", 100, func(r testgame.Report) bool {
		return strings.Contains(r.Standing[0].Why, "waits for wood to be brought")
	})
}

func TestAWorkshopBetweenBatchesSurvivesALoad(t *testing.T) {
	g := industry(t, "carpenter", "wood 3")
	g.Order("craft plank 6")
	for made := 0; made == 0 && g.Tick() < 200; {
		made = g.Wait(1).Count("plank")
	}
	twin := g.Reloaded()
	g.Run(150)
	twin.Run(150)
	if g.Digest() != twin.Digest() {
		g.Failf("the loaded game differs")
	}
	goodsAre(twin, "plank 6")
}
