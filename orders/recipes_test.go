package orders_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

const crushing = `colony.recipe "mod1:crush" { workshop = "mason", takes = { stone = 1 }, makes = { gem = 1, copper_ore = 2 }, work = 10 }`

func TestEachProductOfARecipeIsCountedAndHauledAway(t *testing.T) {
	g := modded(t, crushing, "mason 6,2", "mason 10,2", "stone 5,2 9")
	g.Order("craft gem 2", "craft copper_ore 4", "stockpile 20,2 21,2 gem copper_ore")
	pile := world.Span(world.Pt(20, 2), world.Pt(21, 2))
	g.Until("both are in the stockpile", 600, func(r testgame.Report) bool {
		return len(r.Standing) == 0 && r.Count("gem", pile) == 2 && r.Count("copper_ore", pile) == 4
	})
	goodsAre(g, "gem 2", "copper_ore 4", "stone 7")
	g.Order("keep gem 3", "keep copper_ore 6")
	g.Run(300)
	goodsAre(g, "gem 3", "copper_ore 6", "stone 6")
}

const carving = `colony.recipe "mod1:carve" {
	workshop = "mason", takes = { stone = 1 }, tools = { plank = 1 }, makes = { gem = 1 }, work = 10 }`

func TestAToolIsMadeOnceAndNotUsedUp(t *testing.T) {
	g := modded(t, carving, "mason 6,2", "mason 10,2", "carpenter 14,2", "stone 5,2 7")
	g.Order("craft gem 7")
	if why := g.Wait(100).Standing[0].Why; !strings.Contains(why, "The mason needs a plank") {
		t.Errorf("why: %s", why)
	}
	goodsAre(g, "stone 7")
	g.Order("spawn wood 5,2 5")
	g.Until("the gems are carved", 1000, standingFilled)
	goodsAre(g, "gem 7", "plank 2", "wood 4")
}

func TestTwoWorkshopsTakeTurnsWithOneTool(t *testing.T) {
	const whittling = `colony.recipe "mod1:whittle" { workshop = "kitchen", tools = { plank = 1 }, makes = { coal = 1 }, work = 10 }`
	g := modded(t, carving+whittling, "mason 6,2", "kitchen 10,2", "stone 5,2 3", "plank 5,2")
	g.Order("craft gem 3", "craft coal 3 by whittle", "stockpile 20,2 24,2")
	g.Until("both are made", 1000, standingFilled)
	goodsAre(g, "gem 3", "coal 3", "plank 1")
}

func TestARecipeThatMakesNothingIsOrderedByNameAndHeard(t *testing.T) {
	g := modded(t, `
		colony.recipe "mod1:lore" { label = "old lore", workshop = "mason", takes = { stone = 1 }, work = 40 }
		colony.handler "mod1:hear" { on = "craft", run = function(_, e) colony.log(e.recipe .. colony.tick()) end }`, "stone 5,2 3")
	testgame.WantError(t, "keep", g.Try("keep lore 1"), "old lore makes nothing to keep")
	g.Order("craft lore 2")
	if why := g.Wait(0).Standing[0].Why; why != "No mason has been built to work on old lore." {
		t.Errorf("why: %s", why)
	}
	g.Order("spawn mason 6,2")
	g.Run(40)
	g = g.Reloaded()
	r := g.Until("it is studied twice", 400, standingFilled)
	if heard := strings.Count(fmt.Sprint(r.Log), "mod1:lore"); heard != 2 {
		t.Errorf("it was heard %d times: %v", heard, r.Log)
	}
	goodsAre(g, "stone 1")
}

const buying = `colony.recipe "mod1:buy" { workshop = "mason", takes = { gem = 1 }, makes = { plank = 1 }, work = 10 }`

func TestAnOrderUsesOnlyTheRecipeThatItNames(t *testing.T) {
	g := modded(t, buying, "carpenter 6,2", "mason 10,2", "wood 5,2 5")
	testgame.WantError(t, "another's recipe", g.Try("craft plank 1 by block"), "plank is not made by block, but by plank or mod1:buy")
	testgame.WantError(t, "no recipe", g.Try("craft plank 1 by bloc"), `unknown recipe "bloc"`)
	g.Order("craft plank 3 by buy", "craft plank 2 priority 6 by plank")
	g = g.Reloaded()
	r := g.Wait(300)
	if len(r.Standing) != 1 || r.Standing[0].Recipe != "mod1:buy" || r.Standing[0].Count != 3 || !strings.Contains(r.Standing[0].Why, "gem") {
		t.Errorf("the orders are %+v", r.Standing)
	}
	g.Order("spawn gem 5,2 5")
	g.Until("they are bought", 400, standingFilled)
	g.Order("keep plank 6 by buy")
	g.Run(300)
	goodsAre(g, "plank 6", "wood 4", "gem 1")
}

func TestUndoPutsBackTheRecipeOfAnOrder(t *testing.T) {
	g := modded(t, buying)
	orders := func() (all []string) {
		for _, o := range g.Wait(0).Standing {
			all = append(all, fmt.Sprint(o.Verb, o.Count, o.Recipe))
		}
		slices.Sort(all)
		return all
	}
	g.Order("craft plank 3 by buy", "keep plank 4 by buy")
	before := orders()
	for line, left := range map[string]int{"craft plank 2": 3, "craft plank 1 by buy": 2, "craft plank 0": 1, "keep plank 9": 2, "keep plank 0": 1} {
		g.Order(line)
		if now := orders(); len(now) != left || slices.Equal(now, before) {
			t.Errorf("after %q the orders are %q", line, now)
		}
		g = g.Reloaded()
		g.Order("undo")
		if now := orders(); !slices.Equal(now, before) {
			t.Errorf("after undoing %q the orders are %q", line, now)
		}
	}
}

func TestTheStockIsWhatTheColonyHasAndIsTakenUnclaimedFirst(t *testing.T) {
	mod := atTick(25, `
		assert(colony.stock("wood") == 7 and colony.stock("spear") == 0 and colony.count("spear") == 1)
		assert(not colony.take("wood", 8) and colony.take("wood", 4) and colony.stock("wood") == 3)`)
	t.Parallel()
	g := testgame.Scenario(t, strings.Replace(workshopHall, "ABCD", "....", 1), `
		creatures = { { kind = "dwarf", at = {1, 2}, gear = { "spear" } } },
		items = { { kind = "wood", at = {20, 2}, count = 3 }, { kind = "wood", at = {50, 2}, count = 4 } }`, mod)
	g.Order("build kitchen 22,2")
	g.Run(24)
	if r := g.Wait(2); r.OrderAt(22, 2).Worker == 0 || r.Count("wood") != 3 {
		g.Failf("the builder has lost its wood: %q", g.ScriptFailures())
	}
	g.Finish(200)
}
