package combat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestGuardsKeepTheirPostWhenTheAlarmSendsTheRestHome(t *testing.T) {
	g := testgame.Scenario(t, hall(50, 1), "home = {2, 1}, "+cast("dwarf Ada 20 1 "+spear, "dwarf Bor 30 1"))
	g.Order("set stone 46,1 48,1", "dig 46,1 48,1", "guard 24,1 26,1")
	g.Wait(50)
	g.Order("alarm on")
	if r := g.Wait(200); r.Who("Bor").Tile[0] > 12 || r.Who("Ada").Tile[0] < 24 || r.Who("Ada").Tile[0] > 26 || len(r.Orders) == 0 {
		g.Failf("want Ada at her post, Bor at home, and the digging left")
	}
	g.Order("spawn shaman 35,1", "set bedrock 36,1")
	if r := g.Wait(20); r.Who("Ada").Tile[0] > 27 {
		g.Failf("the guard was drawn off her post")
	}
	g.Order(fmt.Sprintf("kill %d", g.Wait(0).Creatures[2].ID), "set air 36,1", "alarm off", "cancel 25,1")
	g.Finish(600)
}

func TestAGuardLeavesToEatButNotForAWishOrForCompany(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 1), `needs = true, home = {2, 1}, items = { { kind = "gem", at = {3, 1} }, { kind = "meal", at = {4, 1} } }, `+
		cast(`dwarf Ada 30 1 wish = "gem", needs = { company = 90, hunger = 50 }, `+spear, "dwarf Bor 2 1"))
	g.Order("guard 29,1 31,1")
	for range 30 {
		if g.Wait(5).Who("Ada").Tile[0] < 29 {
			g.Failf("Ada has left her post")
		}
	}
	g.Until("Ada has eaten, and is back", 900, func(r testgame.Report) bool { return r.Count("meal") == 0 && r.Who("Ada").Tile[0] >= 29 })
}

func TestAGuardThatLeavesNobodyToWorkRaisesAnAlert(t *testing.T) {
	g := testgame.Scenario(t, hall(20, 2), cast("dwarf Ada 2 2 "+spear, "dwarf Bor 3 2", "mule Mo 4 2"))
	alerted := func() bool {
		return slices.ContainsFunc(g.Wait(5).Alerts, func(a sim.ReportedAlert) bool { return a.Kind == "guard" })
	}
	g.Order("guard 10,2 12,2")
	if alerted() {
		t.Error("there is an alert while Bor still works")
	}
	g.Order("kill Bor")
	if !alerted() {
		t.Error("there is no alert with only Ada left")
	}
	g.Order("cancel 10,2")
	if alerted() {
		t.Error("the alert outlasts the guard")
	}
}

func TestAFoeInSightIsAttackedByItsKind(t *testing.T) {
	g := testgame.Scenario(t, hall(20, 2), cast("dwarf Ada 2 2 "+spear, "goblin Gob 12 2 "+still))
	g.Run(5)
	if err := g.Try("attack troll"); err == nil || !strings.Contains(err.Error(), "no troll is on the map") {
		t.Errorf("got %v", err)
	}
	g.Order("attack Goblin")
	g.Until("the goblin is dead", 300, dead("Gob"))
}

func says(words string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return logged(r, words) }
}

const twoCells = `
XXXXXXXXXXXXXXXXXXXX
X.........#........X
X.........#........X
XXXXXXXXXXXXXXXXXXXX`

func TestAFoeOnTheMapIsAttackedByItsKindThoughNobodySeesIt(t *testing.T) {
	g := testgame.Scenario(t, twoCells, cast("dwarf Ada 5 2", "goblin Gob 18 2 "+still))
	g.Order("attack goblin")
	if !logged(g.Wait(300), "Ada cannot get at Gob") {
		g.Failf("nobody was sent after Gob")
	}
}

func TestAFoeInSightIsAttackedBeforeOthersOfItsKind(t *testing.T) {
	g := testgame.Scenario(t, twoCells, cast("dwarf Ada 2 2 "+spear, "goblin Far 18 2 "+still, "goblin Gob 8 2 "+still))
	g.Run(5)
	g.Order("attack goblin")
	if logged(g.Wait(300), "cannot get at Far") {
		g.Failf("Ada was sent after the goblin behind the wall")
	}
}

func TestAnAttackWaitsAloudForAWayAndCanBeCancelled(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		g := testgame.Scenario(t, twoCells, cast("dwarf Ada 5 2", "goblin Gob 18 2 health = 1, "+still))
		g.Order("attack Gob")
		if !logged(g.Wait(300), "Ada cannot get at Gob") {
			g.Failf("the attack waits in silence")
		}
		if cancelled {
			g.Order("cancel 18,2")
		}
		g.Order("set air 10,1 10,2")
		if attacks := g.Wait(10).Who("Ada").Action == "attack"; attacks == cancelled {
			g.Failf("a second after the way opens, attacking is %t, and cancelled is %t", attacks, cancelled)
		}
	}
}

func TestAWoundEndsAnAttackAloud(t *testing.T) {
	g := testgame.Scenario(t, hall(30, 3), cast("dwarf Ada 2 3", "troll Tor 12 3 "+still))
	g.Order("attack Tor")
	g.Until("Ada says that she is hurt", 600, says("Ada breaks off the attack, and is badly hurt"))
	if err := g.Try("attack Tor"); err == nil || !strings.Contains(err.Error(), "nobody is fit") {
		t.Errorf("got %v", err)
	}
}

func TestWhoeverPutsOffTheAlarmSaysWhyOnce(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 2), "home = {2, 2}, "+cast("dwarf Ada 30 2 "+spear, "goblin Gob 33 2 "+still))
	g.Order("alarm on")
	r := g.Until("the goblin is dead", 290, dead("Gob"))
	i := slices.IndexFunc(r.Log, func(e sim.ReportedEntry) bool { return e.Text == "Ada puts off going home, and is fighting." })
	if i < 0 || r.Log[i].Times != 1 {
		g.Failf("the log is %v", r.Log)
	}
}

func TestToFightAtHomeIsNotToPutOffTheAlarm(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 2), "home = {30, 2}, "+cast("dwarf Ada 30 2 "+spear, "goblin Gob 33 2 "+still))
	g.Order("alarm on")
	if r := g.Until("the goblin is dead", 300, dead("Gob")); logged(r, "puts off") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestAStarvingDwarfPutsOffAnAttackAloud(t *testing.T) {
	g := testgame.Scenario(t, hall(60, 2), "needs = true, "+cast("dwarf Ada 6 2 needs = { hunger = 95 }", "goblin Gob 58 2 "+still))
	g.Order("spawn meal 2,2 2", "attack Gob")
	g.Until("Ada says why", 20, says("Ada puts off the order to attack, and is"))
	if r := g.Until("the goblin is dead", 900, dead("Gob")); logged(r, "and is fighting") {
		g.Failf("fighting is taken for disobeying")
	}
}
