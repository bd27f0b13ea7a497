package combat_test

import (
	"colony/internal/sim/view"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

func TestGuardsKeepTheirPostWhenTheAlarmSendsTheRestHome(t *testing.T) {
	g := testgame.Scenario(t, hall(50, 1), "home = {2, 1}, "+creatures("dwarf Ada 20 1 "+spear, "dwarf Bor 30 1"))
	g.Order("set stone 46,1 48,1", "dig 46,1 48,1", "guard 24,1 26,1")
	g.Wait(50)
	g.Order("alarm on")
	r := g.Wait(200)
	adaX, borX := r.Who("Ada").Tile[0], r.Who("Bor").Tile[0]
	if borX > 12 || adaX < 24 || adaX > 26 || len(r.Orders) == 0 {
		g.Failf("want Ada at her post, Bor at home, and the digging left")
	}
	g.Order("spawn shaman 35,1", "set bedrock 36,1")
	r = g.Wait(20)
	if r.Who("Ada").Tile[0] > 27 {
		g.Failf("the guard was drawn off her post")
	}
	shaman := g.Wait(0).Creatures[2]
	g.Order(fmt.Sprintf("kill %d", shaman.ID), "set air 36,1", "alarm off", "cancel 25,1")
	g.Finish(600)
}

func TestAGuardLeavesToEatButNotForAWishOrForCompany(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 1), `needs = true, home = {2, 1},
		items = { { kind = "gem", at = {3, 1} }, { kind = "meal", at = {4, 1} } }, `+
		creatures(`dwarf Ada 30 1 wish = "gem", needs = { company = 90, hunger = 50 }, `+spear, "dwarf Bor 2 1"))
	g.Order("guard 29,1 31,1")
	for range 30 {
		r := g.Wait(5)
		if r.Who("Ada").Tile[0] < 29 {
			g.Failf("Ada has left her post")
		}
	}
	g.Until("Ada has eaten, and is back", 900, func(r testgame.Report) bool {
		return r.Count("meal") == 0 && r.Who("Ada").Tile[0] >= 29
	})
}

func TestAGuardThatLeavesNobodyToWorkRaisesAnAlert(t *testing.T) {
	g := testgame.Scenario(t, hall(20, 2), creatures("dwarf Ada 2 2 "+spear, "dwarf Bor 3 2", "mule Mo 4 2"))
	alerted := func() bool {
		return slices.ContainsFunc(g.Game.View().Report().Alerts, func(a view.ReportedAlert) bool { return a.Kind == "guard" })
	}
	g.Order("guard 10,2 12,2")
	g.Run(5)
	if alerted() {
		t.Error("there is an alert while Bor still works")
	}
	g.Order("kill Bor")
	g.Run(5)
	if !alerted() {
		t.Error("there is no alert with only Ada left")
	}
	g.Order("cancel 10,2")
	g.Run(5)
	if alerted() {
		t.Error("the alert outlasts the guard")
	}
}

func TestAFoeInSightIsAttackedByItsKind(t *testing.T) {
	g := testgame.Scenario(t, hall(20, 2), creatures("dwarf Ada 2 2 "+spear, "goblin Gob 12 2 "+immobile))
	g.Run(5)
	err := g.Try("attack troll")
	if err == nil || !strings.Contains(err.Error(), "no troll is on the map") {
		t.Errorf("got %v", err)
	}
	g.Order("attack Goblin")
	g.Until("the goblin is dead", 300, isDead("Gob"))
}

const twoCells = `
XXXXXXXXXXXXXXXXXXXX
X.........#........X
X.........#........X
XXXXXXXXXXXXXXXXXXXX`

func TestAFoeOnTheMapIsAttackedByItsKindThoughNobodySeesIt(t *testing.T) {
	g := testgame.Scenario(t, twoCells, creatures("dwarf Ada 5 2", "goblin Gob 18 2 "+immobile))
	g.Order("attack goblin")
	r := g.Wait(300)
	if !logged(r, "Ada cannot get at Gob") {
		g.Failf("nobody was sent after Gob")
	}
}

func TestAFoeInSightIsAttackedBeforeOthersOfItsKind(t *testing.T) {
	g := testgame.Scenario(t, twoCells, creatures(
		"dwarf Ada 2 2 "+spear,
		"goblin Far 18 2 "+immobile,
		"goblin Gob 8 2 "+immobile))
	g.Run(5)
	g.Order("attack goblin")
	r := g.Wait(300)
	if logged(r, "cannot get at Far") {
		g.Failf("Ada was sent after the goblin behind the wall")
	}
}

func TestAnAttackLogsThatItWaitsForAWayAndCanBeCancelled(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		g := testgame.Scenario(t, twoCells, creatures("dwarf Ada 5 2", "goblin Gob 18 2 health = 1, "+immobile))
		g.Order("attack Gob")
		r := g.Wait(300)
		if !logged(r, "Ada cannot get at Gob") {
			g.Failf("the attack waits in silence")
		}
		if cancelled {
			g.Order("cancel 18,2")
		}
		g.Order("set air 10,1 10,2")
		attacks := g.Wait(10).Who("Ada").Action == "attack"
		if attacks == cancelled {
			g.Failf("a second after the way opens, attacking is %t, and cancelled is %t", attacks, cancelled)
		}
	}
}

func TestAWoundEndsAnAttackWithANotice(t *testing.T) {
	g := testgame.Scenario(t, hall(30, 3), creatures("dwarf Ada 2 3", "troll Tor 12 3 "+immobile))
	g.Order("attack Tor")
	g.Until("Ada says that she is hurt", 600, isLogged("Ada breaks off the attack, and is badly hurt"))
	err := g.Try("attack Tor")
	if err == nil || !strings.Contains(err.Error(), "nobody is fit") {
		t.Errorf("got %v", err)
	}
}

func TestWhoeverPutsOffTheAlarmSaysWhyOnce(t *testing.T) {
	g := testgame.Scenario(t, hall(120, 2), "home = {2, 2}, "+creatures(
		"dwarf Ada 110 2 "+spear,
		"wolf Wulf 100 2"))
	g.Order("alarm on")
	r := g.Until("the wolf runs", 290, func(r testgame.Report) bool { return r.Who("Wulf").Health < 40 })
	i := slices.IndexFunc(r.Log, func(e view.ReportedEntry) bool {
		return e.Text == "Ada puts off going home, and is fighting off a faster foe."
	})
	if i < 0 || r.Log[i].Times != 1 {
		g.Failf("the log is %v", r.Log)
	}
}

func TestToFightAtHomeIsNotToPutOffTheAlarm(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 2), "home = {30, 2}, "+creatures(
		"dwarf Ada 30 2 "+spear,
		"goblin Gob 33 2 "+immobile))
	g.Order("alarm on")
	r := g.Until("the goblin is dead", 300, isDead("Gob"))
	if logged(r, "puts off") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestAStarvingDwarfPutsOffAnAttackWithANotice(t *testing.T) {
	g := testgame.Scenario(t, hall(60, 2), "needs = true, "+creatures(
		"dwarf Ada 6 2 needs = { hunger = 95 }",
		"goblin Gob 58 2 "+immobile))
	g.Order("spawn meal 2,2 2", "attack Gob")
	g.Until("Ada says why", 20, isLogged("Ada puts off the order to attack, and is"))
	r := g.Until("the goblin is dead", 900, isDead("Gob"))
	if logged(r, "and is fighting") {
		g.Failf("fighting is taken for disobeying")
	}
}

func TestGuardsAreDealtToThePostsInTurnAlsoAfterALoad(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 1), creatures(
		"dwarf Ada 20 1 "+spear, "dwarf Bor 20 1", "dwarf Cam 20 1 "+spear, "dwarf Dun 20 1 "+spear))
	g.Order("guard 10,1", "guard 15,1 16,1", "guard 30,1", "cancel 16,1")
	g.Run(3)
	twin := g.Reloaded()
	r := g.Wait(100)
	twin.Run(100)
	got := []int{r.Who("Ada").Tile[0], r.Who("Cam").Tile[0], r.Who("Dun").Tile[0]}
	if !slices.Equal(got, []int{10, 30, 10}) || g.Digest() != twin.Digest() {
		g.Failf("the guards stand at %v, or the twin differs", got)
	}
}
