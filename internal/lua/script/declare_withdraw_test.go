package script_test

import (
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestWhatIsWithdrawnIsGone(t *testing.T) {
	g := modded(t, market, marketGoods, `
		colony.building "m:hut" { build = {} } colony.withdraw("building", "m:hut")
		colony.tile "m:moss" { build = {} } colony.withdraw("tile", "m:moss")
		colony.order "m:tap" {} colony.withdraw("order", "m:tap")
		colony.handler "m:h" { on = "start", run = function() say "heard" end } colony.withdraw("handler", "m:h")
		colony.item "m:hut" {}
		colony.withdraw("recipe", "gold_bar")
		colony.withdraw("action", "dig")`)
	for line, want := range map[string]string{
		"build m:hut 2,1":  "m:hut",
		"build m:moss 2,1": "m:moss",
		"order m:tap 2,1":  "m:tap",
		"craft gold_bar 1": "gold",
	} {
		testgame.WantError(t, line, g.Try("%s", line), want)
	}
	g.Order("set stone 6,1", "dig 6,1")
	if r := g.Reloaded().Wait(200); r.At(6, 1) == "." {
		t.Error("a dwarf has dug without the action")
	}
	g.Run(1)
	wantSaid(t, g)
}

func TestAWithdrawalThatCannotWorkSaysWhy(t *testing.T) {
	for mod, want := range map[string]string{
		`colony.withdraw("creature", "wolf")`:                                         `m.lua:1 withdrew the creature "wolf"`,
		`colony.withdraw("building", "hearth")`:                                       `m.lua:1 withdrew the building "hearth"`,
		`colony.withdraw("tile", "air")`:                                              "the game itself needs",
		`for _, id in ipairs(colony.ids "start") do colony.withdraw("start", id) end`: "there must be a start",
		`colony.withdraw("event", "wolfs")`:                                           `did you mean "wolves"`,
		`colony.withdraw("world", colony.ids("world")[1])`:                            "cannot be withdrawn",
	} {
		_, err := sim.New(sim.Options{Seed: 1, Mods: []string{testgame.Write(t, "m.lua", mod)}})
		testgame.WantError(t, mod, err, want)
	}
}

func TestADeclarationIsReadWithoutBeingChanged(t *testing.T) {
	g := modded(t, market, "", `
		colony.item "m:cup" { stack = 3, tags = { "shiny" }, on_spawn = function() end }
		colony.restyle { kinds = { ["m:cup"] = { glyph = "u" } } }
		local early = colony.declared("item", "m:cup")
		early.tags[1] = "dull"
		colony.handler "m:read" { on = "start", run = function()
			local cup, ids = colony.declared("item", "m:cup"), colony.ids "item"
			cup.stack = 9
			say(type(early.on_spawn), cup.on_spawn, cup.tags, cup.glyph, colony.declared("item", "m:cup").stack)
			say(ids[#ids], colony.declared("item", "m:jug"), colony.declared("recipe", "plank").workshop)
		end }`)
	g.Run(1)
	wantSaid(t, g, "function true {shiny} u 3", "m:cup nil carpenter")
}
