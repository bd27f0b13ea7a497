package script_test

import (
	"flag"
	"fmt"
	"testing"

	"colony/internal/tools/testgame"
)

var storms = flag.Int("storms", testgame.Size(1, 2), "how many seeds the test of random changes plays")

const worksMap = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X..............................X
	X..............................X
	X.....................T...--...X
	X##############..####HH...####.X
	X##############~~####H###$$###.X
	X####################H.........X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

const worksFields = `
	needs = true,
	creatures = {
		{ kind = "dwarf", name = "Ada", at = {3, 3}, needs = { hunger = 80 } },
		{ kind = "dwarf", name = "Bor", at = {5, 3}, needs = { sleep = 90 } },
		{ kind = "dwarf", name = "Cam", at = {7, 3} },
		{ kind = "mule", name = "Moll", at = {8, 3} },
		{ kind = "imp", at = {9, 3} }, { kind = "imp", at = {20, 3} },
	},
	items = {
		{ kind = "wood", at = {6, 3}, count = 20 }, { kind = "stone", at = {7, 3}, count = 20 },
		{ kind = "meal", at = {8, 3}, count = 3 }, { kind = "pick", at = {2, 3} },
	},
	buildings = {
		{ kind = "hearth", at = {1, 3} }, { kind = "carpenter", at = {10, 3} },
		{ kind = "bed", at = {13, 3} }, { kind = "tripwire", at = {9, 3} },
		{ kind = "lift", at = {30, 6}, to = {30, 3} }, { kind = "portal", at = {2, 3}, to = {24, 6} },
	}`

// randomChanges is a mod that calls any function at all on whatever is near, from trees, timers and every event.
const randomChanges = `
	local random, pick = colony.random, colony.pick
	local function near(thing)
		local at = thing and thing:tile() or { random(32) - 1, random(8) - 1 }
		return { at[1] + random(-1, 1), at[2] + random(-1, 1) }
	end
	local changes = {
		function(it) it:remove() end,
		function(it) for _, load in ipairs(it:held() or {}) do load:remove() end end,
		function(it) it:teleport(near()) end,
		function(it) it:teleport(near(it)) end,
		function(it) it:push(random(-30, 30), random(-30, 30)) end,
		function(it) it:hurt(pick { 0, 30, 90, 10000 }) end,
		function(it) it:heal(100) it:relieve("hunger", random(-100, 100)) it:feel("hurt") end,
		function(it) it:gain(pick { "agile", "lame" }) it:lose(pick { "agile", "lame" }) end,
		function(it) it:grant(pick { "meddle", "haul", "fight", "produce", "shuttle", "move", "home_in", "stab" }) end,
		function(it) it:revoke(it.action or "rest") end,
		function(it, other) it:strike(other, { damage = random(0, 20), knock = random(0, 9) }) it:rally(20) end,
		function(it, other) it:strike(other, { damage = 5, missile = pick { "arrow", "bolt" } }) end,
		function(it, other) it:route(other) it:reaches(near()) it:nearest("item") it:sees(other)
			it:velocity() it:health() it:foe() it:holder() end,
		function(it) it:after(random(9), "ring") end,
		function(it) colony.set_tile(near(it), pick { "stone", "air", "air", "ladder", "sand", "water", "door" }) end,
		function(it) colony.set_tile(it, pick { "stone", "air", "platform" }) end,
		function(it) colony.spawn(pick { "dwarf", "imp", "wood", "pick", "meal", "goblin_scout" }, near(it)) end,
		function(it) colony.spawn(pick { "dwarf", "imp" }, { random(12), 3 }) end,
		function(it) colony.spawn(pick { "hearth", "carpenter", "bed", "tripwire", "spike_trap" }, near(it)) end,
		function(it) if it:is("workshop") then it:remove() colony.spawn("bed", near(it)) end end,
	}
	local function change(self, odds)
		local all = colony.nearby(self and self:tile() or { 16, 3 }, pick { 1, 3, 32 })
		all[#all + 1] = self
		all[#all + 1] = storage.old
		if random(odds) == 1 and #all > 0 then
			storage.changes, storage.old = (storage.changes or 0) + 1, random(9) == 1 and pick(all) or storage.old
			pick(changes)(pick(all), pick(all))
		end
	end
	for _, event in ipairs { "spawn", "death", "hurt", "land", "contact", "contact_end",
		"trigger", "trigger_end", "consume", "work", "craft", "tile_change" } do
		colony.handler(event) { on = event, run = function(self) change(self, event == "work" and 1 or 12) end }
	end
	colony.handler "ring" { on = "timer", run = function(self) change(self, 1) end }
	colony.handler "tick" { on = "tick", every = 9, run = function() change(nil, 2) end }
	local function leaf(self) change(self, 8) end
	colony.creature "imp" { actions = { "meddle" }, body = { touches = { "creature", "item" } } }
	colony.action "meddle" {
		backoff = 1,
		sensor = colony.sense { as = "thing", function(self) return pick(self:nearby(2, "item")) or storage.old or self end },
		tree = colony.sequence {
			leaf, colony.selector { colony.pick_up { item = "thing" }, leaf },
			colony.timeout { ticks = 9, function(self, board) leaf(self) return self:go(board.thing or { 5, 3 }) end },
			leaf, colony.put_down { to = "self" },
		},
	}`

var worksOrders = []string{
	"dig 3,4 12,4", "stockpile 18,3 20,3", "craft plank 9", "harvest 22,3",
	"build wall 14,2 14,3", "build bed 4,3", "remove 21,4 22,5",
}

func TestRandomChangesByScriptsNeverBreakTheGame(t *testing.T) {
	t.Parallel()
	for seed := range *storms {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			defer failOnPanic(t)
			straight := testgame.Scenario(t, worksMap, fmt.Sprintf("seed = %d, %s", seed, worksFields), randomChanges)
			straight.CheckEvery = 5
			for range 4 {
				twin := straight.Reloaded()
				for _, line := range worksOrders {
					errStraight := straight.Try("%s", line)
					errTwin := twin.Try("%s", line)
					if (errStraight == nil) != (errTwin == nil) {
						straight.Failf("only one of the twins took %q", line)
					}
				}
				straight.Run(75)
				for range 75 {
					twin.Step()
				}
				if twin.Digest() != straight.Digest() {
					straight.Failf("the twin differs")
				}
			}
			wantNoFailures(t, straight)
		})
	}
}
