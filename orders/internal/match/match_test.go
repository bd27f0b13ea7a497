package match_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

func TestAScarceJobGoesToWhoeverGetsThereSoonest(t *testing.T) {
	for _, c := range []struct{ name, picture, creatures, order string }{
		{
			"by a jump that the others cannot make", `
			XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
			X............................X
			X............................X
			X#...........................X
			XXXXXXXH....HXXXXXXXXXXXXXXXXX
			XXXXXXXH....HXXXXXXXXXXXXXXXXX
			XXXXXXXH....HXXXXXXXXXXXXXXXXX
			XXXXXXXH....HXXXXXXXXXXXXXXXXX
			XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`,
			`{ kind = "dwarf", at = {14, 3} }, { kind = "dwarf", at = {15, 3} },
			 { kind = "dwarf", name = "Best", at = {17, 3}, move = { gap = 5 } }`,
			"dig 1,3",
		},
		{
			"by being faster, though farther", `
			XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
			X#...........................X
			XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`,
			`{ kind = "dwarf", at = {20, 1} }, { kind = "dwarf", at = {21, 1} },
			 { kind = "dwarf", name = "Best", at = {27, 1}, move = { speed = 8 } }`,
			"dig 1,1",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := testgame.Scenario(t, c.picture, "creatures = {"+c.creatures+"}")
			g.Order(c.order)
			if r := g.Wait(1); r.Who("Best").Action != "dig" || digging(r) != 1 {
				g.Failf("the job went to another")
			}
		})
	}
}

func TestTheTripForMaterialsCountsInChoosingABuilder(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X........................................X
		X..A...................................B.X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "")
	g.Order("spawn wood 39,2 5", "build ladder 15,2")
	if r := g.Wait(1); r.Who("Bor").Action != "build" {
		g.Failf("the job did not go to Bor, who stands on the wood")
	}
}

// Each floor has a hearth, so Ada has no reason to go down but the work.
func TestAWorkshopBelowAOneWayDropIsSupplied(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X......................................X
		X..A...................................X
		XXXXXXXXXXXXXXXXXXXX...................X
		XXXXXXXXXXXXXXXXXXXX...................X
		XXXXXXXXXXXXXXXXXXXX...................X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "")
	g.Order("spawn hearth 1,2", "spawn hearth 36,5", "spawn carpenter 30,5", "spawn wood 25,5 5", "craft plank 1")
	g.Until("a plank is made", 600, func(r testgame.Report) bool { return r.Count("plank") > 0 })
}

func TestUrgentWorkshopsThatShareAStackAreAllSuppliedBeforeLesserWork(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X..............................X
		X.AB...........................X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "")
	g.Order("spawn carpenter 10,2", "spawn carpenter 15,2", "spawn wood 25,2 5", "set stone 30,1 30,2")
	g.Order("work all haul off", "craft plank 10 priority 9")
	g.Run(10) // for the workshops to begin their batches
	g.Order("work all haul on", "dig 30,1 30,2")
	if r := g.Wait(1); r.Who("Ada").Action != "haul" || r.Who("Bor").Action != "haul" {
		g.Failf("both should be fetching wood")
	}
}
