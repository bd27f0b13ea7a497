package modkit_test

import (
	"strings"
	"testing"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

// wantWarning expects one warning with some text, or none if that is empty.
func wantWarning(t *testing.T, source string, warnings []string, err error, want string) {
	t.Helper()
	if err != nil || len(warnings) != min(len(want), 1) || !strings.Contains(strings.Join(warnings, ""), want) {
		t.Errorf("%s\ngave %q, %v; want %q", source, warnings, err, want)
	}
}

func TestTwoModsThatChangeOneFieldConflict(t *testing.T) {
	dwarf := func(change string) string { return `colony.extend("creature", "dwarf", ` + change + ")\n" }
	fast := dwarf(`{ move = { speed = 7 } }`)
	for _, c := range []struct{ a, b, want string }{
		{fast, dwarf(`{ tags = { "b" } }`) + dwarf(`{ move = { speed = 2 } }`),
			`move.speed of the creature "dwarf" is changed by both "a" at a.lua:1 and "b" at b.lua:2`},
		{fast, dwarf(`function(d) d.move.speed = nil end`), "move.speed"},
		{fast, fast, ""},
		{fast, dwarf(`{ move = { rise = 3 } }`), ""},
		{fast, `colony.depends "a"` + dwarf(`{ move = { speed = 2 } }`), ""},
		{dwarf(`{ tags = { "a" }, memory = { a = 1 } }`), dwarf(`{ tags = { "b" }, memory = { b = 1 } }`), ""},
		{dwarf(`{ tags = { "a" } }`), dwarf(`function(d) d.tags = { "b" } end`), "tags of"},
		{dwarf(`{ actions = { "march" } }`), dwarf(`function(d) table.remove(d.actions, 1) end`), ""},
		{dwarf(`{ glyph = "a" }`), `colony.restyle { kinds = { dwarf = { glyph = "b" } } }`, "glyph of"},
		{`colony.extend("building", "forge", { size = {4, 2} })`, `colony.extend("building", "forge", { size = {5, 2} })`, "size of"},
		{`colony.extend("item", "gem", { stack = 3 })`, `colony.item "gem" {}`, `stack of the item "gem"`},
		{"local t = {} t.t = t " + dwarf(`{ memory = t }`), dwarf(`{ memory = { b = 1 } }`), ""},
	} {
		warnings, err := modkit.Conflicts([]string{testgame.Write(t, "a.lua", c.a), testgame.Write(t, "b.lua", c.b)}, nil)
		wantWarning(t, c.a+c.b, warnings, err, c.want)
	}
}

func TestACheckWarnsOnlyOfWhatIsSurelyWrong(t *testing.T) {
	const (
		ore     = `colony.item "m:ore" {} `
		idle    = `colony.building "m:shop" { workshop = true, build = { work = 1 } } `
		unbuilt = `colony.building "m:shop" { workshop = true, actions = { "produce" } } `
		shop    = unbuilt + `colony.extend("building", "m:shop", { build = { work = 1 } }) `
		recipe  = `colony.recipe "m:r" { workshop = "m:shop", makes = { gem = 1 } } `
		smelt   = ore + `colony.recipe "m:r" { workshop = "forge", takes = { ["m:ore"] = 1 }, makes = { gem = 1 } } `
	)
	cases := []struct{ source, want string }{
		{shop + recipe, ""},
		{shop, `m.lua:1: the building "m:shop" can never produce: no recipe`},
		{idle + recipe, `lacks actions = { "produce" }`},
		{idle + recipe + `function f(e) e:grant("produce") end`, ""},
		{unbuilt + recipe, "it has no build"},
		{unbuilt + recipe + `function f() colony.spawn("m:shop", 1, 1) end`, ""},
		{unbuilt + recipe + ore + `colony.extend("building", "m:shop", { build = { work = 1, cost = { ["m:ore"] = 1 } } })`,
			`to build it takes "m:ore"`},
		{smelt, `the recipe "m:r" can never produce: it takes "m:ore", which nothing yields`},
		{smelt + `function f() colony.spawn("bat", 1, 1) end`, "which nothing yields"},
		{smelt + `function f(what) colony.spawn("m:" .. what, 1, 1) end`, ""},
		{smelt + `function f() colony.ask { options = { { gives = { ["m:ore"] = 1 } } } } end`, ""},
		{smelt + `colony.extend("tile", "stone", { dig = { yields = { ["m:ore"] = 1 } } })`, ""},
		{`colony.item "pets:a" {} colony.item "pets:b" {}`, `m.lua:1: the new item "pets:a" is in the namespace of another mod`},
		{`colony.mod "pets" {} colony.item "pets:a" {}`, ""},
		{`colony.mod "zoo" { formerly = "pets" } colony.item "pets:a" {}`, ""},
	}
	for _, c := range cases {
		warnings, err := modkit.Warnings(testgame.Write(t, "m.lua", c.source))
		wantWarning(t, c.source, warnings, err, c.want)
	}
}

func TestACheckRefusesARecipeAtWhatIsNoWorkshop(t *testing.T) {
	_, err := modkit.Check(testgame.Write(t, "m.lua", `colony.recipe "m:r" { workshop = "bed", makes = { gem = 1 } }`), sim.Options{})
	testgame.WantError(t, "checking", err, "workshop = true")
}
