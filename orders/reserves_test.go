package orders_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// quarry has a floor for workshops from 6,2 on, and rock beneath it.
const quarry = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X..............................X
	XABC...........................X
	X##############################X
	X##############################X
	X##############################X
	X##############################X
	X##############################X
	X##############################X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func startQuarry(t *testing.T, commands ...string) *testgame.Game {
	t.Helper()
	g := testgame.Scenario(t, quarry, "")
	g.CheckEvery = 5
	g.Order(commands...)
	return g
}

func ladders(r testgame.Report) int { return strings.Count(strings.Join(r.Map, ""), "H") }

func TestABuriedPlanKeepsItsMaterials(t *testing.T) {
	for rival, planks := range map[string]int{"keep plank 40 priority 2": 2, "build platform 8,1 14,1": 0} {
		t.Run(rival, func(t *testing.T) {
			g := startQuarry(t, "spawn carpenter 6,2", "spawn wood 4,2 7", "shaft 28,3 28,8", "priority 28,3 28,8 8", rival)
			g.Until("the shaft has its ladders", 1500, func(r testgame.Report) bool { return ladders(r) == 6 })
			if r := g.Wait(200); r.Count("wood") != 0 || r.Count("plank") != planks {
				g.Failf("the one spare piece of wood should have been used")
			}
		})
	}
}

func TestWhySaysWhatAMaterialIsKeptFor(t *testing.T) {
	g := startQuarry(t, "spawn carpenter 6,2", "spawn wood 4,2 6", "shaft 28,3 28,8", "priority 28,3 28,8 8", "build door 12,2", "craft plank 2")
	const keeper = "set aside for the ladder planned at 28,3, which has a higher priority"
	r := g.Wait(30)
	wantBlocked(g, 12, 2, "no_material", keeper)
	if !strings.Contains(r.Standing[0].Why, keeper) {
		g.Failf("the order for planks says %q", r.Standing[0].Why)
	}
}

func TestARecipeKeepsWhatItWillNeedOnceItsOtherIngredientsAreMade(t *testing.T) {
	for _, rival := range []string{"craft plank 8 priority 1", "build ladder 20,2 23,2"} {
		t.Run(rival, func(t *testing.T) {
			g := industry(t, "smelter forge carpenter", "iron_ore 3", "coal 3", "wood 3")
			g.Order("craft pick 3 priority 7", rival)
			g.Until("the picks are made", 1200, func(r testgame.Report) bool { return r.Count("pick") == 3 })
		})
	}
}

func TestStuckWorkKeepsNothing(t *testing.T) {
	for name, urgent := range map[string][]string{
		"out of reach":         {"build ladder 20,7 21,7", "priority 20,7 21,7 9"},
		"with no stone":        {"build hearth 20,2", "priority 20,2 9"},
		"with too little":      {"build brewery 20,2", "priority 20,2 9"},
		"with no iron":         {"spawn forge 20,2", "craft pick 5 priority 9"},
		"with nobody to craft": {"spawn carpenter 20,2", "work Ada craft off", "work Bor craft off", "work Cam craft off", "craft mallet 5 priority 9"},
	} {
		t.Run(name, func(t *testing.T) {
			g := startQuarry(t, "spawn wood 4,2 2")
			if name == "out of reach" {
				g.Order("set air 20,7 21,7")
			}
			if name == "with nobody to craft" {
				g.Order("spawn wood 4,2")
			}
			g.Order(urgent...)
			g.Order("build ladder 8,2 9,2")
			g.Until("the lesser ladders are built", 300, func(r testgame.Report) bool { return ladders(r) == 2 })
		})
	}
}

func TestWorkKeepsNothingFromWhatItWaitsFor(t *testing.T) {
	g := startQuarry(t, "spawn wood 4,2 4", "shaft 28,3 28,8", "priority 28,3 28,4 3", "priority 28,5 28,8 9")
	g.Until("the wood is used", 1500, func(r testgame.Report) bool { return ladders(r) == 4 })
}

func TestStallsAndBatchesSurviveALoad(t *testing.T) {
	g := startQuarry(t, "spawn carpenter 6,2", "spawn forge 10,2", "spawn wood 4,2 6",
		"build hearth 20,2", "priority 20,2 9", "craft pick 4 priority 8", "craft plank 10 priority 1")
	g.Wait(40)
	twin := g.Reloaded()
	for range 30 {
		g.Run(10)
		twin.Run(10)
		if g.Digest() != twin.Digest() {
			g.Failf("the loaded game differs")
		}
	}
	if r := g.Wait(100); r.Count("plank") != 10 {
		g.Failf("want all the planks")
	}
}
