package command_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

const smallMine = `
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
	for _, c := range g.View().Scene(g.View().Overview().Bounds).Cells {
		cells = append(cells, fmt.Sprint(c.Order, c.Planned, c.Priority, c.Forced, c.Stockpile, c.Forbidden, c.Guarded))
	}
	var standing []string
	for _, order := range g.View().StandingOrders() {
		standing = append(standing, fmt.Sprint(order.Verb, order.Item, order.Count, order.Priority))
	}
	slices.Sort(standing)
	return fmt.Sprint(cells, standing)
}

func randomOrder(dice *world.Dice) string {
	from := world.Pt(dice.Between(1, 12), dice.Between(1, 4))
	area := fmt.Sprint(from, " ", from.Shift(dice.Below(3), dice.Below(2)))
	forms := []string{
		"dig %s", "dig %s force", "harvest %s", "remove %s",
		"build wall %s", "build ladder %s", "build smelter %s", "build bed %s", "shaft %s",
		"stockpile %s", "stockpile %s wood", "forbid %s", "guard %s", "cancel %s", "priority %s 8",
		"craft plank 2%.0s", "craft plank 0%.0s", "keep ale 3%.0s", "keep ale 0%.0s", "keep ale 5 priority 7%.0s",
	}
	return fmt.Sprintf(forms[dice.Below(len(forms))], area)
}

func TestUndoGoesBackThroughAnyOrders(t *testing.T) {
	t.Parallel()
	for seed := range uint64(testgame.Size(5, 30)) {
		g := testgame.Scenario(t, smallMine, "")
		dice := world.NewDice(seed, "undo")
		states := []string{plans(g)}
		var given []string
		for len(given) < 15 {
			line := randomOrder(dice)
			err := g.Try("%s", line)
			repeated := given != nil && given[len(given)-1] == line && plans(g) == states[len(states)-1]
			if err == nil && g.View().Undoable() == line && !repeated {
				states = append(states, plans(g))
				given = append(given, line)
			}
		}
		g = g.Reloaded()
		for i, line := range slices.Backward(given) {
			g.Order("undo")
			for plans(g) != states[i] && g.View().Undoable() == line {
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
	const items = `items = { { kind = "wood", at = {1, 3}, count = 9 }, { kind = "stone", at = {3, 3}, count = 9 } }`
	straight := testgame.Scenario(t, smallMine, items)
	twin := testgame.Scenario(t, smallMine, items)
	dice := world.NewDice(1, "undo")
	for range 200 {
		line := randomOrder(dice)
		if dice.Chance(40) {
			line = "undo"
		}
		straightErr := straight.Try("%s", line)
		twinErr := twin.Try("%s", line)
		if (straightErr == nil) != (twinErr == nil) {
			straight.Failf("only one twin took %q", line)
		}
		straight.Run(4)
		twin.Run(4)
		twin = twin.ReloadedEvery(testgame.Size(28, 1))
		if twin.Digest() != straight.Digest() {
			straight.Failf("the twins differ after %q", line)
		}
	}
}

func TestUndoLeavesWhatHasBeenDone(t *testing.T) {
	g := testgame.Scenario(t, smallMine, `items = { { kind = "stone", at = {1, 3} } }`)
	g.Order("remove 5,4", "build wall 5,4")
	g.Finish(400)
	g.Order("undo", "undo")
	r := g.Wait(0)
	if r.At(5, 4) != "W" || len(r.Orders) > 0 {
		g.Failf("the wall is gone, or is to be removed")
	}
	testgame.WantError(t, "one undo too many", g.Try("undo"), "no order to take back")
}
