package script_test

import "testing"

func TestAComponentGivesMemoryActionsHandlersAndATag(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.building "lamp" { components = { "burns", "burns" }, memory = { fuel = 2 } }
		colony.component "burns" {
			memory = { fuel = 9, ash = { 0 } }, actions = { "burn" },
			on_spawn = function(self)
				self.memory.ash[1] = self.memory.ash[1] + 1
				say(self:tile(), self.memory.fuel, self.memory.ash, self:is "burns", self:is "unused")
			end,
		}
		colony.action "burn" { cooldown = 99, tree = function() say "burning" end }
		colony.component "unused" {}
		colony.handler "unheard" { on = "spawn", kind = "unused", run = function() say "unused" end }`)
	g.Order("spawn lamp 5,4", "spawn lamp 6,4")
	g.Run(3)
	wantSaid(t, g, "{5,4} 2 {1} true false", "{6,4} 2 {1} true false", "burning", "burning")
}

func TestAMistakeInAComponentIsNamed(t *testing.T) {
	t.Parallel()
	wantEachRefused(t, []mistake{
		{`colony.component "burns" {} colony.item "x" { components = { "burn" } }`, `did you mean "burns"?`},
		{`colony.component "c" { actions = { "idle" } } colony.item "x" { components = { "c" } }`, "an item has no mind"},
		{`colony.component "c" { glyph = "x" }`, `unknown field "glyph"`},
	})
}
