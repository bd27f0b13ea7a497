package script_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

func TestAModCanAddAWholeTrade(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "needs = true", `
		colony.material "my:rubber" { restitution = 0.9 }
		colony.tile "my:gum" { solid = true, dig = { work = 2, yields = { ["my:sap"] = 1 } } }
		colony.item "my:sap" {}
		colony.item "my:ball" { body = { material = "my:rubber" }, on_land = function() say "boing" end }
		colony.building "my:press" { workshop = true, actions = { "produce" }, build = { work = 2 } }
		colony.recipe "my:ball" { workshop = "my:press", work = 2, takes = { ["my:sap"] = 1 }, makes = { ["my:ball"] = 1 } }
		colony.trait "my:sporty" { move = { pace = 1 } }
		colony.need "my:play" { per_day = 1, actions = { "my:toss" } }
		colony.tree "my:throw" { ports = { "toy" }, root = colony.sequence {
			colony.move_to { to = "toy" }, function(_, board) board.toy:push(0, -12) end,
		} }
		colony.action "my:toss" {
			rank = "need", sensor = colony.nearest_item { tag = "my:ball", as = "ball" },
			considerations = { { input = "need", need = "my:play", max = 50, curve = "above" } },
			tree = colony.sequence {
				colony.subtree("my:throw", { toy = "ball" }),
				function(self) self:relieve("my:play", 100) self:gain "my:sporty" end,
			},
		}
		colony.extend("creature", "dwarf", { needs = { "my:play" }, on_spawn = function(self) self:relieve("my:play", -60) end })`)
	g.CheckEvery = 20
	g.Order("set gum 3,4", "dig 3,4", "build press 6,4", "craft ball 1")
	g.Until("the ball has been made, thrown and has bounced", 600, func(r testgame.Report) bool {
		return logged(r, "boing") > 2 && r.Who("Ada").Needs["my:play"] == 0
	})
	wantNoFailures(t, g)
}
