package orders_test

import (
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

const heapsOfStone = `items = {
	{ kind = "stone", at = {8, 1}, count = 20 }, { kind = "stone", at = {9, 1}, count = 20 }, { kind = "stone", at = {10, 1}, count = 20 },
}`

var store = world.Span(world.Pt(2, 1), world.Pt(3, 1))

func TestWasteGivesWayToOtherGoodsAndRaisesNoAlert(t *testing.T) {
	g := testgame.Scenario(t, corridor, heapsOfStone)
	g.Order("stockpile 2,1 3,1")
	r := g.Until("stone fills the stockpile", 1500, func(r testgame.Report) bool { return r.Count("stone", store) == 40 })
	if len(r.Alerts) != 0 {
		g.Failf("the alerts are %v; want none", r.Alerts)
	}
	g.Order("spawn gem 20,1", "spawn coal 21,1")
	g.Until("both goods are stored", 600, func(r testgame.Report) bool { return r.Count("gem", store)+r.Count("coal", store) == 2 })
	g.Order("spawn wood 20,1")
	if r := g.Wait(200); len(r.Alerts) != 1 || r.Count("wood", store) != 0 {
		g.Failf("the alerts are %v; want one, for wood that pushes nothing out", r.Alerts)
	}
}

func TestWasteKeepsItsPlaceWhereTheFilterAsksForIt(t *testing.T) {
	g := testgame.Scenario(t, corridor, heapsOfStone)
	g.Order("stockpile 2,1 3,1 stone gem")
	g.Until("stone fills the stockpile", 1500, func(r testgame.Report) bool { return r.Count("stone", store) == 40 })
	g.Order("spawn gem 20,1")
	if r := g.Wait(300); r.Count("gem", store) != 0 {
		g.Failf("the gem has taken the stone's place")
	}
}

func TestGoodsTakeAnEmptyTileBeforeOneOfWaste(t *testing.T) {
	g := testgame.Scenario(t, corridor, `items = { { kind = "stone", at = {4, 1}, count = 20 }, { kind = "gem", at = {12, 1} } }`)
	g.Order("stockpile 2,1 4,1")
	r := g.Wait(200)
	if r.Count("gem", store) != 1 || r.Count("stone", store) != 0 {
		g.Failf("want the gem stored beside the stone, which stays")
	}
}
