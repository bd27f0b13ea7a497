package script_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testgame"
)

func TestAModsDrawsDependOnNoOtherModOrComment(t *testing.T) {
	const drawing = sayPrelude + `
		local function pick(n) return function() storage.picks = storage.picks .. n end end
		storage.picks = ""
		colony.action "m:choose" { tree = colony.repeating { colony.one_of { { 1, pick(1) }, { 1, pick(2) } } } }
		colony.creature "m:imp" { actions = { "m:choose" } }
		colony.handler "m:draw" { on = "tick", every = 40, run = function() say(colony.random(1000000), storage.picks) end }`
	const other = `colony.action "other:idle" { tree = colony.one_of { { 1, function() end } } }`
	draws := func(mods ...string) []string {
		g := testgame.Scenario(t, "XXX X.X XXX", `creatures = { { kind = "m:imp", at = {1, 1} } }`, mods...)
		g.Run(40)
		return said(g)
	}
	want := draws("-- Nothing.", drawing)
	if got := draws(other, "-- A comment.\n"+drawing); len(want) != 1 || !slices.Equal(got, want) {
		t.Errorf("it drew %q, and by itself %q", got, want)
	}
}
