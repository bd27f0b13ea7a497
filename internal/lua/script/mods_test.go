package script_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func wantError(t *testing.T, err error, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got the error %v; want one line with %q", err, want)
		}
	}
}

// folder writes a mod of several files, and returns its path.
func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	root := filepath.Join(t.TempDir(), "my mod")
	for name, source := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestAFolderLoadsHoweverItIsNamed(t *testing.T) {
	t.Parallel()
	root := folder(t, map[string]string{
		"init.lua":     "\ufeffprint(require 'lib.part', require 'lib/part.lua')\r\n",
		"lib/part.lua": "print('once') return 7",
	})
	for _, path := range []string{root, root + string(filepath.Separator), filepath.Join(root, "init.lua")} {
		var printed []string
		collect := func(line string) { printed = append(printed, strings.Fields(line)...) }
		r, err := script.Load(script.Options{Mods: []string{path}, Print: collect})
		if err != nil {
			t.Fatal(err)
		}
		if mod := r.Mods()[0]; mod.Name != "my mod" || mod.Path != root || !slices.Equal(printed, []string{"once", "7", "7"}) {
			t.Errorf("%s loaded as %+v, and printed %q", path, mod, printed)
		}
	}
}

func TestAModThatCannotBeReadIsNamed(t *testing.T) {
	t.Parallel()
	one := testgame.Write(t, "one.lua", "")
	entry := func(source string) []string {
		return []string{folder(t, map[string]string{"init.lua": source, "a.lua": "\nrequire 'a'"})}
	}
	for want, mods := range map[string][]string{
		"cannot open the mod absent.lua":    {"absent.lua"},
		"the folder has no init.lua":        {folder(t, map[string]string{"init.lua.txt": ""})},
		`a mod named "one" is loaded`:       {one, one},
		"make it a folder":                  {testgame.Write(t, "lone.lua", "require 'other'")},
		"cannot read my mod/b.lua":          entry("require 'b'"),
		"my mod/a.lua:2: a.lua requires it": entry("require 'a'"),
		"init.lua:1: init.lua requires it":  entry("assert(not again) again = true require 'init'"),
		"in the mod's own folder":           entry("require '../a'"),
		"limit of 1 MiB":                    entry(strings.Repeat(" ", 1<<20+1)),
		"limit of 200":                      entry("x = " + strings.Repeat("{", 201)),
		"storage cannot be replaced":        entry("storage = { count = 0 }"),
	} {
		_, err := script.Load(script.Options{Mods: mods})
		wantError(t, err, want)
	}
}

func TestAMistakeAtLoadNamesItsLine(t *testing.T) {
	t.Parallel()
	yard := testgame.Write(t, "yard.lua", `return { map = "." }`)
	tree := func(node string) string { return `colony.action "a" { tree = ` + node + ` }` }
	for source, want := range map[string]string{
		`colony.creture "x" {}`:                            "did you mean colony.creature?",
		`colony.listen("dug", print)`:                      "no colony.listen that takes a name",
		`colony.creature "x"`:                              "a table must follow the name",
		`colony.creature "Big Rat" {}`:                     "small letters",
		`colony.creature "x" { glyf = "x" }`:               `did you mean "glyph"?`,
		`colony.creature "x" { move = { speed = 0/0 } }`:   "is outside 0 to 50",
		`colony.creature "x" { actions = { "idel" } }`:     `did you mean "idle"?`,
		`colony.creature "x" { memory = { f = print } }`:   "cannot keep a function",
		`colony.creature "x" { stack = 2 }`:                `unknown field "stack"`,
		`colony.item "x" { size = { 2, 2 } }`:              `unknown field "size"`,
		`colony.item "x" { color = "red" }`:                `"#c08040"`,
		`colony.item "dwarf" {}`:                           "taken by the creature at base/creatures.lua",
		`colony.building "x" { size = { 9, 1 } }`:          "from 1 to 8",
		`colony.building "x" { link = {} }`:                `"move" is missing`,
		`colony.tile "x" { letter = "#" }`:                 "stands for stone already",
		`colony.tile "x" { grows = { after = 5 } }`:        `"into" is missing`,
		`colony.tile "bedrock" {}`:                         "solid = true",
		`colony.recipe "x" {}`:                             `"workshop" is missing`,
		`colony.tree "x" {}`:                               `"root" is missing`,
		`colony.tally "x" { counts = "wod" }`:              `did you mean "wood"?`,
		`colony.restyle { kinds = { dwraf = {} } }`:        `did you mean "dwarf"?`,
		`colony.action "a" { sensor = function() end }`:    "colony.sense {",
		`colony.action "a" { considerations = { { 1 } } }`: "entry 1: expected a node",
		tree(`colony.sequnce {}`):                          `did you mean "sequence"?`,
		tree(`colony.wait`):                                "needs braces",
		tree(`colony.wait { tick = 1 }`):                   `did you mean "ticks"?`,
		tree(`colony.wait { ticks = {} }`):                 "the list is empty",
		tree(`colony.sequence { typo, colony.wait {} }`):   "entry 1 is nil",
		tree(`colony.subtree {}`):                          "takes a tree's name",
		tree(`colony.move_to { to = "nest" }`):             `unknown value "nest"`,
		`colony.random()`:                                  "not while a mod loads",
		`while true do end`:                                "endless loop",
	} {
		_, err := sim.New(sim.Options{Scenario: yard, Mods: []string{testgame.Write(t, "m.lua", "\n\n"+source)}})
		wantError(t, err, "m.lua:3: ", want)
	}
}

func TestATileWithNoLetterGetsAFreeOne(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "....", "", `
		colony.tile "marble" { solid = true }
		colony.tile "m" {}
		colony.tile "dirt" { solid = true }`)
	g.Order("set marble 0,0", "set m 1,0", "set dirt 2,0")
	row := []rune(g.Game.View().Report().Map[0])
	for _, tile := range g.Catalog().Tiles() {
		for x, name := range []string{"marble", "m", "dirt"} {
			if (tile.Letter == string(row[x])) != (tile.Name == name) {
				t.Errorf("%s is shown as %c, and the letter of %s is %s", name, row[x], tile.Name, tile.Letter)
			}
		}
	}
	if row[2] != '%' {
		t.Errorf("dirt has lost its letter to %c", row[2])
	}
}

func TestAReplacedBuildingKeepsNothingOfTheOld(t *testing.T) {
	t.Parallel()
	r, err := script.Load(script.Options{Mods: []string{testgame.Write(t, "m.lua", `colony.building "lift" {}`)}})
	if err != nil {
		t.Fatal(err)
	}
	_, hasBody := r.Rules.Bodies["lift"]
	if _, hasLink := r.Rules.Links["lift"]; hasBody || hasLink {
		t.Errorf("the body (%t) or the link (%t) is still there", hasBody, hasLink)
	}
}

func TestAFileThatReturnsNothingIsRequiredAsTrue(t *testing.T) {
	t.Parallel()
	mod := folder(t, map[string]string{"init.lua": "assert(require 'a' == true and require 'a' == true)", "a.lua": ""})
	if _, err := script.Load(script.Options{Mods: []string{mod}}); err != nil {
		t.Error(err)
	}
}
