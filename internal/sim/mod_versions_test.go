package sim_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

// hens is a mod whose hen counts in its memory and in the mod's storage. Its chick uses neither.
const hens = `
	storage.eggs = 0
	colony.creature "hens:chick" { memory = { eggs = 0 } }
	colony.creature "hens:hen" { memory = { eggs = 0 }, on_spawn = function(self) self.memory.eggs = 2 storage.eggs = 7 end }`

// saveWithHens returns a save whose one mod is a file with a name and a first line.
func saveWithHens(t *testing.T, file, header string) (save, mod string) {
	t.Helper()
	mod = testgame.Write(t, file, header+hens)
	g := testgame.New(t, sim.Options{Mods: []string{mod}, Scenario: testgame.Write(t, "yard.lua", `return {
		map = "XXXX\nX..X\nXXXX",
		creatures = { { kind = "hens:hen", at = {1, 1} }, { kind = "hens:chick", at = {2, 1} } },
	}`)})
	g.Run(2)
	return g.Save(), mod
}

func rewriteMod(t *testing.T, path, source string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantScriptData(t *testing.T, g *sim.Game, err error, want string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	ofBase := func(d script.Datum) bool { return strings.HasPrefix(d.Path, "base.") }
	kept := slices.DeleteFunc(sim.ScriptData(g), ofBase)
	if got := fmt.Sprint(kept); got != want {
		t.Errorf("mods have kept %s, not %s", got, want)
	}
}

func TestAModMigratesOnceAndBeforeStartingValues(t *testing.T) {
	save, mod := saveWithHens(t, "hens.lua", `colony.mod "hens" { version = "1" }`)
	rewriteMod(t, mod, `colony.mod "hens" { version = "2", migrate = function(old)
			storage.from, storage.calls = old, (storage.calls or 0) + 1
			for _, bird in ipairs(colony.all("creature")) do
				if bird.memory.eggs then bird.memory.eggs = bird.memory.eggs * 10 end
			end
		end }
		storage.calls, storage.fresh = 100, true
		colony.creature "hens:chick" { memory = { eggs = 5 } }
		colony.creature "hens:hen" { memory = { eggs = 5 } }`)
	_, err := sim.Load(save, sim.Options{RefuseChanged: true})
	testgame.WantError(t, "asking", err, `the mod "hens" has changed from version 1 to 2`)

	const want = `[{hens.calls 1} {hens.eggs 7} {hens.fresh true} {hens.from "1"} {eggs 20} {eggs 5}]`
	g, err := sim.Load(save, sim.Options{})
	wantScriptData(t, g, err, want)
	file, err := g.File()
	if err != nil {
		t.Fatal(err)
	}
	source, _ := os.ReadFile(mod)
	rewriteMod(t, mod, string(source)+" -- changed, in the same version")
	g, err = sim.Open(file, sim.Options{})
	wantScriptData(t, g, err, want)
}

func TestAFailedMigrationSaysWhyAndLosesNothing(t *testing.T) {
	save, mod := saveWithHens(t, "hens.lua", `colony.mod "hens" { version = "1" }`)
	rewriteMod(t, mod, `colony.mod "hens" { version = "2", migrate = function() storage.eggs = 0 error("oops") end }`+hens)
	_, err := sim.Load(save, sim.Options{})
	testgame.WantError(t, "loading", err, "failed to migrate from version 1: hens.lua:1: oops")
	if problems, ok := errors.AsType[*sim.ModsError](err); !ok || !slices.Equal(problems.Unusable(), []string{"hens"}) {
		t.Errorf("the player is not offered to go on without it: %#v", err)
	}
	rewriteMod(t, mod, `colony.mod "hens" { version = "2" }`+hens)
	g, err := sim.Load(save, sim.Options{})
	wantScriptData(t, g, err, "[{hens.eggs 7} {eggs 2} {eggs 0}]")
}

func TestASaveFindsAModUnderAnotherName(t *testing.T) {
	const versioned = `colony.mod "hens" { version = "1" }`
	for _, c := range []struct{ oldFile, oldHeader, file, header, name string }{
		{"hens.lua", versioned, "hens (1).lua", versioned, "hens"},
		{"hens.lua", versioned, "birds.lua", `colony.mod "birds" { formerly = "hens" }`, "birds"},
		{"hens-main.lua", "", "hens-main.lua", versioned, "hens"},
		{"hens-main.lua", "", "", versioned, "hens"},
		{"hens.lua", "", "other.lua", versioned, "hens"},
	} {
		save, mod := saveWithHens(t, c.oldFile, c.oldHeader)
		var options sim.Options
		if c.file != "" {
			_ = os.Remove(mod)
			mod = filepath.Join(t.TempDir(), c.file)
			options.Library = []string{mod}
		}
		rewriteMod(t, mod, c.header+hens)
		g, err := sim.Load(save, options)
		wantScriptData(t, g, err, "[{"+c.name+".eggs 7} {eggs 2} {eggs 0}]")
		if unchanged := c.header == c.oldHeader; unchanged != (g.Adapted() == "") {
			t.Errorf("%+v: it says %q", c, g.Adapted())
		}
		options.Without = []string{c.name}
		g, err = sim.Load(save, options)
		wantScriptData(t, g, err, "[]")
	}
}

func TestASaveDoesNotTakeAnotherModForItsOwn(t *testing.T) {
	save, mod := saveWithHens(t, "hens.lua", `colony.mod "hens" { version = "1" }`)
	rewriteMod(t, mod, `colony.mod "wolves" {}`)
	_, err := sim.Load(save, sim.Options{Library: []string{mod}})
	testgame.WantError(t, "loading", err, `where there is now the mod "wolves"`)

	copies := []string{testgame.Write(t, "a.lua", `colony.mod "hens" {}`), testgame.Write(t, "b.lua", `colony.mod "hens" {}`)}
	_, err = sim.Load(save, sim.Options{Library: copies})
	testgame.WantError(t, "loading", err, copies[0]+" and "+copies[1])
}

func TestAMistakeInAModsHeaderIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		`colony.future() colony.mod "m" { api = 3, unheard_of = true }`: "upgrade the game",
		`local v = "1" colony.mod "m" { version = v }`:                  "m.lua:1: mod \"m\": version: write the value out",
		`local name = "m" colony.mod(name, {})`:                         `write colony.mod "m" just so`,
		`colony.mod "m" {} colony.mod "m" {}`:                           "only one colony.mod",
		`colony.mod "base" {}`:                                          "the game's own mod",
		`colony.mod "a/b" {}`:                                           "cannot name a mod",
		`colony.mod "m" { version = 1.2 }`:                              "version: expected text",
	} {
		_, err := sim.New(sim.Options{Mods: []string{testgame.Write(t, "m.lua", source)}, Scenario: "sandbox"})
		testgame.WantError(t, source, err, want)
	}
}
