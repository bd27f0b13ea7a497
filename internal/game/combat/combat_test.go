package combat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// hall returns an empty room whose floor is walked at y = height.
func hall(width, height int) string {
	wall, row := strings.Repeat("X", width)+"\n", "X"+strings.Repeat(".", width-2)+"X\n"
	return wall + strings.Repeat(row, height) + wall
}

// cast writes a scenario's creatures from lines of "kind name x y" and more fields.
func cast(lines ...string) string {
	for i, line := range lines {
		f := strings.SplitN(line+" ", " ", 5)
		lines[i] = fmt.Sprintf("{ kind = %q, name = %q, at = {%s, %s}, %s }", f[0], f[1], f[2], f[3], f[4])
	}
	return "creatures = { " + strings.Join(lines, ", ") + " }, "
}

const (
	spear = `gear = {"spear"}`
	still = "move = { speed = 0 }"
)

func logged(r testgame.Report, words string) bool {
	return slices.ContainsFunc(r.Log, func(e sim.ReportedEntry) bool { return strings.Contains(e.Text, words) })
}

func hurt(name string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who(name).Health < 100 }
}

func dead(name string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who(name).ID == 0 }
}

func TestFourSpearsBeatATrollAndLoseAtMostTwo(t *testing.T) {
	for seed := range 12 {
		g := testgame.Scenario(t, hall(20+seed, 2+seed%4), fmt.Sprintf("seed = %d, ", seed)+strings.ReplaceAll(cast(
			"dwarf Ada 1 Y "+spear, "dwarf Bor 4 Y "+spear, "dwarf Cam 7 Y "+spear, "dwarf Dun 10 Y "+spear, "troll Tor 18 Y"), "Y", fmt.Sprint(2+seed%4)))
		g.Order("attack Tor")
		if r := g.Until("the troll dies", 1500, dead("Tor")); len(r.Creatures) < 2 {
			g.Failf("seed %d: too many were lost", seed)
		}
	}
}

func TestArmourStopsPartOfEachBlow(t *testing.T) {
	health := func(gear string) int {
		g := testgame.Scenario(t, hall(6, 2), cast("dwarf Ada 2 2 "+still+", "+gear, "archer Gob 4 2 "+still))
		return g.Until("Ada is hit", 100, hurt("Ada")).Who("Ada").Health
	}
	if bare, clad := 100-health(""), 100-health(`gear = {"armour"}`); clad >= bare || clad == 0 {
		t.Errorf("a hit takes %d in armour and %d without", clad, bare)
	}
}

func TestTheLungePiercesThreeAndNoMore(t *testing.T) {
	g := testgame.Scenario(t, hall(16, 2), cast("dwarf Ada 10 2 "+spear,
		"goblin G1 9 2 "+still, "goblin G2 8 2 "+still, "goblin G3 7 2 "+still, "goblin G4 6 2 "+still))
	g.Until("she lunges", 10, func(r testgame.Report) bool { return r.Who("Ada").Action == "lunge" })
	r := g.Wait(0)
	for r.Who("Ada").Action == "lunge" {
		r = g.Wait(1)
	}
	if r.Who("G1").Health == 100 || r.Who("G2").Health == 100 || r.Who("G3").Health == 100 || r.Who("G4").Health < 100 || r.Who("Ada").Tile[0] != 10 {
		g.Failf("want the first three hurt, and Ada back where she was")
	}
}

func TestNobodyLungesOverAPit(t *testing.T) {
	g := testgame.Scenario(t, "XXXXXXXXX\nX.......X\nXXX.XXXXX\nXXX.XXXXX\nXXXXXXXXX", cast("dwarf Ada 2 1 "+spear+", move = { gap = 0, rise = 0, fall = 0 }",
		"goblin G1 5 1 "+still, "goblin G2 6 1 "+still))
	for range 40 {
		if g.Wait(1).Who("Ada").Action == "lunge" {
			g.Failf("she lunges")
		}
	}
}

func TestABoltFollowsItsPreyAndBurnsOut(t *testing.T) {
	bolts := func(g *testgame.Game) (found []sim.Figure) {
		return slices.DeleteFunc(g.Scene(g.Overview().Bounds).Figures, func(f sim.Figure) bool { return f.Kind.Class != world.Missile })
	}
	for _, escapes := range []bool{false, true} {
		g := testgame.Scenario(t, hall(60, 9), cast("dwarf Ada 10 9 move = { speed = 0, fly = true }", "shaman Sha 2 9 "+still))
		g.Until("a bolt flies", 20, func(testgame.Report) bool { return len(bolts(g)) > 0 })
		g.Order("kill Sha", map[bool]string{false: "push Ada 0,-12", true: "push Ada 60,-12"}[escapes])
		g.Wait(3)
		if len(bolts(g)[0].Trail) == 0 {
			g.Failf("the bolt leaves no trail")
		}
		if r := g.Wait(35); len(bolts(g)) > 0 || logged(r, "attacked") == escapes {
			g.Failf("escaping is %t, and the bolt is still there or did the wrong thing", escapes)
		}
	}
}

func TestAnArrowNeedsRoomForItsArc(t *testing.T) {
	for height, hits := range map[int]bool{1: false, 5: true} {
		g := testgame.Scenario(t, hall(14, height), strings.ReplaceAll(cast("dwarf Ada 2 Y "+still, "archer Gob 11 Y "+still), "Y", fmt.Sprint(height)))
		if r := g.Wait(80); hurt("Ada")(r) != hits {
			g.Failf("under a roof of %d, want a hit to be %t", height, hits)
		}
	}
}

func TestATrollThrowsDwarves(t *testing.T) {
	g := testgame.Scenario(t, hall(20, 5), cast("dwarf Ada 9 5 "+still, "troll Tor 10 5 "+still))
	if r := g.Wait(20); r.Who("Ada").Tile[0] > 6 {
		g.Failf("Ada was not thrown")
	}
}

func TestAFoeKnowsOnlyWhatItSeesOrHears(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXX
		X#.................X
		XXXXXXXXXXXXXXXXXXHX
		X.................HX
		XXXXXXXXXXXXXXXXXXXX`, cast("dwarf Ada 2 1 "+still, "goblin Gob 2 3"))
	if r := g.Wait(150); hurt("Ada")(r) || r.Who("Gob").Action != "idle" {
		g.Failf("the goblin knows of Ada through the rock")
	}
	g.Order("dig 1,1")
	g.Until("the goblin comes to the noise", 300, hurt("Ada"))
}

func TestAGoblinBattersDownTheDoorThatItsPreyWentThrough(t *testing.T) {
	g := testgame.Scenario(t, "XXXXXXXXXXXXXXXXXXXXXXXX\nX...+..................X\nXXXXXXXXXXXXXXXXXXXXXXXX", "home = {1, 1}, "+cast("dwarf Ada 7 1", "goblin Gob 18 1"))
	if r := g.Wait(80); r.Who("Ada").Tile[0] > 4 || hurt("Ada")(r) {
		g.Failf("Ada should be safe behind the door")
	}
	g.Until("the door is broken", 400, func(r testgame.Report) bool { return r.At(4, 1) == "." && logged(r, "door") })
}

func TestABeatenFoeFlees(t *testing.T) {
	g := testgame.Scenario(t, hall(50, 2), cast("dwarf Ada 5 2 "+spear+", move = { speed = 0.5 }", "goblin Gob 9 2 health = 20"))
	if r := g.Wait(60); r.Who("Gob").Tile[0] < 16 {
		g.Failf("the goblin has not run")
	}
}

func TestTheUnarmedKeepAwayFromALair(t *testing.T) {
	for gear, works := range map[string]bool{"": false, spear: true} {
		g := testgame.Scenario(t, hall(44, 1), cast("dwarf Ada 2 1 "+gear, "goblin Gob 40 1 "+still))
		g.Order("set stone 42,1", "dig 42,1")
		flights, was := 0, ""
		for range 300 {
			action := g.Wait(3).Who("Ada").Action
			if action == "flee" && was != "flee" {
				flights++
			}
			was = action
		}
		why, _ := g.Why(world.Pt(42, 1))
		if r := g.Wait(0); (len(r.Orders) == 0) != works || flights > 1 || !works && (hurt("Ada")(r) || !strings.Contains(why, "foe")) {
			g.Failf("with the gear %q she fled %d times, and why says %q", gear, flights, why)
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
		cast("dwarf Ada 4 1", "dwarf Bor 17 4 health = 18, "+still, "goblin Gob 18 4"))
	g.Until("Bor is down", 50, func(r testgame.Report) bool { return r.Who("Bor").Action == "downed" })
	g.Order("kill Gob")
	g.Until("Bor is in bed", 300, func(r testgame.Report) bool { return r.Who("Bor").Tile == sim.Pair{2, 1} })
	g.Until("Bor is up", 1200, func(r testgame.Report) bool { return logged(r, "up again") })
}

func TestTrapsStrikeFoesAndSpareFriends(t *testing.T) {
	for _, trap := range []string{"spike_trap", "rock_trap", "ballista"} {
		g := testgame.Scenario(t, hall(30, 4), fmt.Sprintf(`buildings = { { kind = %q, at = {8, 4} } }, `, trap)+cast("dwarf Ada 12 4"))
		g.Order("move Ada 1,4")
		if r := g.Wait(40); hurt("Ada")(r) {
			g.Failf("the %s hurt a friend", trap)
		}
		g.Order("spawn goblin 12,4")
		r := g.Until("the "+trap+" hits the goblin", 40, func(r testgame.Report) bool { return len(r.Creatures) == 1 || r.Creatures[1].Health < 60 })
		if hurt("Ada")(r) {
			g.Failf("the goblin got past the %s first", trap)
		}
	}
}

func TestScriptedBeasts(t *testing.T) {
	t.Run("a wolf calls its pack", func(t *testing.T) {
		g := testgame.Scenario(t, hall(50, 2), cast("dwarf Ada 2 2 "+still, "wolf Near 10 2", "wolf Far 40 2"))
		g.Until("the far wolf comes", 90, func(r testgame.Report) bool { return r.Who("Far").Tile[0] < 12 && logged(r, "howls") })
	})
	t.Run("a spider drops on what passes under it", func(t *testing.T) {
		g := testgame.Scenario(t, hall(24, 7), cast("dwarf Ada 2 7", "spider Spi 14 5"))
		if r := g.Wait(30); r.Who("Spi").Tile != (sim.Pair{14, 1}) {
			g.Failf("the spider is not on the ceiling")
		}
		g.Order("move Ada 14,7")
		g.Until("Ada is bitten", 80, hurt("Ada"))
	})
	t.Run("a boar charges", func(t *testing.T) {
		g := testgame.Scenario(t, hall(24, 3), cast("dwarf Ada 10 3 "+still, "boar Bo 14 3 "+still))
		g.Until("Ada is gored", 40, hurt("Ada"))
	})
	t.Run("a troll heals", func(t *testing.T) {
		g := testgame.Scenario(t, hall(8, 3), cast("troll Tor 4 3 health = 50"))
		g.Until("the troll is whole", 400, func(r testgame.Report) bool { return r.Who("Tor").Health == 100 && len(r.Alerts) == 0 })
	})
}

func TestAThiefMakesOffWithMetal(t *testing.T) {
	g := testgame.Scenario(t, "XXXXXXXXXXXX\nX...........\nXXXXXXXXXXXX", `items = { { kind = "iron_bar", at = {2, 1}, count = 3 } }, `+cast("goblin Gob 5 1"))
	if r := g.Until("it is gone", 200, dead("Gob")); r.Count("iron_bar") != 0 || !logged(r, "3 iron bars") {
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
		XXXXXXXXXXXX`, cast("dwarf Ada 2 4 "+still, "sapper Sap 5 1"))
	g.Order("dig 1,4")
	if r := g.Until("the sapper is through", 900, hurt("Ada")); !logged(r, "heard digging") || !strings.Contains(r.Map[2], "H") {
		g.Failf("want a warning, and a ladder")
	}
}

func TestATwinThroughABattle(t *testing.T) {
	fields := `needs = true, buildings = { { kind = "ballista", at = {2, 5} }, { kind = "rock_trap", at = {14, 5} }, { kind = "bed", at = {1, 5} } }, ` + cast(
		"dwarf Ada 6 5 "+spear, "dwarf Bor 7 5 health = 25", `dwarf Cam 5 5 gear = {"crossbow"}`, "goblin G1 18 5", "goblin G2 19 5",
		"shaman Sha 17 5", "archer Arc 16 5", "troll Tor 28 5", "wolf Wol 27 5", "spider Spi 10 2")
	straight, twin := testgame.Scenario(t, hall(30, 5), fields), testgame.Scenario(t, hall(30, 5), fields)
	for tick := range 150 {
		for _, g := range []*testgame.Game{straight, twin} {
			g.Order(map[int][]string{5: {"guard 4,5 8,5"}, 20: {"alarm on"}, 30: {"attack Tor"}}[tick]...)
		}
		twin = twin.Reloaded()
		straight.Run(1)
		twin.Step()
		if twin.Digest() != straight.Digest() {
			straight.Failf("the twin differs:\n%v\nfrom the straight run:", twin.Wait(0))
		}
	}
	if !logged(straight.Wait(0), "killed") {
		straight.Failf("nobody died, so it was not much of a battle")
	}
}

func TestAHurtDwarfDoesNotFleeAndReturnByTurns(t *testing.T) {
	g := testgame.Scenario(t, hall(60, 2), "home = {2, 2}, "+cast(`dwarf Ada 44 2 health = 50, gear = {"spear", "armour"}`, "shaman Sha 54 2 "+still, "troll Tor 50 2 "+still))
	g.Order("set stone 57,1 58,2", "dig 57,1 58,2")
	g.Until("Ada is hurt, and runs", 200, func(r testgame.Report) bool { return r.Who("Ada").Action == "flee" })
	g.Wait(100)
	for range 200 {
		if ada := g.Wait(5).Who("Ada"); ada.Action == "flee" || ada.Action == "attack" || ada.Tile[0] > 40 {
			g.Failf("Ada has gone back")
		}
	}
}

func TestAFoeAtTheHearthDoesNotEmptyTheStocks(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 2), "home = {20, 2}, "+cast("dwarf Ada 12 2", "goblin Gob 20 2 "+still))
	g.Order("spawn meal 2,2 5")
	for range 20 {
		g.Run(5)
		if g.Have("meal") != 5 {
			g.Failf("the colony counts %d meals", g.Have("meal"))
		}
	}
	if !logged(g.Wait(0), "seen") {
		g.Failf("the goblin was never seen, so this has shown nothing")
	}
}
