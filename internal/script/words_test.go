package script_test

import (
	"fmt"
	"runtime/debug"
	"strings"
	"testing"

	"colony/internal/testgame"
)

// misuse gives one node to every sort of mind, with every sort of value in "x".
const misuse = `
	local values = {
		colony.sense { as = "x", optional = true, function() end },
		colony.sense { as = "x", function(self) return self end },
		colony.sense { as = "x", function(self) return self:tile() end },
		colony.sense { as = "x", function() return { -30000, 30000 } end },
		colony.sense { as = "x", function() return -3 end },
		colony.nearest_item { as = "x", tag = "meal" },
		colony.nearest_item { as = "x", tag = "pick" },
		colony.nearest_building { as = "x", tag = "workshop" },
	}
	local actions = {}
	for i, sensor in ipairs(values) do
		actions[i] = "misuse" .. i
		colony.action(actions[i]) { sensor = sensor, cooldown = 99, backoff = 99, tree = colony.timeout { ticks = 4, %s } }
	end
	colony.creature "beast" { actions = actions }
	colony.creature "hand" { actions = actions, faction = "colony", needs = { "hunger" }, names = { first = { "A" }, last = { "b" } } }
	colony.building "shed" { actions = actions }
	colony.building "mill" { actions = actions, workshop = true }`

func TestNoWordBreaksTheGameWhenItIsMisused(t *testing.T) {
	nodes := []string{
		`move_to { to = "x" }`, `pick_nearby {}`, `pick_haunt {}`, `pick_exit {}`, `pick_bed {}`, `depart {}`, `dismiss {}`,
		`claim { thing = "x" }`, `next_claimed {}`, `pick_up { item = "x" }`, `put_down { to = "x" }`,
		`subtree("haul", { item = "x", to = "self" })`, `consume { item = "x" }`, `wear { item = "x" }`,
		`relieve { need = "sleep" }`, `talk { with = "x", need = "company" }`, `feel { thought = "hurt" }`, `fulfil { wish = "gem" }`,
		`take_job {}`, `go_to_site { site = "x", stand = "x" }`, `work_site { site = "x" }`, `operate { workshop = "x" }`,
		`await_order {}`, `await_ingredients {}`, `await_worker {}`, `turn_out {}`, `dock {}`, `shuttle {}`,
		`find { sensor = "job", labour = "dig" }`, `find { sensor = "ordered_tile" }`, `find { sensor = "companion" }`, `find { sensor = "better_gear" }`,
		`condition { input = "distance", to = "x" }`, `condition { input = "need_on_arrival", need = "hunger", at = "x" }`,
	}
	for input := range strings.FieldsSeq("health mood bedtime in_the_way tiles_from_home days_in_despair") {
		nodes = append(nodes, fmt.Sprintf("condition { input = %q }", input))
	}
	for _, node := range nodes {
		t.Run(node, func(t *testing.T) {
			defer func() {
				if fault := recover(); fault != nil {
					t.Errorf("%v\n%s", fault, debug.Stack())
				}
			}()
			g := testgame.Scenario(t, yardMap, "needs = true", fmt.Sprintf(misuse, "colony."+node))
			g.Order("spawn beast 4,2", "spawn hand 4,2", "spawn shed 5,2", "spawn mill 4,2", "spawn meal 4,2 3", "spawn pick 4,2 3", "dig 9,2")
			if alerts := scriptAlerts(g.Wait(50)); len(alerts) > 0 || g.Reloaded().Digest() != g.Digest() {
				g.Failf("the game does not save as it is, or a script failed: %q", alerts)
			}
		})
	}
}
