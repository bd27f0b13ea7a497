package combat_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

func TestADwarfAtBayDoesNotStandAndBeShotForAnOrderToMove(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 3), "home = {38, 3}, "+creatures("dwarf Ada 1 3", "archer Arc 10 3"))
	g.Order("move Ada 36,3")
	g.Until("she is past the archer", 150, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] > 20 })
}

func TestADwarfWhoCannotGetPastAFoeHitsBack(t *testing.T) {
	g := testgame.Scenario(t, hall(40, 1), "home = {38, 1}, "+creatures("dwarf Ada 1 1 move = { speed = 0.1 }", "goblin Gob 5 1"))
	g.Order("move Ada 36,1")
	g.Until("she hits back", 60, isHurt("Gob"))
}

func TestAFearDoesNotLapseWhileAnotherFoeIsKeptAwayFrom(t *testing.T) {
	const mod = `colony.creature "sentry" {
		fights = { "colony" }, weapon = { damage = 1, ticks = 25, reach = 10, missile = "arrow" }, move = { speed = 0 } }`
	g := testgame.Scenario(t, archersLedge, "home = {2, 7}, "+creatures("dwarf Ada 28 7 "+spear, "archer Arc 35 3 "+immobile), mod)
	g.Order("guard 27,7 29,7")
	g.Until("she takes cover", 100, isDoing("Ada", "flee"))
	g.Order("set stone 34,1 34,3")
	g.Run(270)
	g.Order("spawn sentry 20,7")
	if g.Wait(450).Who("Ada").Action != "flee" {
		g.Failf("she has forgotten the sentry, a minute after she last saw the archer")
	}
	g.Order("set stone 24,1 24,7")
	g.Until("she is back on guard", 700, isDoing("Ada", "guard"))
}
