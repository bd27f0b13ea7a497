package tally_test

import (
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/bench/tally"
	"colony/internal/tools/testgame"
)

func TestKnownWorkIsCounted(t *testing.T) {
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "yard.lua", `return {
		map = [[
			XXXXXXXXXXXXXXXXXXXXXXXX
			XXX....................X
			X##....................X
			XXXXXXXXXXXXXXXXXXXXXXXX
		]],
		creatures = { { kind = "dwarf", at = { 5, 2 }, gear = { "spear" } } },
		buildings = { { kind = "carpenter", at = { 12, 2 } } },
		items = { { kind = "wood", at = { 7, 2 }, count = 7 } },
	}`)})
	counter := tally.New(g.World())
	after := func(order string) tally.Work {
		g.Order(order)
		for range 400 {
			counter.BeforeTick()
			g.Step()
		}
		return counter.Work
	}
	if work := after("dig 1,2 2,2"); work != (tally.Work{TilesDug: 2}) {
		t.Errorf("two tiles were dug, but the count is %+v", work)
	}
	if work := after("stockpile 20,2 wood"); work.GoodsHauled != 7 || work.LoadsHauled < 1 || work.LoadsHauled >= 7 {
		t.Errorf("seven logs were stored, several at a time, but the count is %+v", work)
	}
	if work := after("craft plank 1"); work.BatchesCrafted != 1 || work.TilesDug != 2 {
		t.Errorf("one batch was made, but the count is %+v", work)
	}
}
