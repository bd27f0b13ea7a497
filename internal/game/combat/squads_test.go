package combat_test

import (
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

func fourSpears(t *testing.T, others ...string) *testgame.Game {
	for _, name := range []string{"Ada", "Bor", "Cam", "Dun"} {
		others = append(others, "dwarf "+name+" 40 2 "+spear)
	}
	return testgame.Scenario(t, hall(80, 2), "home = {40, 2}, "+creatures(others...))
}

func wantColumns(g *testgame.Game, want map[string]int) {
	r := g.Wait(200)
	for name, column := range want {
		if x := r.Who(name).Tile[0]; x < column-7 || x > column+7 {
			g.Failf("%s should be near column %d", name, column)
		}
	}
}

func TestASquadsPostComesBeforeASharedOne(t *testing.T) {
	g := fourSpears(t)
	g.Order("squad West Ada Bor", "squad spare Cam", "guard 70,2", "guard 20,2 west", "guard 5,2 WEST")
	g = g.Reloaded()
	wantColumns(g, map[string]int{"Ada": 5, "Bor": 5, "Cam": 70, "Dun": 70})
	g.Order("undo")
	wantColumns(g, map[string]int{"Ada": 20, "Cam": 70})
	g.Order("dismiss west")
	wantColumns(g, map[string]int{"Ada": 70, "Cam": 70})
	g.Order("dismiss")
	wantColumns(g, map[string]int{"Ada": 40, "Cam": 40})
	if squad := g.Wait(0).Who("Bor").Squad; squad != "West" {
		t.Errorf("Bor's squad is %q", squad)
	}
}

func TestASquadAttacksAloneAndGoesBackToItsPost(t *testing.T) {
	g := fourSpears(t, "goblin Gob 75 2 "+immobile)
	g.Order("squad red Ada Bor", "guard 5,2 red", "attack Gob red")
	if r := g.Until("the goblin is dead", 200, isDead("Gob")); r.Who("Cam").Tile[0] > 55 {
		g.Failf("Cam has gone too")
	}
	wantColumns(g, map[string]int{"Ada": 5, "Bor": 5})
}

func TestASquadAndItsPostGoWithItsLastMember(t *testing.T) {
	for _, end := range []string{"squad red", "squad blue Ada", "kill Ada"} {
		g := fourSpears(t)
		g.Order("squad red Ada", "guard 5,2 red", end)
		g.Run(1)
		if g.View().Tile(world.Pt(5, 2)).Guarded || g.Try("dismiss red") == nil {
			t.Errorf("the squad or its post is left after %q", end)
		}
	}
}

func TestSquadCommandsSayWhatIsWrong(t *testing.T) {
	g := fourSpears(t, "goblin Gob 75 2 "+immobile)
	testgame.WantError(t, "a post with no squads", g.Try("guard 5,2 red"), "no squad named red")
	g.Order("squad red Ada,Bor")
	for line, want := range map[string]string{
		"guard 5,2 rde":               "red",
		"attack Gob green":            "green",
		"squad 3rd Ada":               "begins with a letter",
		"squad abcdefghijklmnopq Ada": "up to 16",
		"squad blue":                  "name its members",
		"squad blue Gob":              "cannot be in a squad",
		"squad blue Nobody":           "Nobody",
	} {
		testgame.WantError(t, line, g.Try("%s", line), want)
	}
}

func TestLiftingAGuardLeavesTheStockpileUnderIt(t *testing.T) {
	g := fourSpears(t)
	g.Order("stockpile 5,2", "guard 4,2 6,2", "cancel 5,2")
	if tile := g.View().Tile(world.Pt(5, 2)); tile.Guarded || !tile.Stockpile {
		t.Errorf("guarded is %t, and stockpile is %t", tile.Guarded, tile.Stockpile)
	}
	g.Order("cancel 5,2")
	if g.View().Tile(world.Pt(5, 2)).Stockpile {
		t.Error("a second cancel leaves the stockpile")
	}
}

func TestUndoingAnotherOrderBringsBackNoPost(t *testing.T) {
	g := fourSpears(t)
	g.Order("squad red Ada", "guard 5,2 red", "stockpile 9,2", "squad red", "squad red Bor", "undo")
	if g.View().Tile(world.Pt(5, 2)).Guarded {
		t.Error("the post of the disbanded squad is back")
	}
}
