package script_test

import (
	"slices"
	"testing"
)

func TestAnErrorListsWhatThereIsOrNamesItsLimit(t *testing.T) {
	mistakes := []mistake{
		{`return colony.entity("Ada").happiness`, "teleport, tile"},
		{`return colony.entity("Ada"):tilee()`, `did you mean "tile"? It can be action, `},
		{`colony.entity("Ada"):strike(colony.entity "Ada", { oomph = 1 })`, "expected damage, knock or missile"},
		{`return colony.weather()`, "spawn, "},
		{`while true do end`, "the limit of 100000 steps"},
	}
	g := modded(t, market, marketGoods, onePerLine(`colony.handler "h%d" { on = "start", run = function() %s end }`, mistakes))
	g.Run(1)
	wantEachFailure(t, g, mistakes)
}

func TestHurtIgnoresAStrayThirdArgumentAndAPersonRemembers(t *testing.T) {
	g := modded(t, market, marketGoods, `colony.handler "m:bite" { on = "start", run = function()
		local ada = colony.entity "Ada"
		ada:hurt(10, ("was_bitten"):gsub("_", " "))
		ada:remember "Was bitten."
		say(ada:health())
	end }`)
	g.Run(1)
	wantSaid(t, g, "90")
	ada, _ := g.View().Creature(g.Wait(1).Who("Ada").ID)
	if !slices.Contains(ada.Story, "Day 1: Was bitten.") {
		t.Errorf("her story is %q", ada.Story)
	}
}
