package combat_test

import (
	"colony/internal/sim/view"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

func TestFourSpearsBeatATrollAndLoseAtMostTwo(t *testing.T) {
	for seed := range testgame.Size(4, 12) {
		height := 2 + seed%4
		floor := fmt.Sprintf(" %d ", height)
		g := testgame.Scenario(t, hall(20+seed, height), fmt.Sprintf("seed = %d, ", seed)+creatures(
			"dwarf Ada 1"+floor+spear,
			"dwarf Bor 4"+floor+spear,
			"dwarf Cam 7"+floor+spear,
			"dwarf Dun 10"+floor+spear,
			"troll Tor 18"+floor))
		g.Order("attack Tor")
		r := g.Until("the troll dies", 1500, isDead("Tor"))
		if len(r.Creatures) < 2 {
			g.Failf("seed %d: too many were lost", seed)
		}
	}
}

func TestArmourStopsPartOfEachHit(t *testing.T) {
	damage := func(gear string) int {
		g := testgame.Scenario(t, hall(6, 2), creatures(
			"dwarf Ada 2 2 "+immobile+", "+gear,
			"archer Gob 4 2 "+immobile))
		return 100 - g.Until("Ada is hit", 100, isHurt("Ada")).Who("Ada").Health
	}
	bare := damage("")
	armoured := damage(`gear = {"armour"}`)
	if armoured >= bare || armoured == 0 {
		t.Errorf("a hit takes %d in armour and %d without", armoured, bare)
	}
}

func TestTheLungePiercesThreeAndNoMore(t *testing.T) {
	g := testgame.Scenario(t, hall(16, 2), creatures("dwarf Ada 10 2 "+spear,
		"goblin G1 9 2 "+immobile, "goblin G2 8 2 "+immobile, "goblin G3 7 2 "+immobile, "goblin G4 6 2 "+immobile))
	g.Until("she lunges", 10, isDoing("Ada", "lunge"))
	r := g.Wait(0)
	for r.Who("Ada").Action == "lunge" {
		r = g.Wait(1)
	}
	firstThreeHurt := isHurt("G1")(r) && isHurt("G2")(r) && isHurt("G3")(r)
	if !firstThreeHurt || isHurt("G4")(r) || r.Who("Ada").Tile[0] != 10 {
		g.Failf("want the first three hurt, and Ada back where she was")
	}
}

func TestNobodyLungesOverAPit(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXX
		X.......X
		XXX.XXXXX
		XXX.XXXXX
		XXXXXXXXX`, creatures(
		"dwarf Ada 2 1 "+spear+", move = { gap = 0, rise = 0, fall = 0 }",
		"goblin G1 5 1 "+immobile,
		"goblin G2 6 1 "+immobile))
	for range 40 {
		r := g.Wait(1)
		if r.Who("Ada").Action == "lunge" {
			g.Failf("she lunges")
		}
	}
}

func TestABoltFollowsItsPreyAndBurnsOut(t *testing.T) {
	bolts := func(g *testgame.Game) (found []view.Figure) {
		figures := g.View().Scene(g.Game.View().Overview().Bounds).Figures
		return slices.DeleteFunc(figures, func(f view.Figure) bool { return f.Kind.Class != world.Missile })
	}
	for _, escapes := range []bool{false, true} {
		g := testgame.Scenario(t, hall(60, 9), creatures(
			"dwarf Ada 10 9 move = { speed = 0, fly = true }",
			"shaman Sha 2 9 "+immobile))
		g.Until("a bolt flies", 20, func(testgame.Report) bool { return len(bolts(g)) > 0 })
		push := "push Ada 0,-12"
		if escapes {
			push = "push Ada 60,-12"
		}
		g.Order("kill Sha", push)
		g.Wait(3)
		if len(bolts(g)[0].Trail) == 0 {
			g.Failf("the bolt leaves no trail")
		}
		r := g.Wait(35)
		if len(bolts(g)) > 0 || logged(r, "Sha shot Ada.") == escapes {
			g.Failf("escaping is %t, and the bolt is still there or did the wrong thing", escapes)
		}
	}
}

func TestAnArrowNeedsRoomForItsArc(t *testing.T) {
	for height, hits := range map[int]bool{1: false, 5: true} {
		floor := fmt.Sprintf(" %d ", height)
		g := testgame.Scenario(t, hall(14, height), creatures(
			"dwarf Ada 2"+floor+immobile,
			"archer Gob 11"+floor+immobile))
		r := g.Wait(80)
		if isHurt("Ada")(r) != hits {
			g.Failf("under a roof of %d, want a hit to be %t", height, hits)
		}
	}
}

func TestATrollThrowsDwarves(t *testing.T) {
	g := testgame.Scenario(t, hall(20, 5), creatures("dwarf Ada 9 5 "+immobile, "troll Tor 10 5 "+immobile))
	r := g.Wait(20)
	if r.Who("Ada").Tile[0] > 6 {
		g.Failf("Ada was not thrown")
	}
}

func TestAFoeKnowsOnlyWhatItSeesOrHears(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXX
		X#.................X
		XXXXXXXXXXXXXXXXXXHX
		X.................HX
		XXXXXXXXXXXXXXXXXXXX`, creatures("dwarf Ada 2 1 "+immobile, "goblin Gob 2 3"))
	r := g.Wait(150)
	if isHurt("Ada")(r) || r.Who("Gob").Action != "idle" {
		g.Failf("the goblin knows of Ada through the rock")
	}
	g.Order("dig 1,1")
	g.Until("the goblin comes to the noise", 300, isHurt("Ada"))
}

func TestAGoblinBattersDownTheDoorThatItsPreyWentThrough(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXX
		X...+..................X
		XXXXXXXXXXXXXXXXXXXXXXXX`, "home = {1, 1}, "+creatures("dwarf Ada 7 1", "goblin Gob 18 1"))
	r := g.Wait(80)
	if r.Who("Ada").Tile[0] > 4 || isHurt("Ada")(r) {
		g.Failf("Ada should be safe behind the door")
	}
	g.Until("the door is broken", 400, func(r testgame.Report) bool { return r.At(4, 1) == "." && logged(r, "door") })
}

func TestABeatenFoeFlees(t *testing.T) {
	g := testgame.Scenario(t, hall(50, 2), creatures(
		"dwarf Ada 5 2 "+spear+", move = { speed = 0.5 }",
		"goblin Gob 9 2 health = 20"))
	r := g.Wait(60)
	if r.Who("Gob").Tile[0] < 16 {
		g.Failf("the goblin has not run")
	}
}

func TestTheUnarmedKeepAwayFromALair(t *testing.T) {
	for gear, works := range map[string]bool{"": false, spear: true} {
		g := testgame.Scenario(t, hall(44, 1), creatures("dwarf Ada 2 1 "+gear, "goblin Gob 40 1 "+immobile))
		g.Order("set stone 42,1", "dig 42,1")
		timesFled := 0
		previous := ""
		for range 300 {
			action := g.Wait(3).Who("Ada").Action
			if action == "flee" && previous != "flee" {
				timesFled++
			}
			previous = action
		}
		why, _ := g.View().Why(world.Pt(42, 1))
		r := g.Wait(0)
		dug := len(r.Orders) == 0
		keptAway := !isHurt("Ada")(r) && strings.Contains(why, "foe")
		if dug != works || timesFled > 1 || !works && !keptAway {
			g.Failf("with the gear %q she fled %d times, and why says %q", gear, timesFled, why)
		}
	}
}

func TestTheDownedAreCarriedToBedAndGetUp(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXX
		X..................X
		XXXXXXXXHXXXXXXXXXXX
		XXXXXXXXHXXXXXXXXXXX
		X.......H..........X
		XXXXXXXXXXXXXXXXXXXX`, `needs = true, buildings = { { kind = "bed", at = {2, 1} } }, `+
		creatures("dwarf Ada 4 1", "dwarf Bor 17 4 health = 18, "+immobile, "goblin Gob 18 4"))
	g.Until("Bor is down", 50, isDoing("Bor", "downed"))
	g.Order("kill Gob")
	g.Until("Bor is in bed", 300, func(r testgame.Report) bool { return r.Who("Bor").Tile == view.Pair{2, 1} })
	g.Until("Bor is up", 1200, isLogged("up again"))
}

func TestTrapsStrikeFoesAndSpareFriends(t *testing.T) {
	for _, trap := range []string{"spike_trap", "rock_trap", "ballista"} {
		buildings := fmt.Sprintf(`buildings = { { kind = %q, at = {8, 4} } }, `, trap)
		g := testgame.Scenario(t, hall(30, 4), buildings+creatures("dwarf Ada 12 4"))
		g.Order("move Ada 1,4")
		r := g.Wait(40)
		if isHurt("Ada")(r) {
			g.Failf("the %s hurt a friend", trap)
		}
		g.Order("spawn goblin 12,4")
		r = g.Until("the "+trap+" hits the goblin", 40, func(r testgame.Report) bool {
			return len(r.Creatures) == 1 || r.Creatures[1].Health < 60
		})
		if isHurt("Ada")(r) {
			g.Failf("the goblin got past the %s first", trap)
		}
	}
}

func TestScriptedBeasts(t *testing.T) {
	t.Run("a wolf calls its pack", func(t *testing.T) {
		g := testgame.Scenario(t, hall(50, 2), creatures("dwarf Ada 2 2 "+immobile, "wolf Near 10 2", "wolf Far 40 2"))
		g.Until("the far wolf comes", 90, func(r testgame.Report) bool {
			return r.Who("Far").Tile[0] < 12 && logged(r, "howls")
		})
	})
	t.Run("a spider drops on what passes under it", func(t *testing.T) {
		g := testgame.Scenario(t, hall(24, 7), creatures("dwarf Ada 2 7", "spider Spi 14 5"))
		r := g.Wait(30)
		if r.Who("Spi").Tile != (view.Pair{14, 1}) {
			g.Failf("the spider is not on the ceiling")
		}
		g.Order("move Ada 14,7")
		g.Until("Ada is bitten", 80, isHurt("Ada"))
	})
	t.Run("a boar charges", func(t *testing.T) {
		g := testgame.Scenario(t, hall(24, 3), creatures("dwarf Ada 10 3 "+immobile, "boar Bo 14 3 "+immobile))
		g.Until("Ada is gored", 40, isHurt("Ada"))
	})
	t.Run("a troll heals", func(t *testing.T) {
		g := testgame.Scenario(t, hall(8, 3), creatures("troll Tor 4 3 health = 50"))
		g.Until("the troll is whole", 400, func(r testgame.Report) bool {
			return r.Who("Tor").Health == 100 && len(r.Alerts) == 0
		})
	})
}

func TestAThiefMakesOffWithMetal(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X...........
		XXXXXXXXXXXX`, `items = { { kind = "iron_bar", at = {2, 1}, count = 3 } }, `+creatures("goblin Gob 5 1"))
	r := g.Until("it is gone", 200, isDead("Gob"))
	if r.Count("iron_bar") != 0 || !logged(r, "3 iron bars") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestASapperDigsToWhatItHears(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X..........X
		X##########X
		X##########X
		X#.########X
		XXXXXXXXXXXX`, creatures("dwarf Ada 2 4 "+immobile, "sapper Sap 5 1"))
	g.Order("dig 1,4")
	r := g.Until("the sapper is through", 900, isHurt("Ada"))
	if !logged(r, "heard digging") || !strings.Contains(r.Map[2], "H") {
		g.Failf("want a warning, and a ladder")
	}
}

func TestATwinThroughABattle(t *testing.T) {
	fields := `needs = true, buildings = {
		{ kind = "ballista", at = {2, 5} }, { kind = "rock_trap", at = {14, 5} }, { kind = "bed", at = {1, 5} },
	}, ` + creatures(
		"dwarf Ada 6 5 "+spear, "dwarf Bor 7 5 health = 25", `dwarf Cam 5 5 gear = {"crossbow"}`,
		"goblin G1 18 5", "goblin G2 19 5", "shaman Sha 17 5", "archer Arc 16 5",
		"troll Tor 28 5", "wolf Wol 27 5", "spider Spi 10 2")
	commandsByTick := map[int][]string{5: {"guard 4,5 8,5"}, 20: {"alarm on"}, 30: {"attack Tor"}}
	original := testgame.Scenario(t, hall(30, 5), fields)
	twin := testgame.Scenario(t, hall(30, 5), fields)
	for tick := range 150 {
		for _, g := range []*testgame.Game{original, twin} {
			g.Order(commandsByTick[tick]...)
		}
		twin = twin.ReloadedEvery(testgame.Size(11, 1))
		original.Run(1)
		twin.Step()
		if twin.Digest() != original.Digest() {
			original.Failf("the twin differs:\n%v\nfrom the game that was never reloaded:", twin.Wait(0))
		}
	}
	if !logged(original.Wait(0), "killed") {
		original.Failf("nobody died, so it was not much of a battle")
	}
}

func TestAHurtDwarfDoesNotFleeAndReturnByTurns(t *testing.T) {
	g := testgame.Scenario(t, hall(60, 2), "home = {2, 2}, "+creatures(
		`dwarf Ada 44 2 health = 50, gear = {"spear", "armour"}`,
		"shaman Sha 54 2 "+immobile,
		"troll Tor 50 2 "+immobile))
	g.Order("set stone 57,1 58,2", "dig 57,1 58,2")
	g.Until("Ada is hurt, and runs", 200, isDoing("Ada", "flee"))
	g.Wait(100)
	for range 200 {
		ada := g.Wait(5).Who("Ada")
		if ada.Action == "flee" || ada.Action == "attack" || ada.Tile[0] > 40 {
			g.Failf("Ada has gone back")
		}
	}
}

func TestAFoeAtTheHearthDoesNotEmptyTheStocks(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 2), "home = {20, 2}, "+creatures("dwarf Ada 12 2", "goblin Gob 20 2 "+immobile))
	g.Order("spawn meal 2,2 5")
	for range 20 {
		g.Run(5)
		if g.Game.View().Have("meal") != 5 {
			g.Failf("the colony counts %d meals", g.Game.View().Have("meal"))
		}
	}
	if !logged(g.Wait(0), "seen") {
		g.Failf("the goblin was never seen, so this has shown nothing")
	}
}
