package flood_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

func logged(r testgame.Report, phrase string) bool {
	return slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, phrase) })
}

func why(g *testgame.Game, name string) string {
	id, _ := g.View().Find(name)
	reasoning, _ := g.View().Reasoning(id)
	return reasoning.Text
}

// keepUnhurt runs a game, and fails if any dwarf is hurt, or ends up stranded. It returns how
// many times Ada took to flight.
func keepUnhurt(g *testgame.Game, ticks int) (flights int) {
	fleeing := false
	dwarves := len(g.Wait(0).Creatures)
	for range ticks / 2 {
		r := g.Wait(2)
		harmed := func(c view.ReportedCreature) bool { return c.Health < 100 }
		if len(r.Creatures) < dwarves || slices.ContainsFunc(r.Creatures, harmed) {
			g.Failf("someone is hurt: %v", r.Log)
		}
		if r.Who("Ada").Action == "flee" && !fleeing {
			flights++
		}
		fleeing = r.Who("Ada").Action == "flee"
	}
	if stranded := g.Wait(0).Stranded(); stranded != "" {
		g.Failf("%s is stranded", stranded)
	}
	return flights
}

// mine has its home at the top left, a ladder down to a gallery, and a tank over the gallery's
// far end. Opening 22,4 pours the tank down a shaft, toward a sump at the foot of the ladder.
func mine(fluid string) string {
	return strings.ReplaceAll(`
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X.....H...XXFFFFFFFFFFFFFFFFXXXXXXXXXXXX
		XXXXXXHXXXXXFFFFFFFFFFFFFFFFXXXXXXXXXXXX
		XXXXXXHXXXXXFFFFFFFFFFFFFFFFXXXXXXXXXXXX
		XXXXXXHXXXXXXXXXXXXXXX#XXXXXXXXXXXXXXXXX
		XXXXXXHXXXXXXXXXXXXXXX.XXXXXXXXXXXXXXXXX
		X####.HXXXXXXXXXXXXXXX.XXXXXXXXXXXXXXXXX
		XXXXX.HXXXXXXXXXXXXXXX.XXXXXXXXXXXXXXXXX
		XXXXX.HXXXXXXXXXXXXXXX.XXXXXXXXXXXXXXXXX
		X###..H...............................XX
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "F", fluid)
}

func adaAt(x, y int, fields string) string {
	return fmt.Sprintf(`home = {2, 1}, creatures = {{ kind = "dwarf", name = "Ada", at = {%d, %d}, %s }}`, x, y, fields)
}

func TestEveryoneLeavesOnceAndInTime(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, fields, order, action string
	}{
		{"a miner", adaAt(4, 9, ""), "dig 1,9 3,9", "dig"},
		{"a guard", adaAt(4, 9, `gear = {"spear"}`), "guard 4,9", "guard"},
		{
			"a sleeper",
			adaAt(4, 9, "needs = { sleep = 99 }") + `, needs = true, buildings = {{ kind = "bed", at = {4, 9} }}`,
			"forbid 9,1", "sleep",
		},
	} {
		for fluid, letter := range map[string]string{"water": "~", "lava": "^"} {
			t.Run(c.name+" from "+fluid, func(t *testing.T) {
				g := testgame.Scenario(t, mine(letter), c.fields)
				g.CheckEvery = 20
				g.Order(c.order)
				g.Until("Ada is at it", 30, func(r testgame.Report) bool { return r.Who("Ada").Action == c.action })
				g.Order("set air 22,4")
				g.Until("Ada leaves", 10, func(r testgame.Report) bool { return r.Who("Ada").Action == "flee" })
				if text := why(g, "Ada"); !strings.Contains(text, "flood cuts the way home") || !strings.Contains(text, fluid) {
					t.Errorf("why says %q", text)
				}
				flights := keepUnhurt(g, 400)
				if r := g.Wait(0); flights != 1 || !logged(r, "Ada is getting out of the way of the "+fluid+".") {
					g.Failf("she fled %d times, and the log is %v", flights, r.Log)
				}
			})
		}
	}
}

func TestWorkThatTheFloodWillNotTouchGoesOn(t *testing.T) {
	g := testgame.Scenario(t, mine("^"), adaAt(6, 6, ""))
	g.Order("dig 4,6", "set air 22,4")
	if flights := keepUnhurt(g, 300); flights > 0 || len(g.Wait(0).Orders) > 0 {
		g.Failf("she fled %d times, or left the work", flights)
	}
}

func TestShallowWaterAndFluidAtRestAlarmNobody(t *testing.T) {
	for _, order := range []string{"set water 8,9 10,9", "set lava 22,1", "set water 6,2"} {
		g := testgame.Scenario(t, mine("^"), adaAt(4, 9, ""))
		g.Order("dig 1,9 3,9", order)
		if flights := keepUnhurt(g, 200); flights > 0 || len(g.Wait(0).Orders) > 0 {
			g.Failf("after %q she fled %d times, or left the work", order, flights)
		}
	}
}

// The miner's own tunnel stays dry, but the dip between it and home fills.
const dip = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X.....HXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	XXXXXXHXXXH.........................................................###X
	XXXXXXHXXXHXXXXXXXXXXXXXXXXXXXX^^^^XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	XXXXXXHXXXHXXXXXXXXXXXXXXXXXXXX^^^^XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	XXXXXXH...H...................#^^^^XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func newDip(t *testing.T) *testgame.Game {
	g := testgame.Scenario(t, dip, adaAt(67, 2, ""))
	g.CheckEvery = 20
	g.Order("set bedrock 31,3 34,3", "set lava 35,4 44,5", "dig 68,2 70,2")
	g.Run(10)
	return g
}

func TestAFarMinerOnDryGroundLeavesBeforeTheWayIsCut(t *testing.T) {
	g := newDip(t)
	g.Order("set air 30,5")
	keepUnhurt(g, 400)
	if r := g.Wait(0); r.Who("Ada").Tile[0] > 6 || r.At(8, 5) != "^" {
		g.Failf("Ada should be on the side of home, and the way cut")
	}
}

func TestOneWhoIsTooLateStaysOnDryGround(t *testing.T) {
	g := newDip(t)
	g.Order("set air 30,5", "cancel 68,2 70,2")
	g.Run(1)
	g.Order("set lava 20,5 29,5")
	if r := g.Wait(500); r.Who("Ada").Health < 100 || r.Who("Ada").Tile[0] < 10 || r.At(8, 5) != "^" {
		g.Failf("Ada should be cut off, and unhurt")
	}
}

func TestWorkGoesOnOnceTheFloodHasPassed(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXX
		X.....H..XXXXXXXX^^XX
		XXXXXXHXXXXXXXXXX#XXX
		XXXXXXHXXXXXXXXXX.XXX
		X###..H...........XXX
		XXXXX=XXXXXXXXXXXXXXX
		X...................X
		X...................X
		XXXXXXXXXXXXXXXXXXXXX`, adaAt(4, 4, ""))
	g.CheckEvery = 20
	g.Order("dig 1,4 3,4", "set air 17,2")
	flights := keepUnhurt(g, 900)
	if r := g.Wait(0); flights != 1 || len(r.Orders) > 0 {
		g.Failf("she fled %d times, and the orders are %v", flights, r.Orders)
	}
}

func TestAFloodedHomeIsLeftAndNotStrolledBackTo(t *testing.T) {
	g := testgame.Scenario(t, mine("^"), `home = {4, 9}, creatures = {{ kind = "dwarf", name = "Ada", at = {5, 9} }}`)
	g.CheckEvery = 20
	g.Order("set air 22,4")
	g.Until("Ada is up the ladder", 50, func(r testgame.Report) bool { return r.Who("Ada").Tile[1] < 9 })
	for range 200 {
		if ada := g.Wait(2).Who("Ada"); ada.Health < 100 || ada.Tile[1] == 9 {
			g.Failf("Ada has gone back")
		}
	}
}

func TestTheWoundedAreTakenAlong(t *testing.T) {
	g := testgame.Scenario(t, mine("^"), `home = {2, 1}, creatures = {
		{ kind = "dwarf", name = "Ada", at = {9, 9} }, { kind = "dwarf", name = "Bor", at = {10, 9}, health = 16 } }`)
	g.CheckEvery = 20
	g.Order("push Bor 0,17")
	g.Until("Bor is down", 10, func(r testgame.Report) bool { return r.Who("Bor").Action == "downed" })
	g.Order("set air 22,4")
	if r := g.Wait(300); r.Who("Bor").ID == 0 || r.At(10, 9) != "^" {
		g.Failf("Bor should have been carried out of the lava's way")
	}
}

func TestAnOrderToMoveIsObeyedWhileThereIsTime(t *testing.T) {
	g := testgame.Scenario(t, mine("^"), adaAt(8, 9, ""))
	g.Order("set air 22,4", "move Ada 4,9")
	g.Until("Ada is there", 20, func(r testgame.Report) bool { return r.Who("Ada").Tile == view.Pair{4, 9} })
	keepUnhurt(g, 300)
}

func TestOrdersBeyondAComingFloodSayWhyTheyWait(t *testing.T) {
	g := testgame.Scenario(t, mine("^"), adaAt(2, 1, ""))
	g.Order("set air 22,4", "dig 3,9")
	g.Run(20)
	if text, _ := g.View().Why(world.Pt(3, 9)); !strings.Contains(text, "a flood is coming to") {
		t.Errorf("why says %q", text)
	}
	testgame.WantError(t, "a move into it", g.Try("move Ada 10,9"), "a flood is coming to")
	g.Order("move Ada 6,8")
	g.Until("Ada is over its path", 60, func(r testgame.Report) bool { return r.Who("Ada").Tile == view.Pair{6, 8} })
	g.Run(3)
	g.Order("lead Ada")
	testgame.WantError(t, "a step into it", g.Try("step down"), "a flood is coming")
}

func TestALoadChangesNothingDuringAFlood(t *testing.T) {
	straight := newDip(t)
	reloaded := newDip(t)
	straight.Order("set air 30,5")
	reloaded.Order("set air 30,5")
	for range 12 {
		straight.Run(23)
		reloaded.Run(23)
		reloaded = reloaded.Reloaded()
		if straight.Digest() != reloaded.Digest() {
			t.Fatalf("the games differ at tick %d", straight.Tick())
		}
		if straight.Tick() < 150 && !strings.Contains(why(reloaded, "Ada"), "about to flood") {
			t.Fatalf("the flood is forgotten at tick %d: %s", straight.Tick(), why(reloaded, "Ada"))
		}
	}
}

func TestAFlightFromAFloodIsOneIncident(t *testing.T) {
	g := testgame.Scenario(t, mine("~"), adaAt(4, 9, ""))
	g.Order("spawn dwarf 5,9", "dig 1,9 3,9", "set air 22,4")
	var watcher view.IncidentWatcher
	var floods []view.Incident
	for range 40 {
		g.Run(1)
		floods = append(floods, slices.DeleteFunc(watcher.Poll(g.View()), func(i view.Incident) bool { return i.Kind != view.Flood })...)
	}
	if len(floods) != 1 || !strings.HasSuffix(floods[0].Text, " is getting out of the way of the water.") {
		t.Errorf("the incidents are %v", floods)
	}
}

func TestFluidIsWatchedOnlyWhereSomeoneCouldMeetIt(t *testing.T) {
	t.Parallel()
	const cistern = `
		XXXXXXXXXXXX
		X.A...X~~~.X
		X.....X~~~.X
		X.....#....X
		XXXXXXXXXXXX`
	floor := world.Pt(10, 3)
	for _, c := range []struct {
		name, order string
		watched     bool
	}{
		{"walled in", "set air 10,1", false},
		{"open to a dwarf", "set air 6,1", true},
		{"with a creature in it", "spawn goblin 10,3", true},
		{"with the end of a portal in it", "link portal 4,3 10,3", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			g := testgame.Scenario(t, cistern, "")
			g.Order(c.order)
			g.Run(1)
			if g.World().Cordoned(floor) != c.watched {
				g.Failf("the cistern's floor is cordoned: %v", !c.watched)
			}
		})
	}
}
