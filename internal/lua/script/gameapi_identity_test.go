package script_test

import (
	"slices"
	"testing"
)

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

func TestTheLeafDespawnIsNoDeath(t *testing.T) {
	g := modded(t, market, `creatures = { { kind = "m:guest", at = {1, 1} } }`, `colony.action "m:go" { tree = colony.despawn {} }
		colony.creature "m:guest" { actions = { "m:go" }, on_death = function() say "died" end }`)
	if r := g.Wait(20); len(r.Creatures) != 0 {
		t.Error("it is still there")
	}
	wantSaid(t, g)
}
