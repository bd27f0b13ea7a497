package orders_test

import (
	"colony/internal/sim/view"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// settles runs a game for long enough that all that can be done is, with nobody
// stranded or hurt on the way.
func settles(g *testgame.Game, ticks int) (r testgame.Report) {
	for range ticks / 20 {
		r = g.Wait(20)
		for _, c := range r.Creatures {
			if c.Stranded || c.Health < 100 {
				g.Failf("%s is stranded or hurt", c.Name)
			}
		}
	}
	return r
}

func wantBlocked(g *testgame.Game, x, y int, blocked string, words ...string) {
	why, _ := g.View().Why(world.Pt(x, y))
	if got := g.Wait(0).OrderAt(x, y); got.Kind == "" || got.Blocked != blocked {
		g.Failf("the order at %d,%d is %+v (%s); want it blocked by %q", x, y, got, why, blocked)
	}
	if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(why, word) }) {
		g.Failf("why %d,%d says %q; want the words %q", x, y, why, words)
	}
}

const plain = `
	XXXXXXXXXXXXXXXXXX
	X................X
	X................X
	X.AB.............X
	X################X
	X################X
	X################X
	X################X
	X################X
	X################X
	X################X
	XXXXXXXXXXXXXXXXXX`

func TestAPitIsDugOnlyAsDeepAsCanBeLeft(t *testing.T) {
	g := testgame.Scenario(t, plain, "")
	g.Order("dig 8,4 8,9")
	if r := settles(g, 400); r.At(8, 5) != "." || r.At(8, 6) != "#" {
		g.Failf("want the pit two deep")
	}
	wantBlocked(g, 8, 6, "would_trap", "could not get back")
	wantBlocked(g, 8, 9, "behind", "8,6")
	g.Order("spawn wood 3,3 6", "build ladder 8,4 8,9")
	g.Finish(1500)
}

func TestAShaftWithNoWoodSaysSo(t *testing.T) {
	g := testgame.Scenario(t, plain, "")
	g.Order("shaft 8,4 8,9")
	settles(g, 400)
	wantBlocked(g, 8, 4, "no_material", "wood")
	wantBlocked(g, 8, 8, "behind", "wood")
}

func TestTwoWaysOutAreNotBothClosedAtOnce(t *testing.T) {
	// Cam cannot leave, and the walls on either side of the loop are finished in the same tick.
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXX
		X...........X
		XHXXXXXXXXXHX
		XHXXXXXXXXXHX
		XH.........HX
		XXXXXXXXXXXXX`, `home = {6, 1}, creatures = {
			{ kind = "dwarf", name = "Ada", at = {2, 4} }, { kind = "dwarf", name = "Bor", at = {10, 4} },
			{ kind = "dwarf", name = "Cam", at = {6, 4}, move = { speed = 0.1 } } },
		items = { { kind = "stone", at = {2, 4} }, { kind = "stone", at = {10, 4} } }`)
	g.Order("work Cam build off", "build wall 3,4", "build wall 9,4")
	if r := settles(g, 120); strings.Count(r.Map[4], "W") != 1 {
		g.Failf("want one wall built, and the other waiting for Cam")
	}
}

func TestAMuleIsNotLeftOnlyALadder(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXX
		X............X
		XXXHXXXXXHXXXX
		XXXHXXXXXHXXXX
		X..H.....H...X
		XXXXXXXXXXXXXX`, `home = {1, 4}, items = { { kind = "stone", at = {2, 4} } }, creatures = {
			{ kind = "dwarf", name = "Ada", at = {2, 4} }, { kind = "mule", name = "Moll", at = {12, 4}, move = { speed = 0.2 } } }`)
	g.Order("build wall 6,4")
	settles(g, 100)
	wantBlocked(g, 6, 4, "would_trap", "Moll")
	g.Finish(900)
}

func TestNobodyLosesTheFloorOverAChasm(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X........X
		X........X
		XXXX#XXXXX
		XXXX.XXXXX
		XXXX.XXXXX
		XXXX.XXXXX
		XXXX.XXXXX
		XXXX.XXXXX
		XXXXXXXXXX`, `home = {1, 2}, creatures = { { kind = "dwarf", name = "Ada", at = {4, 2} }, { kind = "dwarf", name = "Bor", at = {4, 2} } }`)
	g.Order("dig 4,3")
	if r := settles(g, 200); len(r.Orders) > 0 {
		g.Failf("the tile was never dug")
	}
}

func TestABridgeIsRemovedFromItsFarEnd(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXX
		X................X
		X.AB............CX
		XXXX==========XXXX
		XXXX~~~~~~~~~~XXXX
		XXXXXXXXXXXXXXXXXX`, "")
	g.Order("remove 4,3 13,3")
	if r := g.Finish(1200); r.Count("wood") != 10 {
		g.Failf("want all ten wood back")
	}
}

func TestCuttingOffWhatTheColonyUsesTakesForce(t *testing.T) {
	for order, name := range map[string]string{"stockpile 10,2": "stockpile", "spawn bed 10,2": "bed", "spawn forge 9,2": "forge"} {
		g := testgame.Scenario(t, `
			XXXXXXXXXXXXX
			X.....X.....X
			X.A.........X
			XXXXXXXXXXXXX`, `items = { { kind = "stone", at = {3, 2} } }`)
		g.Order("build wall 6,2", strings.Replace(order, "stockpile 10,2", "stockpile 10,2 wood", 1))
		settles(g, 100)
		wantBlocked(g, 6, 2, "would_trap", name)
		g.Order("build wall 6,2 force")
		g.Until("the wall stands", 200, func(r testgame.Report) bool { return r.At(6, 2) == "W" })
	}
}

func TestTheFloorOfAHearthIsNotDug(t *testing.T) {
	g := testgame.Scenario(t, plain, `buildings = { { kind = "hearth", at = {6, 3} } }`)
	g.Order("dig 5,4 7,4")
	settles(g, 200)
	wantBlocked(g, 6, 4, "would_trap", "hearth")
}

func TestAFurtherHearthIsHomeToo(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXX
		X.A............X
		XXXXXXXXXXXXXXXX`, `buildings = { { kind = "hearth", at = {1, 1} } },
		items = { { kind = "stone", at = {12, 1}, count = 5 }, { kind = "wood", at = {13, 1}, count = 2 } }`)
	g.Order("build hearth 14,1")
	g.Finish(300)
	g.Order("set bedrock 5,1")
	if r := settles(g, 100); r.Who("Ada").Tile[0] < 6 {
		g.Failf("Ada should have stayed by the nearer hearth")
	}
	g.Order("remove 14,1")
	settles(g, 100)
	wantBlocked(g, 14, 1, "would_trap", "only hearth")
}

func TestAStrandedDwarfVetoesNothingAndWorksOn(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X..........X
		X.A........X
		XXXXXX.XXXXX
		XXXXXX.XXXXX
		XXXXXX.XXXXX
		XXXXXXB###XX
		XXXXXXXXXXXX`, `items = { { kind = "stone", at = {3, 2} } }`)
	g.Order("build wall 6,3", "dig 7,6 9,6")
	r := g.Until("all is done", 500, func(r testgame.Report) bool { return len(r.Orders) == 0 })
	if !r.Who("Bor").Stranded || len(r.Alerts) == 0 || !strings.Contains(r.Alerts[0].Text, "Bor") {
		g.Failf("want an alert for Bor, not %v", r.Alerts)
	}
}

func TestNothingSolidIsBuiltOnACreature(t *testing.T) {
	g := testgame.Scenario(t, strings.Replace(plain, "AB", "..", 1), `items = { { kind = "stone", at = {3, 3} }, { kind = "coal", at = {8, 3} } }, creatures = {
		{ kind = "dwarf", name = "Ada", at = {2, 3} }, { kind = "deer", name = "Doe", at = {8, 3}, move = { speed = 0 } } }`)
	g.Order("build wall 8,3 force")
	g.Wait(100)
	wantBlocked(g, 8, 3, "occupied", "Doe")
	g.Order("kill Doe")
	if r := g.Finish(200); r.Count("coal", world.Pt(8, 3).Around(0)) != 0 || r.Count("coal") != 1 {
		g.Failf("want the coal moved aside")
	}
}

func TestAnIdleDwarfStepsOffASite(t *testing.T) {
	g := testgame.Scenario(t, plain, `items = { { kind = "stone", at = {9, 3} } }`)
	g.Order("work Bor build off", "build wall 3,3")
	g.Finish(200)
}

func TestATallRoomIsDugWhole(t *testing.T) {
	for name, picture := range map[string]string{
		"from the top": `
			XXXXXXXXXXXXXX
			XHAB#########X
			XH###########X
			XH###########X
			XH###########X
			XH..#########X
			XXXXXXXXXXXXXX`,
		"from the bottom": `
			XXXXXXXXXXXXXX
			X############X
			X############X
			X############X
			X############X
			X.AB#########X
			XXXXXXXXXXXXXX`,
	} {
		t.Run(name, func(t *testing.T) {
			g := testgame.Scenario(t, picture, "")
			g.CheckEvery = 10
			g.Order("dig 4,1 11,5")
			g.Finish(2500)
		})
	}
}

func TestAWallWaitsForTheWorkBehindIt(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXX
		X.AB.......####X
		XXXXXXXXXXXXXXXX`, `items = { { kind = "stone", at = {3, 1} } }`)
	g.Order("build wall 6,1", "priority 6,1 9", "dig 11,1 14,1")
	g.Wait(20)
	wantBlocked(g, 6, 1, "behind", "cut off")
	g.Finish(600)
}

func TestOrdersThatCutEachOtherOffDoNotWaitForEver(t *testing.T) {
	// Each wall hides another from the only places where a builder can stand.
	g := testgame.Scenario(t, `
		XXXXXXXXXXX
		X.........X
		X.A.......X
		X########.X
		X#########X
		XXXXXXXXXXX`, `items = { { kind = "stone", at = {3, 2}, count = 9 } }`)
	g.Order("build wall 6,1 8,2")
	g.Finish(900)
}

func TestAJumpInFlightIsNotSpoiled(t *testing.T) {
	// Whenever Bor happens to be over the gap, the wall on the far side must wait.
	for delay := range 14 {
		g := testgame.Scenario(t, `
			XXXXXXXXXXXXXXXX
			X..............X
			X..............X
			X..............X
			XXXXXXX..XXXXXXX
			XXXXXXX~~XXXXXXX
			XXXXXXXXXXXXXXXX`, `home = {13, 3}, items = { { kind = "stone", at = {11, 3} } }, creatures = {
				{ kind = "dwarf", name = "Ada", at = {11, 3} }, { kind = "dwarf", name = "Bor", at = {2, 3} } }`)
		g.Order("move Bor 2,3", "build wall 9,3")
		g.Wait(8 + delay)
		g.Order("move Bor 13,3")
		if r := settles(g, 120); r.At(9, 3) != "W" {
			g.Failf("the wall was never built")
		}
	}
}

// Ada is pushed off a forbidden home, and until her access is next updated she seems
// to be stranded already, with nothing to lose.
func TestAForbiddenHomeIsNoLicenceToDropIntoAPit(t *testing.T) {
	for delay := range 10 {
		g := testgame.Scenario(t, `
			XXXXXXXXXXXX
			X..........X
			XA.........X
			XXX.XXXXXXXX
			XXX.XXXXXXXX
			XXX.XXXXXXXX
			XXX....#XXXX
			XXXXXXXXXXXX`, "")
		g.Order("forbid 1,2")
		g.Run(delay)
		g.Order("push Ada 8,0")
		if r := g.Wait(3); r.Who("Ada").Tile != (view.Pair{2, 2}) {
			g.Failf("Ada should be between home and the pit")
		}
		g.Order("dig 7,6")
		if r := g.Wait(60); r.Stranded() != "" {
			g.Failf("Ada went down, after a delay of %d", delay)
		}
	}
}
