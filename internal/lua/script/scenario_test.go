package script_test

import (
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestEveryFieldOfAScenarioIsUsed(t *testing.T) {
	t.Parallel()
	const untidyMap = "XXXXXXXXX\r\n\r\n\tX.......X \r\nX......$X\r\nXXXXXXXXX"
	g := testgame.Scenario(t, untidyMap, `seed = 4, gravity = 10, needs = true, home = {2, 2},
		creatures = { {
			kind = "Dwarf", name = "Zoë", at = {1, 2}, traits = {"agile"}, gear = {"spear"},
			move = { rise = 0 }, needs = { hunger = 20 }, health = 40,
		} },
		items = { { kind = "wood", at = {3, 2}, count = 45 } },
		buildings = { { kind = "forge", at = {4, 2} } },
		commands = { "dig 7,2" }`)
	r := g.Wait(0)
	zoe := r.Who("Zoë")
	creature, _ := g.Game.View().Creature(zoe.ID)
	if r.Home != (view.Pair{2, 2}) || zoe.Health != 40 || zoe.Needs["hunger"] != 20 ||
		creature.Profile.Rise != 0 || creature.Profile.Sprint == 0 ||
		r.Count("wood") != 45 || r.Count("spear") != 1 || len(r.Buildings) != 1 || r.OrderAt(7, 2).Kind != "dig" {
		g.Failf("a field was lost")
	}
	if g.Wait(200).Who("Zoë").Needs["hunger"] == 20 {
		g.Failf("needs stand still")
	}
}

func TestAMistakeInAScenarioIsNamed(t *testing.T) {
	t.Parallel()
	dwarf := func(fields string) string { return `creatures = { { kind = "dwarf", at = {1, 1}, ` + fields + ` } }` }
	for fields, want := range map[string]string{
		`creature = {}`:                             `did you mean "creatures"?`,
		`creatures = { kind = "dwarf" }`:            "another pair of braces",
		`creatures = { { at = {1, 1} } }`:           `entry 1: the field "kind" is missing`,
		dwarf(`at = { x = 1, y = 1 }`):              "with no names",
		dwarf(`at = { 1, 1, z = 1 }`):               "just two numbers",
		dwarf(`at = { 1.5, 1.5 }`):                  "a whole number, not 1.5",
		dwarf(`at = { 0, 0 }`):                      "there is bedrock at 0,0",
		dwarf(`at = { 9, 1 }`):                      "outside the map",
		dwarf(`traits = { "agil" }`):                `did you mean "agile"?`,
		dwarf(`gear = { pick, "spear" }`):           "entry 1 is nil",
		dwarf(`name = "Ada B"`):                     "not one word",
		dwarf(`health = 0`):                         "0 is outside 1 to 100",
		dwarf(`move = { height = 3 }`):              "stick out of the map",
		`gravity = 0`:                               "0 is outside 1 to 100",
		`needs = "yes"`:                             "true or false",
		`home = { 0, 7 }`:                           "home: 0,7 is outside the map",
		`commands = { "dgi 1,1" }`:                  `entry 1: unknown command "dgi"; did you mean "dig"?`,
		`map = "XXX\nXXXX\nXXXX"`:                   "row 1 ",
		`map = "XXXX\nXXX\nXXXX"`:                   "row 2 ",
		`map = "X?X"`:                               "'?' at 1,0",
		`map = " "`:                                 "no rows",
		`map = string.rep(".", 4097)`:               "4096x1024",
		`buildings = { portal }`:                    `"to" is missing`,
		`buildings = { to { 0, 0 } }`:               "to: there is bedrock at 0,0",
		`buildings = { to { 70, 0 } }`:              "to: 70,0 is outside the map",
		`items = heaps`:                             "the limit is 250000",
		`items = { { kind = "wod", at = {1, 1} } }`: `did you mean "wood"?`,
	} {
		source := `local portal, heaps = { kind = "portal", at = {1, 1} }, {}
			local function to(far) portal.to = far return portal end
			for i = 1, 60 do heaps[i] = { kind = "wood", at = {1, 1}, count = 100000 } end
			return { map = "XXXX\nX..X\nXXXX", ` + fields + ` }`
		_, err := sim.New(sim.Options{Scenario: testgame.Write(t, "bad.lua", source)})
		wantError(t, err, "bad.lua: ", want)
	}
}

func TestAScenarioThatCannotBeReadIsNamed(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]string{
		"gymm":                         `did you mean the built-in "gym"?`,
		"no/such/file.lua":             "cannot read the scenario no/such/file.lua",
		testgame.Write(t, "a.lua", ""): "must return a table",
		testgame.Write(t, "b.lua", "\nreturn {{"): "b.lua:2: ",
	} {
		_, err := sim.New(sim.Options{Scenario: path})
		wantError(t, err, want)
	}
}

func TestTheBuiltInScenariosAreListed(t *testing.T) {
	t.Parallel()
	isGym := func(s sim.ScenarioInfo) bool { return s.Name == "gym" && s.About != "" }
	if listed := sim.Scenarios(); !slices.ContainsFunc(listed, isGym) {
		t.Errorf("the gym is not in %v", listed)
	}
}
