package script_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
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
	colony.missile "dart" { actions = actions, guided = true, speed = 1 }
	colony.creature "beast" {
		actions = actions, weapon = { damage = 1 },
		on_spawn = function(self) self:strike(colony.entity "Ada", { missile = "dart" }) end,
	}
	colony.creature "hand" { actions = actions, faction = "colony", needs = { "hunger" }, names = { first = { "A" }, last = { "b" } } }
	colony.building "shed" { actions = actions }
	colony.building "mill" { actions = actions, workshop = true, weapon = { damage = 1, reach = 9, missile = "arrow" } }`

func TestNoWordBreaksTheGameWhenItIsMisused(t *testing.T) {
	t.Parallel()
	nodes := []string{
		`move_to { to = "x" }`, `pick_nearby {}`, `pick_haunt {}`, `pick_exit {}`, `pick_bed {}`, `depart {}`, `dismiss {}`,
		`claim { thing = "x" }`, `next_claimed {}`, `pick_up { item = "x" }`, `put_down { to = "x" }`,
		`subtree("haul", { item = "x", to = "self" })`, `consume { item = "x" }`, `wear { item = "x" }`,
		`relieve { need = "sleep" }`, `talk { with = "x", need = "company" }`, `feel { thought = "hurt" }`, `fulfil { wish = "gem" }`,
		`take_job {}`, `go_to_site { site = "x", stand = "x" }`, `work_site { site = "x" }`, `operate { workshop = "x" }`,
		`await_order {}`, `await_ingredients {}`, `await_worker {}`, `turn_out {}`, `dock {}`, `shuttle {}`,
		`find { sensor = "job", labour = "dig" }`, `find { sensor = "ordered_tile" }`,
		`find { sensor = "companion" }`, `find { sensor = "better_gear" }`,
		`condition { input = "distance", to = "x" }`, `condition { input = "need_on_arrival", need = "hunger", at = "x" }`,
		`close_in { foe = "x" }`, `strike { foe = "x" }`, `dash { to = "x" }`, `drop_from_above { missile = "boulder", on = "x" }`,
		`find_door { toward = "x" }`, `find_sap_head { toward = "x" }`, `break_through { breach = "x", ticks = 1, ladder = "ladder" }`,
		`await_intruder {}`, `scan_cone {}`, `steer { toward = "x" }`, `fly_on {}`, `bear { patient = "x" }`, `make_off {}`,
		`condition { input = "barred", from = "x" }`,
	}
	// These change nothing, so one game can try them all.
	var queries []string
	for input := range strings.FieldsSeq(`health mood bedtime in_the_way tiles_from_home days_in_despair downed foe_distance
		in_own_room sulking bold can_attack foe_at_hand on_guard sees_foe threatened`) {
		queries = append(queries, fmt.Sprintf("colony.condition { input = %q }", input))
	}
	for sensor := range strings.FieldsSeq("foe foes_ahead guard_post march_goal ordered_foe patient refuge trail vacant_bed") {
		queries = append(queries, fmt.Sprintf("colony.find { sensor = %q }", sensor))
	}
	nodes = append(nodes, "sequence { colony.selector { "+strings.Join(queries, ", colony.succeed {} }, colony.selector { ")+" } }")
	for _, node := range nodes {
		t.Run(fmt.Sprintf("%.60s", node), func(t *testing.T) {
			t.Parallel()
			defer failOnPanic(t)
			g := testgame.Scenario(t, yardMap, "needs = true", fmt.Sprintf(misuse, "colony."+node))
			g.Order("spawn beast 4,2", "spawn hand 4,2", "spawn shed 5,2", "spawn mill 4,2",
				"spawn meal 4,2 3", "spawn pick 4,2 3", "dig 9,2")
			alerts := scriptAlerts(g.Wait(50))
			if len(alerts) > 0 || g.Reloaded().Digest() != g.Digest() {
				g.Failf("the game does not save as it is, or a script failed: %q", alerts)
			}
		})
	}
}
