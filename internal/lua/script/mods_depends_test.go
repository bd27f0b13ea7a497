package script_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/lua/script"
	"colony/internal/tools/testgame"
)

// loadMods loads the mods a, b and so on, with one more in the library.
func loadMods(t *testing.T, sources ...string) (order, printed string, err error) {
	t.Helper()
	options := script.Options{
		Library: []string{testgame.Write(t, "shelf.lua", `return { answer = 42 }`)},
		Print:   func(line string) { printed += strings.Join(strings.Fields(line), " ") + ";" },
	}
	for i, source := range sources {
		options.Mods = append(options.Mods, testgame.Write(t, fmt.Sprintf("%c.lua", 'a'+i), source))
	}
	r, err := script.Load(options)
	if err != nil {
		return "", printed, err
	}
	for _, mod := range r.Mods() {
		order += mod.Name + " "
	}
	return strings.TrimSpace(order), printed, nil
}

func TestAModLoadsAfterThoseThatItNeeds(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mods           []string
		order, printed string
	}{
		{[]string{`print(colony.depends "b", colony.depends "B")`, `print "b"`}, "b a", "b;true true;"},
		{[]string{`print(colony.optional "shelf", colony.optional "b", shared)`, `shared = 1 return "mine"`}, "b a", "nil mine nil;"},
		{[]string{`print(colony.depends("shelf").answer)`, ``}, "shelf a b", "42;"},
		{[]string{
			`colony.item "a:x" {}`,
			`colony.depends "a"`,
			`colony.depends "b" colony.item "a:x" {} colony.item "a:y" {}`,
		}, "a b c", ""},
		{[]string{`colony.item "wood" {}`, `colony.item "wood" {}`}, "a b", ""},
	} {
		if order, printed, err := loadMods(t, c.mods...); err != nil || order != c.order || printed != c.printed {
			t.Errorf("%q loaded as %q and printed %q, with the error %v", c.mods, order, printed, err)
		}
	}
}

func TestModsThatDoNotFitTogetherAreNamed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mods []string
		want string
	}{
		{
			[]string{`colony.depends "shlef"`},
			`a.lua:1: it needs the mod "shlef", which is not there; did you mean "shelf"?`,
		},
		{[]string{`colony.depends "b"`, `colony.depends "a"`}, `b.lua:1: the mods "b" and "a" depend on each other`},
		{[]string{`colony.depends "a"`}, `a.lua:1: a mod cannot depend on itself`},
		{[]string{`colony.depends "b"`, "\nerror 'oops'"}, `b.lua:2: oops`},
		{[]string{`colony.item "a:x" {}`, `colony.tile "a:y" {}`}, `names that start with a: belong to the mod "a"`},
		{[]string{`colony.item "x" {}`, `colony.item "x" {}`}, `has that name too, at a.lua:1; call yours "b:x"`},
		{[]string{`colony.item "x" {}`, `colony.extend("item", "x", {})`}, `first say colony.depends "a"`},
	} {
		_, _, err := loadMods(t, c.mods...)
		wantError(t, err, c.want)
	}
}

func TestAPlayerMayLeaveOutANamespaceUnlessThatIsAmbiguous(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, hallMap, "",
		`colony.item "a:bead" {} colony.item "a:hoop" {} colony.item "a:wood" {}`,
		`colony.item "b:hoop" {}`)
	g.Order("spawn bead 5,4", "spawn b:hoop 5,4", "spawn wood 5,4")
	r := g.Wait(0)
	if r.Count("a:bead") != 1 || r.Count("b:hoop") != 1 || r.Count("wood") != 1 || g.Try("spawn hoop 5,4") == nil {
		t.Errorf("the items are %v", r.Items)
	}
}
