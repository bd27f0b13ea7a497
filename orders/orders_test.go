package orders_test

import (
	"colony/internal/sim/view"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func area(x1, y1, x2, y2 int) world.Rect { return world.Span(world.Pt(x1, y1), world.Pt(x2, y2)) }

const corridor = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X#..A.......................#X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func TestJobsGoByPriorityAndThenByRoute(t *testing.T) {
	for priority, first := range map[int]int{5: 1, 6: 28} {
		g := testgame.Scenario(t, corridor, "")
		g.Order("dig 1,1 28,1", fmt.Sprintf("priority 28,1 %d", priority))
		if r := g.Until("one is dug", 300, func(r testgame.Report) bool { return len(r.Orders) == 1 }); r.At(first, 1) != "." {
			g.Failf("at priority %d, want %d,1 dug first", priority, first)
		}
	}
}

func TestEachJobGoesToTheNearestFreeDwarf(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X#......C....A........B.....#X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "")
	g.Order("dig 1,1 28,1")
	if r := g.Wait(1); r.OrderAt(1, 1).Worker != r.Who("Cam").ID || r.OrderAt(28, 1).Worker != r.Who("Bor").ID {
		g.Failf("want Cam on the left and Bor on the right")
	}
}

func TestCancelStopsTheWorkerAndKeepsItsLoad(t *testing.T) {
	g := testgame.Scenario(t, corridor, `items = { { kind = "wood", at = {5, 1}, count = 3 } }`)
	g.Order("build ladder 26,1")
	g.Wait(20)
	g.Order("cancel 26,1")
	if r := g.Wait(100); r.At(26, 1) != "." || r.Count("wood", area(0, 1, 29, 1)) != 3 {
		g.Failf("want no ladder, and all the wood on the floor")
	}
}

func TestWorkThatIsSwitchedOffIsLeft(t *testing.T) {
	g := testgame.Scenario(t, corridor, "")
	g.Order("work Ada dig off", "dig 1,1")
	g.Wait(100)
	wantBlocked(g, 1, 1, "unreachable", "set to dig")
	g.Order("work Ada dig on")
	g.Finish(100)
}

func TestStockpiles(t *testing.T) {
	g := testgame.Scenario(t, corridor, `items = {
		{ kind = "stone", at = {10, 1}, count = 15 }, { kind = "stone", at = {11, 1}, count = 15 },
		{ kind = "coal", at = {12, 1} }, { kind = "iron_ore", at = {13, 1} }, { kind = "wood", at = {14, 1} } }`)
	g.Order("stockpile 2,1 3,1 stone", "stockpile 20,1 22,1 ore")
	r := g.Until("stone and ore are stored", 900, func(r testgame.Report) bool {
		return r.Count("stone", area(2, 1, 3, 1)) == 30 && r.Count("coal", area(20, 1, 22, 1))+r.Count("iron_ore", area(20, 1, 22, 1)) == 2
	})
	tiles := map[view.Pair]bool{}
	for _, item := range r.Items {
		if tiles[item.Tile] || item.Count > 20 {
			g.Failf("the tile %v holds more than one stack", item.Tile)
		}
		tiles[item.Tile] = true
	}
	g.Order("stockpile 25,1 26,1 stone")
	if r := g.Wait(200); r.Count("stone", area(2, 1, 3, 1)) != 30 || r.Count("wood", area(14, 1, 14, 1)) != 1 {
		g.Failf("nothing should move to an equal stockpile, or to one that does not take it")
	}
	g.Order("priority 25,1 26,1 6")
	g.Until("the stone moves to the better stockpile", 900, func(r testgame.Report) bool { return r.Count("stone", area(25, 1, 26, 1)) == 30 })
}

func TestOneTripTakesWhatLiesTogether(t *testing.T) {
	g := testgame.Scenario(t, corridor, `items = { { kind = "coal", at = {22, 1} }, { kind = "coal", at = {23, 1} }, { kind = "coal", at = {25, 1} } }`)
	g.Order("stockpile 2,1")
	g.Until("all three are stored", 140, func(r testgame.Report) bool { return r.Count("coal", area(2, 1, 2, 1)) == 3 })
}

func TestNothingIsFetchedFromWhereThereIsNoWayBack(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXX
		X.A.....X
		XXXXXX.XX
		XXXXXX.XX
		XXXXXX.XX
		XXXXXXXXX`, `items = { { kind = "wood", at = {6, 4} } }`)
	g.Order("stockpile 1,1", "build door 4,1")
	settles(g, 200)
	wantBlocked(g, 4, 1, "no_material", "out of reach")
}

func TestAVeinIsFollowed(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X####$$####X
		X.A$$$#$$#$X
		X##########X
		XXXXXXXXXXXX`, "")
	g.Order("vein 3,2")
	if r := g.Finish(900); r.Count("gold_ore") != 7 || r.At(10, 2) != "$" {
		g.Failf("want the seven tiles that touch, and not the one apart")
	}
	if err := g.Try("vein 1,3"); err == nil {
		t.Error("plain stone was taken for a vein")
	}
}

func TestForbiddenGround(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXX
		X.A.............B...#X
		XXXXXXXXXXXXXXXXXXXXXX`, `items = { { kind = "wood", at = {10, 1} } }`)
	g.Order("forbid 9,1 11,1", "stockpile 1,1")
	if r := settles(g, 200); r.Who("Bor").Tile[0] > 8 || r.Count("wood", area(10, 1, 10, 1)) != 1 {
		g.Failf("Bor should have come home through the ban, and the wood should have been left")
	}
	g.Order("dig 20,1")
	wantBlocked(g, 20, 1, "unreachable")
	if err := g.Try("move Ada 15,1"); err == nil {
		t.Error("a move through forbidden ground was accepted")
	}
	g.Order("cancel 9,1 11,1")
	g.Finish(300)
}

func TestBuildingsNeedRoomAndAFloor(t *testing.T) {
	g := testgame.Scenario(t, plain, `items = { { kind = "stone", at = {4, 3}, count = 4 } }`)
	for line, word := range map[string]string{"build forge 8,2": "floor", "build forge 8,4": "stone", "build forge 15,3": "bedrock"} {
		if err := g.Try("%s", line); err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("%s: got %v, want an error about %s", line, err, word)
		}
	}
	g.Order("dig 8,4 10,4", "build forge 8,4")
	if r := g.Finish(600); len(r.Buildings) != 1 || r.Buildings[0].Tile != (view.Pair{8, 4}) {
		g.Failf("want the forge in the hollow that was dug for it")
	}
	g.Order("set air 9,5")
	if r := g.Wait(10); len(r.Buildings) != 0 || r.Count("stone") != 7 {
		g.Failf("want the forge fallen back into its stones")
	}
}

func TestAPlanThatTurnsOutToHaveNoFloorIsNotDroppedInSilence(t *testing.T) {
	g := testgame.Scenario(t, plain, "")
	g.Order("dig 8,4 10,4", "build forge 8,4", "set air 9,5")
	const notice = "The plan for a forge is given up: there is no floor at 9,4."
	if r := g.Wait(1); !slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return e.Text == notice }) {
		t.Errorf("the log is %v", r.Log)
	}
}

func TestAPlanThatSomebodyElseCarriesOutIsDroppedQuietly(t *testing.T) {
	g := testgame.Scenario(t, plain, "")
	g.Order("build ladder 8,2 9,2", "set ladder 8,2", "set stone 9,2")
	r := g.Wait(1)
	if len(r.Orders) != 0 || len(r.Log) != 1 || r.Log[0].Text != "The plan for a ladder is given up: there is stone at 9,2." {
		t.Errorf("the orders are %v, and the log is %v", r.Orders, r.Log)
	}
}

func TestALiftIsBuiltAndRidden(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X........X
		X.....XXXX
		X.....XXXX
		X.....XXXX
		X.A...XXXX
		XXXXXXXXXX`, `items = { { kind = "plank", at = {3, 5}, count = 4 }, { kind = "winch", at = {1, 5} }, { kind = "gem", at = {8, 1} } }`)
	g.Order("build lift 5,5 5,1", "stockpile 1,5 gem")
	g.Until("the gem is brought down", 700, func(r testgame.Report) bool { return r.Count("gem", area(1, 5, 1, 5)) == 1 })
}

func TestConnect(t *testing.T) {
	for name, c := range map[string]struct {
		picture, goal string
		mostMarks     int
	}{
		"along a floor that is there": {`XXXXXXXX X.A....X XXXXXXXX`, "6,1", 0},
		"through rock":                {`XXXXXXXXX X.A.###.X XXXXXXXXX`, "7,1", 3},
		"round bedrock":               {`XXXXXXXXX X.A.X...X X###X###X X#######X XXXXXXXXX`, "7,1", 9},
		"over a chasm":                {`XXXXXXXXXXXX X.A........X XXX......XXX XXX~~~~~~XXX XXXXXXXXXXXX`, "10,1", 6},
		"down to a cave":              {`XXXXXXX X.A...X X#####X X#####X X#####X X.....X X.....X XXXXXXX`, "5,6", 5},
		"into the air":                {`XXXXXXX X.....X X.....X X.....X X.....X X.A...X XXXXXXX`, "4,1", 4},
		"into solid rock":             {`XXXXXXX X.A...X X#####X X#####X X#####X X#####X XXXXXXX`, "4,5", 4},
	} {
		t.Run(name, func(t *testing.T) {
			g := testgame.Scenario(t, strings.Join(strings.Fields(c.picture), "\n"), "")
			g.Order(fmt.Sprintf("spawn wood %d,%d 20", g.Wait(0).Home[0], g.Wait(0).Home[1]), "connect "+c.goal)
			if marks := len(g.Wait(0).Orders); marks > c.mostMarks {
				g.Failf("it plans %d tiles of work, and %d would do", marks, c.mostMarks)
			}
			g.Finish(1500)
			g.Order("move Ada " + c.goal)
			g.Until("Ada is there", 200, func(r testgame.Report) bool {
				return fmt.Sprintf("%d,%d", r.Who("Ada").Tile[0], r.Who("Ada").Tile[1]) == c.goal
			})
			settles(g, 60)
		})
	}
}

func TestConnectIsRefusedWhereNoWayCanBeMade(t *testing.T) {
	g := testgame.Scenario(t, "XXXXXXX\nX.A.X.X\nXXXXXXX", "")
	if err := g.Try("connect 5,1"); err == nil {
		t.Error("it was accepted")
	}
}

func TestConnectFindsItsWayThroughHiddenCaves(t *testing.T) {
	for seed := range uint64(testgame.Size(2, 6)) {
		g := testgame.New(t, sim.Options{Seed: seed, Size: world.Pt(48, 64), Difficulty: "peaceful"})
		g.CheckEvery = 50
		goal := g.Game.View().Overview().Home.Shift(14, 22)
		g.Order("harvest 0,0 47,20", fmt.Sprintf("connect %v", goal))
		g.Finish(9000)
		if route, _ := g.View().Route(g.Game.View().Colonists()[0].ID, goal); route == nil {
			g.Failf("seed %d: the work is done, and there is no way to %v", seed, goal)
		}
	}
}

func TestHiddenGroundGivesNothingAway(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 2, Size: world.Pt(64, 64), Difficulty: "peaceful"})
	deep := area(0, 40, 63, 63)
	r := g.Wait(0)
	if !slices.ContainsFunc(r.Map[40:63], func(row string) bool { return strings.Contains(row, ".") }) {
		t.Fatal("the test needs a cave")
	}
	g.Order(fmt.Sprintf("dig %v", deep), fmt.Sprintf("harvest %v", deep))
	r = g.Wait(20)
	if len(r.Orders) != deep.Width()*deep.Height() || slices.ContainsFunc(r.Orders, func(o view.ReportedOrder) bool { return o.Kind != "dig" || o.Blocked != "unreachable" }) {
		t.Errorf("got %d orders; want every hidden tile, air and bedrock too, marked alike", len(r.Orders))
	}
	for _, cell := range g.Game.View().Scene(deep).Cells {
		if cell.Tile != nil {
			t.Fatalf("the scene shows hidden %s", cell.Tile.Name)
		}
	}
}

func TestAMoveOrderOutranksWork(t *testing.T) {
	g := testgame.Scenario(t, corridor, "")
	g.Order("dig 1,1", "priority 1,1 9")
	g.Wait(8)
	g.Order("move Ada 20,1")
	if r := g.Wait(1); r.Who("Ada").Action != "move" {
		g.Failf("Ada did not obey at once")
	}
	g.Until("Ada is there", 100, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] == 20 })
	if r := g.Wait(28); r.Who("Ada").Tile[0] != 20 {
		g.Failf("Ada did not stay")
	}
	g.Finish(200)
}

func TestAFullStockpileRaisesAnAlert(t *testing.T) {
	g := testgame.Scenario(t, corridor, `items = { { kind = "coal", at = {6, 1} }, { kind = "wood", at = {9, 1} }, { kind = "gem", at = {7, 1} } }`)
	g.Order("stockpile 2,1 coal wood")
	if r := g.Wait(100); len(r.Alerts) != 1 || !strings.Contains(r.Alerts[0].Text, "wood") {
		g.Failf("the alerts are %v; want one, for the wood", r.Alerts)
	}
	g.Order("stockpile 3,1 wood")
	if r := g.Wait(1); len(r.Alerts) != 0 {
		g.Failf("the alerts are %v; want none", r.Alerts)
	}
}

func TestADwarfThatDisobeysSaysWhy(t *testing.T) {
	g := testgame.Scenario(t, strings.Replace(corridor, "A", ".", 1), `needs = true, items = { { kind = "meal", at = {2, 1} } },
		creatures = { { kind = "dwarf", name = "Ada", at = {9, 1}, needs = { hunger = 95 } } }`)
	g.Order("move Ada 25,1")
	r := g.Until("Ada has eaten, and then obeyed", 300, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] == 25 })
	if r.Count("meal") != 0 || !slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool {
		return strings.Contains(e.Text, "puts off") && strings.Contains(e.Text, "starving")
	}) {
		g.Failf("the log is %v", r.Log)
	}
}

func TestWorkAtTheTopOfAPlannedLadderIsBehindIt(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXX
		X...........#X
		X....XXXXXXXXX
		X....XXXXXXXXX
		X....XXXXXXXXX
		X.A..XXXXXXXXX
		XXXXXXXXXXXXXX`, "")
	g.Order("dig 12,1")
	wantBlocked(g, 12, 1, "unreachable")
	g.Order("build ladder 4,2 4,5")
	wantBlocked(g, 12, 1, "behind", "wood")
}
