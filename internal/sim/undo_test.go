package sim_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

const quarry = `
	XXXXXXXXXXXXXXXX
	X..............X
	X......T.......X
	X.A......##$$#.X
	X####H#########X
	X##############X
	XXXXXXXXXXXXXXXX`

// plans is all that the player has ordered.
func plans(g *testgame.Game) string {
	var cells []string
	for _, cell := range g.Scene(g.Overview().Bounds).Cells {
		cells = append(cells, fmt.Sprint(cell.Order, cell.Planned, cell.Priority, cell.Forced, cell.Stockpile, cell.Forbidden, cell.Guarded))
	}
	var standing []string
	for _, order := range g.StandingOrders() {
		standing = append(standing, fmt.Sprint(order.Verb, order.Item, order.Count, order.Priority))
	}
	slices.Sort(standing)
	return fmt.Sprint(cells, standing)
}

func randomOrder(dice *world.Dice) string {
	from := world.Pt(dice.Between(1, 12), dice.Between(1, 4))
	area := fmt.Sprint(from, " ", from.Shift(dice.Below(3), dice.Below(2)))
	forms := []string{
		"dig %s", "dig %s force", "harvest %s", "remove %s", "build wall %s", "build ladder %s", "build smelter %s", "build bed %s", "shaft %s",
		"stockpile %s", "stockpile %s wood", "forbid %s", "guard %s", "cancel %s", "priority %s 8",
		"craft plank 2%.0s", "craft plank 0%.0s", "keep ale 3%.0s", "keep ale 0%.0s", "keep ale 5 priority 7%.0s",
	}
	return fmt.Sprintf(forms[dice.Below(len(forms))], area)
}

func TestUndoGoesBackThroughAnyOrders(t *testing.T) {
	t.Parallel()
	for seed := range uint64(30) {
		g, dice := testgame.Scenario(t, quarry, ""), world.NewDice(seed, "undo")
		states, given := []string{plans(g)}, []string(nil)
		for len(given) < 15 {
			if line := randomOrder(dice); g.Try("%s", line) == nil && g.Undoable() == line && (given == nil || given[len(given)-1] != line || plans(g) != states[len(states)-1]) {
				states, given = append(states, plans(g)), append(given, line)
			}
		}
		g = g.Reloaded()
		for i, line := range slices.Backward(given) {
			for g.Order("undo"); plans(g) != states[i] && g.Undoable() == line; {
				g.Order("undo") // the same stockpile was laid twice
			}
			if plans(g) != states[i] || g.Check() != nil {
				g.Failf("seed %d: undoing the last of %q left other orders: %v", seed, given[:i+1], g.Check())
			}
		}
	}
}

func TestUndoIsTheSameInATwinWhileWorkGoesOn(t *testing.T) {
	t.Parallel()
	start := func() *testgame.Game {
		return testgame.Scenario(t, quarry, `items = { { kind = "wood", at = {1, 3}, count = 9 }, { kind = "stone", at = {3, 3}, count = 9 } }`)
	}
	straight, twin, dice := start(), start(), world.NewDice(1, "undo")
	for range 200 {
		line := randomOrder(dice)
		if dice.Chance(40) {
			line = "undo"
		}
		if (straight.Try("%s", line) == nil) != (twin.Try("%s", line) == nil) {
			straight.Failf("only one twin took %q", line)
		}
		straight.Run(4)
		twin.Run(4)
		twin = twin.Reloaded()
		if twin.Digest() != straight.Digest() {
			straight.Failf("the twins differ after %q", line)
		}
	}
}

func TestUndoLeavesWhatHasBeenDone(t *testing.T) {
	g := testgame.Scenario(t, quarry, `items = { { kind = "stone", at = {1, 3} } }`)
	g.Order("remove 5,4", "build wall 5,4")
	g.Finish(400)
	g.Order("undo", "undo")
	if r := g.Wait(0); r.At(5, 4) != "W" || len(r.Orders) > 0 {
		g.Failf("the wall is gone, or is to be removed")
	}
	wantRefusal(t, "one undo too many", g.Try("undo"), "no order to take back")
}

func TestStocksRememberTheirCounts(t *testing.T) {
	g := testgame.Scenario(t, quarry, `items = { { kind = "wood", at = {1, 3}, count = 2 } }`)
	g.CheckEvery = 100
	g.Run(1)
	g.Order("build ladder 3,2 3,3", "dig 9,3")
	g.Run(2 * sim.TrendTicks)
	got := map[string][]int{}
	for _, stock := range g.Reloaded().Stocks() {
		got[stock.Kind.Name] = append(stock.Earlier, stock.Count)
	}
	if want := map[string][]int{"wood": {2, 0, 0, 0}, "stone": {0, 1, 1, 1}}; !reflect.DeepEqual(got, want) {
		t.Errorf("the stocks are %v", got)
	}
}
