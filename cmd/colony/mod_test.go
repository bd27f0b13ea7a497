package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// installMods gives a test a home and a current folder of its own, with files in the mod folder.
func installMods(t *testing.T, files map[string]string) (folder string) {
	t.Helper()
	home := t.TempDir()
	t.Setenv("COLONY_HOME", home)
	t.Chdir(t.TempDir())
	folder = filepath.Join(home, "mods")
	for name, content := range files {
		writeFile(t, filepath.Join(folder, name), content)
	}
	writeFile(t, "cell.lua", `return { map = "." }`)
	return folder
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, line string, status int, texts ...string) {
	t.Helper()
	got := colony("", strings.Fields(line)...)
	for _, text := range texts {
		if !strings.Contains(got.stdout+got.stderr, text) {
			t.Errorf("%s does not say %q: %+v", line, text, got)
		}
	}
	if got.status != status {
		t.Errorf("%s gave %+v, and not status %d", line, got, status)
	}
}

func TestInstalledModsLoadInOrder(t *testing.T) {
	folder := installMods(t, map[string]string{
		"Bees.LUA":      "\ufeff\r\n-- Buzzing.\r\nprint 'bees'",
		"ants/init.lua": "print 'ants'",
		"cats.lua":      "print 'cats'",

		// None of these is a mod.
		".#ants.lua": "!", "cats.lua~": "!", "README.md": "!",
		"colony.d.lua": "!", ".git/init.lua": "!", "notes/a.lua": "!",
	})
	writeFile(t, "mine/ants.lua", "print 'mine'")
	loads := func(flags, want string) {
		t.Helper()
		got := colony("", strings.Fields("run --scenario cell.lua "+flags)...)
		if printed := strings.Join(strings.Fields(got.stderr), " "); printed != want || got.status != 0 {
			t.Errorf("with %q it loaded %q, not %q", flags, printed, want)
		}
	}
	loads("", "ants bees cats")
	loads("--mod mine/ants.lua", "bees cats mine")
	loads("--no-mods", "")
	loads("--no-mods --mod cats", "cats")
	expect(t, "mod off bees", 0, "Bees is off")
	expect(t, "mod list", 0, "off  Bees  Buzzing.", "on   cats")
	loads("", "ants cats")
	loads("--mod bees", "ants cats bees")
	writeFile(t, "hive.lua", `colony.depends "Bees" print "hive"`)
	loads("--mod hive.lua", "ants cats bees hive")
	writeFile(t, filepath.Join(folder, "off.txt"), "\ufeffANTS\r\n\r\nbees \r\n")
	expect(t, "mod on Bees", 0)
	loads("", "bees cats")
	expect(t, "mod off cat", 2, `did you mean "cats"?`)
	expect(t, "run --mod cat", 2, `did you mean "cats"?`)
}

func TestASaveKeepsItsOwnMods(t *testing.T) {
	folder := installMods(t, nil)
	writeFile(t, "ants.lua", "print 'ants'")
	got := colony("save a.save", "run", "--scenario", "cell.lua", "--mod", "ants.lua")
	if got.status != 0 {
		t.Fatal(got)
	}
	writeFile(t, filepath.Join(folder, "later.lua"), "error 'a save takes no new mods'")
	expect(t, "run --load a.save --mod later", 0, `"later" is not loaded`)
	if err := os.Remove("ants.lua"); err != nil {
		t.Fatal(err)
	}
	expect(t, "run --load a.save", 2, `mod "ants" is no longer`, "--without ants")
	expect(t, "--load a.save", 2, "--without ants")
	expect(t, "run --load a.save --without ants", 0, "left out")
	expect(t, "run --load a.save --without ant", 2, `did you mean "ants"?`)
	expect(t, "run --without ants", 2, "needs --load")
	writeFile(t, filepath.Join(folder, "ants.lua"), "print 'ants'")
	expect(t, "replay a.save --verify", 0)
}

func TestANewModWorksAndOverwritesNothing(t *testing.T) {
	installMods(t, nil)
	expect(t, "mod new glow", 0, "colony mod check glow")
	got := colony("wait 300\nreport", "run", "--mod", "glow", "--scenario", "glow/scenario.lua")
	if !strings.Contains(got.stdout, "has lit its nest") {
		t.Errorf("the beetle did not do its work: %+v", got)
	}
	got = colony("", "mod", "check", "glow")
	warned := strings.Contains(got.stdout, "warning")
	if got.status != 0 || warned || !strings.Contains(got.stdout, "creature glow:beetle") {
		t.Errorf("checking it gave %+v", got)
	}
	expect(t, "mod new glow", 2, "exists already")
	expect(t, "mod new Glow-Worm", 2, "small letters")
	expect(t, "mod new moth --install", 0)
	expect(t, "mod list", 0, "moth 0.1  A beetle")
}

func TestCheckingAModUpdatesItsDefinitions(t *testing.T) {
	installMods(t, nil)
	const path = "glow/colony.d.lua"
	expect(t, "mod new glow", 0)
	fresh, _ := os.ReadFile(path)
	writeFile(t, "glow/init.lua", "error 'broken by an upgrade'")
	got := colony("", "mod", "check", "glow")
	if strings.Contains(got.stdout, "updated") {
		t.Errorf("new definitions were updated: %+v", got)
	}
	writeFile(t, path, "---@meta\n")
	expect(t, "mod check glow/init.lua", 1, "updated")
	if now, _ := os.ReadFile(path); len(now) == 0 || string(now) != string(fresh) {
		t.Errorf("the definitions have %d bytes, not %d", len(now), len(fresh))
	}

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	expect(t, "mod check glow", 1)
	if _, err := os.Lstat(path); err == nil {
		t.Error("a mod that kept no definitions was given some")
	}

	writeFile(t, "notes.txt", "mine")
	if err := os.Symlink("../notes.txt", path); err != nil {
		t.Skip(err)
	}
	expect(t, "mod check glow", 1)
	if notes, _ := os.ReadFile("notes.txt"); string(notes) != "mine" {
		t.Error("the definitions were written through a link")
	}
}

func TestCheckingAModFindsItsMistakes(t *testing.T) {
	installMods(t, map[string]string{"lib.lua": `colony.item "lib:nut" {}`})
	writeFile(t, "typo.lua", "\ncolony.item 'typo:a' { glyf = 'a' }")
	expect(t, "mod check typo.lua", 1, "typo.lua:2", "glyph")
	writeFile(t, "late/init.lua", `colony.depends "lib"
		colony.item "lib:nut" {}
		colony.creature "dud" { on_spawn = function(self) return self.memory.a.b end }`)
	writeFile(t, "late/scenario_dud.lua", `return { map = ".", creatures = { { kind = "dud", at = {0, 0} } } }`)
	expect(t, "mod check late", 1,
		"needs      lib", "overrides  item lib:nut", `start its id with "late:"`, "late/init.lua:3", "scenario_dud.lua")
}

func TestTheExamplesAreWrittenOutOnce(t *testing.T) {
	installMods(t, nil)
	expect(t, "mod examples", 0, "examples/magpie")
	expect(t, "run --mod examples/magpie --scenario examples/magpie/scenario.lua", 0)
	expect(t, "mod examples", 2, "exists already")
	if _, err := os.Stat("examples/base/tiles.lua"); err != nil {
		t.Error(err)
	}
}

func TestADeclaredNameIsTheModsEverywhere(t *testing.T) {
	const pet = `colony.mod "pet" { version = "1.2", about = "A cat." } colony.depends "food" print "installed pet"`
	folder := installMods(t, map[string]string{
		"food-main/init.lua": `colony.mod "food" {}`,
		"toys.lua":           `colony.depends "food-main"`,
		"off.txt":            "food-main",
		"holiday.zip":        "PK\x05\x06" + strings.Repeat("\x00", 18), // an empty zip, and so no mod
	})
	writeFile(t, "source/init.lua", pet)
	expect(t, "mod pack source", 0, "Made pet.zip")
	packed, _ := os.ReadFile("pet.zip")
	writeFile(t, filepath.Join(folder, "pet (1).ZIP"), string(packed))
	expect(t, "mod list", 0, "off  food", "on   pet 1.2  A cat.")
	expect(t, "run --scenario cell.lua", 0, "installed pet")
	expect(t, "mod off pet", 0, "pet is off")
	expect(t, "run --scenario cell.lua --mod pet", 0, "installed pet")
	expect(t, "mod on pet", 0, "pet is on")

	writeFile(t, filepath.Join(folder, "pet-main", "init.lua"), pet)
	both := filepath.Join(folder, "pet (1).ZIP") + " and " + filepath.Join(folder, "pet-main")
	writeFile(t, "needs.lua", `colony.depends "pet"`)
	expect(t, "mod list", 0, both)
	expect(t, "run --scenario cell.lua", 2, both)
	expect(t, "run --scenario cell.lua --no-mods --mod pet", 2, both)
	expect(t, "run --scenario cell.lua --no-mods --mod needs.lua", 2, both)
	writeFile(t, "mine.lua", `colony.mod "pet" {} print "my pet"`)
	expect(t, "run --scenario cell.lua --mod mine.lua", 0, "my pet")
}

func TestCheckAndTestReportOnSeveralFiles(t *testing.T) {
	installMods(t, nil)
	writeFile(t, "a/init.lua", `colony.extend("item", "gem", { stack = 3 })`)
	writeFile(t, "b.lua", `colony.extend("item", "gem", { stack = 4 })`)
	expect(t, "mod check a b.lua", 0, `"a" at a/init.lua:1 and "b" at b.lua:1`, "b is in order")
	expect(t, "mod check a --mod b.lua", 0, `"a" at a/init.lua:1 and "b" at b.lua:1`)
	writeFile(t, "a/test_bad.lua", `return { map = ".", expect = function() assert(false) end }`)
	writeFile(t, "a/test_good.lua", `return { map = ".", expect = function() end }`)
	expect(t, "mod test a", 1, "test_bad.lua:1", "passed  test_good.lua", "a failed 1 of 2")
	expect(t, "mod test a/test_good.lua", 0, "passed  test_good.lua")
}
