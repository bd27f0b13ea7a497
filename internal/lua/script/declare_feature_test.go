package script_test

import (
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func smallWorld(t *testing.T, mod string) sim.Options {
	t.Helper()
	return sim.Options{Seed: 3, Size: world.Pt(64, 48), Mods: []string{testgame.Write(t, "m.lua", mod)}}
}

func TestAFeatureIsAddedToTheWorld(t *testing.T) {
	t.Parallel()
	r := testgame.New(t, smallWorld(t, `
		colony.tile "jade" { letter = "ĵ", solid = true }
		colony.tile "chalk" { letter = "ç", solid = true }
		colony.tile "fern" { letter = "ƒ" }
		colony.creature "imp" {}
		colony.feature "wonders" {
			veins = { { tile = "jade", from = 10, to = 90, count = 50, length = 5 } },
			patches = { { tile = "chalk", layer = "stone", count = 200, radius = 2 } },
			plants = { { tile = "fern", chance = 50 } },
			herds = { { kind = "imp", count = 3 } },
		}`)).Wait(0)
	for _, letter := range []string{"ĵ", "ç", "ƒ"} {
		if !strings.Contains(strings.Join(r.Map, ""), letter) {
			t.Errorf("there is no %s in\n%v", letter, r)
		}
	}
	for _, c := range r.Creatures {
		if c.Kind == "imp" {
			return
		}
	}
	t.Errorf("there is no imp in\n%v", r)
}

func TestAMistakeInAFeatureNamesItsOwnLine(t *testing.T) {
	t.Parallel()
	for _, m := range []mistake{
		{`veins = { { tile = "ston", count = 1, length = 1 } }`, `did you mean "stone"?`},
		{`herds = { { kind = "dere", count = 1 } }`, `did you mean "deer"?`},
		{`patches = { { tile = "sand", layer = "ice", count = 1, radius = 1 } }`, "ice"},
		{`veins = { { tile = "sand", count = 3 } }`, `"length" is missing`},
		{`pools = { { fluid = "sand", layer = "stone", depth = 1 } }`, "sand is not a fluid"},
		{`sites = { { map = string.rep(".", 70), layer = "stone", goal = true } }`, "no room for a goal"},
		// This world is too small to draw either of the next two.
		{`twists = { { text = "Odd.", plants = { { tile = "tre" } } } }`, `twists: entry 1: plants: entry 1: unknown tile "tre"`},
		{`sites = { { map = "Q", layer = "stone", key = { { letter = "Q", foe = "gobln" } } } }`, `did you mean "goblin"?`},
		{`vein = {}`, `did you mean "veins"?`},
	} {
		_, err := sim.New(smallWorld(t, "\ncolony.feature 'f' { "+m.lua+" }"))
		wantError(t, err, "m.lua:2: ", m.want)
	}
}
