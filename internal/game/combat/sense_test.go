package combat_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

const crossbow = `gear = {"crossbow"}`

// watch runs a game, and calls a function with the report of every other tick.
func watch(g *testgame.Game, ticks int, see func(testgame.Report)) testgame.Report {
	for range ticks / 2 {
		see(g.Wait(2))
	}
	return g.Wait(0)
}

func whyOf(g *testgame.Game, name string) string {
	reasoning, _ := g.View().Reasoning(g.Wait(0).Who(name).ID)
	return reasoning.Text
}

func TestAnOrderCallsADwarfOutOfAFightThatSheCanLeave(t *testing.T) {
	for _, order := range []string{"move Ada 2,2", "alarm on"} {
		g := testgame.Scenario(t, hall(80, 2), "home = {2, 2}, "+creatures("dwarf Ada 66 2 "+spear, "sapper Sap 70 2"))
		g.Until("she strikes", 50, isHurt("Sap"))
		g.Order(order)
		if r := g.Wait(60); r.Who("Sap").ID == 0 || r.Who("Ada").Tile[0] > 50 {
			g.Failf("she has fought on after %q", order)
		}
	}
}

func TestAnOutmatchedDwarfFallsBackAndTwoFight(t *testing.T) {
	alone := testgame.Scenario(t, hall(90, 3), "home = {2, 3}, "+creatures("dwarf Ada 70 3 "+spear, "troll Tor 80 3"))
	if r := alone.Wait(100); isHurt("Ada")(r) || isHurt("Tor")(r) {
		alone.Failf("she has taken on the troll alone")
	}
	pair := testgame.Scenario(t, hall(90, 3), "home = {2, 3}, "+creatures(
		"dwarf Ada 70 3 "+spear, "dwarf Bor 71 3 "+spear, "troll Tor 80 3"))
	pair.Until("they fight", 50, isHurt("Tor"))
}

func TestAttackersFromTwoSidesGoInTogether(t *testing.T) {
	g := testgame.Scenario(t, hall(160, 3), "home = {2, 3}, "+creatures(
		"dwarf Ada 20 3 "+spear, "dwarf Bor 150 3 "+spear, "dwarf Cam 110 3 "+spear, "troll Tor 45 3 "+immobile))
	g.Order("attack Tor")
	g.Run(100)
	if why := whyOf(g, "Ada"); !strings.Contains(why, "waiting for the others") {
		g.Failf("why says %q", why)
	}
	r := g.Until("the fight begins", 400, isHurt("Tor"))
	for _, name := range []string{"Ada", "Bor", "Cam"} {
		if x := r.Who(name).Tile[0]; x < 35 || x > 55 {
			g.Failf("%s is still far off", name)
		}
	}
}

func TestHelpComesThroughADoorButNotFromAfar(t *testing.T) {
	const rooms = `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X..+......................................................XX
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`
	g := testgame.Scenario(t, rooms, "home = {18, 1}, "+creatures(
		"dwarf Ada 1 1 "+immobile, "goblin Gob 2 1 "+immobile, "dwarf Bor 18 1 "+spear, "dwarf Cam 56 1 "+spear))
	g.Order("squad far Cam", "guard 55,1 57,1 far")
	r := g.Until("the goblin is dead", 100, isDead("Gob"))
	if r.Who("Bor").Tile[0] > 4 || r.Who("Cam").Tile[0] < 55 {
		g.Failf("only Bor should have come")
	}
}

// The archer stands on a ledge that nobody can climb.
const archersLedge = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X......................................X
	X......................................X
	X......................................X
	X..................................XXXXX
	X..................................XXXXX
	X..................................XXXXX
	X..................................XXXXX
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func TestAGuardWhoCannotHitBackTakesCoverAndStaysThere(t *testing.T) {
	g := testgame.Scenario(t, archersLedge, "home = {2, 7}, "+creatures("dwarf Ada 28 7 "+spear, "archer Arc 35 3 "+immobile))
	g.Order("guard 27,7 29,7")
	if r := g.Wait(600); r.Who("Ada").Health < 70 {
		g.Failf("she has stood and been shot")
	}
}

func TestAShooterMovesToWhereItCanHit(t *testing.T) {
	g := testgame.Scenario(t, archersLedge, "home = {2, 7}, "+creatures("dwarf Ada 3 7 "+crossbow, "goblin Gob 35 3 "+immobile))
	g.Order("attack Gob")
	g.Until("the goblin is hit", 300, isHurt("Gob"))
}

func TestAFightThatGoesNowhereIsExplainedAndGivenUp(t *testing.T) {
	const mod = `
		colony.action "mend" { tree = function(self) self:heal(100) end }
		colony.creature "dummy" { fights = { "colony" }, toughness = 10000, actions = { "mend" }, move = { speed = 0 } }`
	g := testgame.Scenario(t, hall(40, 2), "home = {2, 2}, "+creatures("dwarf Ada 28 2 "+spear, "dummy Dum 30 2"), mod)
	g.Order("attack Dum")
	g.Run(120)
	if why := whyOf(g, "Ada"); !strings.Contains(why, "dismiss ends it") || !strings.Contains(why, "lost no health") {
		g.Failf("why says %q", why)
	}
	g.Until("she gives up", 150, isLogged("gives up the fight"))
	g.Run(20)
	watch(g, 300, func(r testgame.Report) {
		if r.Who("Ada").Action == "attack" {
			g.Failf("she is at it again")
		}
	})
}

const ladderOverWolves = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X................................................X
	X...........XXH..................................X
	X.............H..................................X
	X.............H..................................X
	X.............H..................................X
	X.............H..................................X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func TestADwarfWhoHasEscapedStaysOutOfReachUntilTheFoeIsGone(t *testing.T) {
	g := testgame.Scenario(t, ladderOverWolves, "home = {47, 6}, "+creatures("dwarf Ada 13 6", "wolf Wulf 3 6"))
	g.Order("alarm on")
	g.Until("she is up the ladder", 50, func(r testgame.Report) bool { return r.Who("Ada").Tile[1] < 5 })
	twin := g.Reloaded()
	watch(g, 400, func(r testgame.Report) {
		if r.Who("Ada").Tile[1] > 4 {
			g.Failf("she has come down")
		}
	})
	twin.Run(400)
	if twin.Digest() != g.Digest() {
		t.Error("the twins differ")
	}
	g.Order("kill Wulf")
	g.Until("she is home", 200, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] > 38 })
}

func TestDuringTheAlarmNeedsAreMetOnlyInTheSafeArea(t *testing.T) {
	g := testgame.Scenario(t, hall(90, 2), `needs = true, home = {5, 2},
		items = { { kind = "ale", at = {20, 2} }, { kind = "meal", at = {80, 2} } }, `+
		creatures("dwarf Ada 5 2 needs = { hunger = 65, thirst = 65 }"))
	g.Order("alarm on")
	r := watch(g, 400, func(r testgame.Report) {
		if r.Who("Ada").Tile[0] > 29 {
			g.Failf("she has left the safe area")
		}
	})
	if r.Who("Ada").Needs["thirst"] > 20 {
		g.Failf("she has not drunk")
	}
}

func tiredGuards(t *testing.T, others ...string) *testgame.Game {
	for _, name := range []string{"Ada", "Bor", "Cam", "Dun"} {
		others = append(others, "dwarf "+name+" 10 2 needs = { sleep = 86 }, "+spear)
	}
	g := testgame.Scenario(t, hall(40, 2), "needs = true, home = {5, 2}, "+creatures(others...))
	g.Order("guard 9,2 11,2")
	return g
}

func sleepers(r testgame.Report) (names []string) {
	for _, c := range r.Creatures {
		if c.Action == "sleep" {
			names = append(names, c.Name)
		}
	}
	return names
}

func TestGuardsSleepInTurns(t *testing.T) {
	g := tiredGuards(t)
	var slept []string
	watch(g, 1000, func(r testgame.Report) {
		if len(sleepers(r)) > 2 {
			g.Failf("more than half of the watch is asleep")
		}
		slept = append(slept, sleepers(r)...)
	})
	slices.Sort(slept)
	if len(slices.Compact(slept)) != 4 {
		g.Failf("not all have slept")
	}
}

func TestAFoeInSightWakesALightSleeperAndKeepsTheRestUp(t *testing.T) {
	g := tiredGuards(t)
	g.Until("one has slept a while", 400, func(r testgame.Report) bool {
		return len(sleepers(r)) > 0 && r.Who(sleepers(r)[0]).Needs["sleep"] < 55
	})
	g.Order("spawn cinder_giant 21,2")
	if r := g.Wait(12); len(sleepers(r)) > 0 {
		g.Failf("someone sleeps")
	}
}

func TestADwarfOnTheWayToBedIsNotYetSleeping(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 2), `needs = true, buildings = { { kind = "bed", at = {35, 2} } }, `+
		creatures("dwarf Ada 2 2 needs = { sleep = 90 }"))
	g.Run(30)
	if why := whyOf(g, "Ada"); !strings.Contains(why, "going to bed") {
		g.Failf("why says %q", why)
	}
	g.Run(100)
	if why := whyOf(g, "Ada"); !strings.Contains(why, "sleeping") {
		g.Failf("why says %q", why)
	}
}

func TestAGuardTakesGearThatIsNearUnlessThatIsSwitchedOff(t *testing.T) {
	g := testgame.Scenario(t, hall(90, 2), creatures("dwarf Ada 10 2 "+spear, "dwarf Bor 10 2 "+spear))
	g.Order("guard 9,2 11,2", "work Bor equip off", "spawn armour 14,2 2", "spawn boots 80,2")
	r := g.Wait(400)
	worn := 0
	for _, item := range r.Items {
		if item.Kind != "spear" && item.Holder != 0 {
			worn++
		}
	}
	if worn != 1 {
		g.Failf("only Ada should have taken anything, and only the armour")
	}
}

func TestASwimmerWithNoShoreGivesUpItsTrip(t *testing.T) {
	g := testgame.Scenario(t, hall(12, 8), creatures("dwarf Ada 2 8"))
	g.Order("move Ada 9,8")
	g.Run(3)
	g.Order("fill water 1,5 10,8 8")
	g.Until("she stops trying", 400, func(r testgame.Report) bool { return r.Who("Ada").Action != "move" })
}

func TestADwarfInAShaftRunsDownFromAnArcherAndNotUpThroughATroll(t *testing.T) {
	const shaft = `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X......................................X
		X......................................X
		XXXXXXXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXXXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXXXXXXHXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXXXXX.HXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`
	g := testgame.Scenario(t, shaft, "home = {37, 2}, "+creatures(
		"dwarf Ada 10 4", "archer Arc 10 2 "+immobile, "troll Tor 10 2 "+immobile))
	if r := g.Wait(200); r.Who("Ada").Tile[1] != 6 || r.Who("Ada").Health < 70 {
		g.Failf("she should be hiding at the bottom")
	}
}

func TestAModsColonistThatCannotFallBackFightsAgainstTheOdds(t *testing.T) {
	const mod = `colony.creature "knight" { faction = "colony", actions = { "haul", "fight", "flee" } }`
	g := testgame.Scenario(t, hall(40, 3), creatures(`knight Kay 10 3 gear = {"club"}`, "troll Tor 16 3"), mod)
	g.Until("it fights", 60, isHurt("Tor"))
}

func TestASlowFightIsNotGivenUp(t *testing.T) {
	const mod = `colony.creature "boulder_beast" { fights = { "colony" }, toughness = 10000, armour = 90, move = { speed = 0 } }`
	g := testgame.Scenario(t, hall(40, 2), creatures("dwarf Ada 28 2 "+spear, "boulder_beast Rock 30 2"), mod)
	g.Order("attack Rock")
	if r := g.Wait(600); logged(r, "gives up") {
		g.Failf("she has given up")
	}
}

func TestATrapMayUseAColonistsWords(t *testing.T) {
	const mod = `
		colony.action "mend" { tree = function(self) self:heal(100) end }
		colony.creature "dummy" { fights = { "colony" }, toughness = 10000, actions = { "mend" }, move = { speed = 0 } }
		colony.building "turret" {
			faction = "colony", weapon = { damage = 1, ticks = 5, reach = 8 },
			actions = { "stand_ground", "give_up", "keep_away", "take_cover", "help", "gather", "follow" },
		}`
	g := testgame.Scenario(t, hall(60, 2), `buildings = { { kind = "turret", at = {50, 2} } }, `+
		creatures("dwarf Ada 2 2", "dummy Dum 53 2", "goblin Gob 12 2 "+immobile), mod)
	if r := g.Wait(400); logged(r, "gives up") {
		g.Failf("the log speaks of the trap as of a colonist")
	}
}
