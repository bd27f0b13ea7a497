package script_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

func TestACreatureThatEndsItselfDoesNoMore(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.creature "imp" { actions = { "vanish" } }
		colony.action "vanish" {
			sensor = colony.nearest_item { tag = "wood", as = "item" },
			tree = colony.sequence { function(self) self:remove() end, colony.pick_up {}, function() say "still here" end },
		}`)
	g.Order("spawn wood 9,4", "spawn imp 9,4")
	r := g.Wait(3)
	if len(r.Creatures) != 1 || r.Items[0].Holder != 0 {
		g.Failf("the wood is %+v", r.Items)
	}
	wantSaid(t, g)
}

func TestASiteMayChangeInTheTickOfTheLastBlow(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.extend("tile", "stone", { dig = { work = 1 } })
		colony.extend("action", "dig", { tree = colony.sequence {
			colony.take_job {}, colony.go_to_site {},
			colony.parallel { colony.work_site {}, function(_, board) colony.set_tile(board.site, "air") end },
		} })`)
	g.Order("dig 13,4")
	r := g.Finish(100)
	if r.Count("stone") != 0 {
		g.Failf("air has yielded stone")
	}
}

func TestABuildingThatAppearsDropsThePlansUnderIt(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `colony.handler "gift" { on = "start", run = function() colony.spawn("carpenter", 8, 4) end }`)
	g.Order("set ladder 10,4", "remove 10,4", "build bed 9,4")
	r := g.Wait(1)
	if len(r.Orders) != 0 {
		g.Failf("the plans are still there")
	}
}

func TestABuildingCanLeaveAnotherInItsPlace(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.building "hut" { size = { 3, 1 }, on_death = function(self) say(colony.spawn("bed", 9, 4)) end }`)
	g.Order("spawn hut 8,4", "erase 8,4")
	wantSaid(t, g, "the bed")
	if g.Try("spawn table 9,4") == nil || g.Try("spawn table 10,4") != nil {
		g.Failf("the bed does not take up its own tile and no other")
	}
}

func TestAHaulSurvivesChangesByAScript(t *testing.T) {
	t.Parallel()
	for change, wood := range map[string]int{
		`ada:teleport(2, 1)`:                 5,
		`ada:remove()`:                       5,
		`ada:held()[1]:remove()`:             0,
		`colony.set_tile(ada, "stone")`:      5,
		`colony.nearby(1, 4, 0)[1]:remove()`: 5,
	} {
		t.Run(change, func(t *testing.T) {
			g := modded(t, hallMap, `buildings = { { kind = "hearth", at = {1, 4} } }`, `
				colony.handler "interrupt" { on = "tick", run = function()
					local ada = colony.entity "Ada"
					if not storage.done and ada:held()[1] and ada:tile()[1] == 6 then storage.done = true say "now" `+change+` end
				end }`)
			g.Order("spawn wood 4,4 5", "stockpile 10,4")
			g.Until("the script has run", 100, func(testgame.Report) bool { return len(said(g)) == 1 })
			g.Order("spawn mule 3,4")
			g.Until("the haul is over", 300, func(r testgame.Report) bool {
				return r.Count("wood") == wood && (wood == 0 || r.Items[0].Tile[0] == 10 && r.Items[0].Holder == 0)
			})
			wantNoFailures(t, g)
			if g.Reloaded().Digest() != g.Digest() {
				g.Failf("the game does not save as it is")
			}
		})
	}
}
