package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"colony/data"
	"colony/internal/lua/script"
	"colony/internal/tools/testgame"
)

// load loads each source as a mod, named a, b and so on.
func load(t *testing.T, sources ...string) (*script.Runtime, error) {
	t.Helper()
	var options script.Options
	for i, source := range sources {
		options.Mods = append(options.Mods, testgame.Write(t, fmt.Sprintf("%c.lua", 'a'+i), source))
	}
	return script.Load(options)
}

func TestFormerlyListsTheIDsThatNobodyDeclares(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name string
		mods []string
		want []string // each is a sort, an old id and a new one
	}{
		{"one id", []string{`colony.tile "a:new" { formerly = "a:old" }`}, []string{"tile a:old a:new"}},
		{
			"a list, sorted",
			[]string{`colony.trait "n" { formerly = { "z", "gone:y", "z" } }`},
			[]string{"trait gone:y n", "trait z n"},
		},
		{"an empty list", []string{`colony.trait "n" { formerly = {} }`}, nil},
		{"kinds are one sort", []string{`colony.item "n" { formerly = "o" } colony.trait "o" {}`}, []string{"kind o n"}},
		{"an order and its action", []string{`colony.order "n" { formerly = "o" }`}, []string{"action o n", "order o n"}},
		{"a built-in labour wins", []string{`colony.order "n" { formerly = "dig" }`}, nil},
		{"the base game wins", []string{`colony.item "n" { formerly = "dwarf" }`}, nil},
		{"even if it is extended", []string{`colony.item "n" { formerly = "wood" } colony.extend("item", "wood", {})`}, nil},
		{"a later mod wins", []string{`colony.item "n" { formerly = "b:o" }`, `colony.item "b:o" {}`}, nil},
		{
			"replacing and extending keep a claim",
			[]string{
				`colony.item "n" { formerly = "o" }`,
				`colony.depends "a" colony.extend("item", "n", { formerly = "p" }) colony.item "n" {}`,
			},
			[]string{"kind o n", "kind p n"},
		},
	} {
		r, err := load(t, c.mods...)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		var got []string
		for _, rename := range r.Rules.Renames {
			if r.Rules.Renames.Current(rename.Sort, rename.Old) != rename.New {
				t.Errorf("%s: %v is not found", c.name, rename)
			}
			if rename.Old != "base:"+rename.New { // see TestTheBaseGameTakesBackAnIDThatAModLetsGo
				got = append(got, rename.Sort+" "+rename.Old+" "+rename.New)
			}
		}
		if !slices.Equal(got, c.want) || r.Rules.Renames.Current("tile", "stone") != "stone" {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAMistakeInFormerlyIsNamed(t *testing.T) {
	t.Parallel()
	wantEachRefused(t, []mistake{
		{`colony.item "n" { formrely = "o" }`, `did you mean "formerly"?`},
		{`colony.item "n" { body = { formerly = "o" } }`, `unknown field "formerly"`},
		{`colony.item "n" { formerly = 3 }`, "expected text, not 3"},
		{`colony.item "n" { formerly = "Old Name" }`, "formerly: expected an id"},
		{`colony.item "n" { formerly = { o = "p" } }`, "formerly: expected a list"},
		{`colony.item "n" { formerly = "n" }`, `"n" is still declared, at m.lua:2`},
		{"colony.item 'n' { formerly = 'o' }\ncolony.creature 'o' {}", `"o" is still declared, at m.lua:3`},
	})
	_, err := load(t, `colony.item "n" { formerly = "o" }`, "\ncolony.creature 'm' { formerly = 'o' }")
	wantError(t, err, "b.lua:2: ", `"o" is the former id of "n" already, at a.lua:1`)
}

func TestFormerlyIsStillFreeAsAModsOwnName(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.leaf "formerly" {
			settings = { formerly = 1 },
			run = function(self, board) say(board.formerly, self.memory.formerly) end,
		}
		colony.action "recall" { weight = 9, tree = colony.sequence { colony.formerly { formerly = 2 }, colony.wait { ticks = 100 } } }
		colony.component "formerly" { memory = { formerly = "x" }, actions = { "recall" } }
		colony.extend("creature", "dwarf", { components = { "formerly" } })`)
	g.Wait(20)
	wantSaid(t, g, "2 x")
}

func TestTheBaseGameIsHashedAsAModIs(t *testing.T) {
	t.Parallel()
	copied := filepath.Join(t.TempDir(), "copy")
	if err := os.CopyFS(copied, data.Base()); err != nil {
		t.Fatal(err)
	}
	r, err := script.Load(script.Options{Mods: []string{copied}})
	if err != nil {
		t.Fatal(err)
	}
	if base := r.Base(); base.Name != "base" || base.Path != "" || base.Hash != r.Mods()[0].Hash {
		t.Errorf("the base game is %+v, and its copy %+v", base, r.Mods()[0])
	}
}
