package modkit_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

// failureOf returns how a test of a mod fails, or "<nil>". Its fields start on line 2.
func failureOf(t *testing.T, mod, fields string) string {
	t.Helper()
	folder := folderOf(t, map[string]string{"m/init.lua": mod, "m/Test_a.lua": "local kept return {\n" + fields + "}"})
	var failure error
	err := modkit.Test(filepath.Join(folder, "m"), sim.Options{}, func(r modkit.TestResult) { failure = r.Failure })
	if (err == nil) != (failure == nil) {
		t.Errorf("the mod gave %v, and its test %v", err, failure)
	}
	return fmt.Sprint(failure)
}

const cell = `map = "XXXXX\nX..#X\nXXXXX", creatures = { { kind = "dwarf", name = "Ada", at = {1, 1} } }, `

func TestATestPlaysItsStages(t *testing.T) {
	const mod = `storage.ticks = 0
		colony.extend("creature", "dwarf", { every = 1, on_tick = function() storage.ticks = storage.ticks + 1 colony.log("Hi") end })`
	got := failureOf(t, mod, cell+`ticks = 5,
		expect = function(report)
			assert(storage.ticks == 5 and logged("Hi") == 5 and report.tick == 5 and report.creatures[1].tile[2] == 1)
			kept = colony.entity("Ada")
		end,
		stages = {
			{ refused = { "dig 99,99", ["kill Bor"] = "Bor" } },
			{ commands = { "dig 3,1" }, ticks = 900, wait_for = function() return not colony.solid(3, 1) end },
			{
				commands = function(report) return { "kill " .. report.creatures[1].id } end,
				expect = function() assert(not kept.alive and colony.tick() < 900) end,
			},
		}`)
	if got != "<nil>" {
		t.Error(got)
	}
}

func TestATestWithNoMapPlaysAGeneratedWorld(t *testing.T) {
	got := failureOf(t, "", `seed = 3, size = {96, 64}, difficulty = "gentle",
		expect = function(report) assert(#report.map == 64 and report.difficulty == "gentle" and #report.goals > 0) end,
		stages = { {
			commands = function() return { "kill " .. colony.all("dwarf")[1].id } end,
			expect = function(report) assert(#report.log > 0) end,
		} }`)
	if got != "<nil>" {
		t.Error(got)
	}
}

func TestATestCanPlayAStartToItsEnd(t *testing.T) {
	const mod = `colony.start "m:duo" { about = "Two.", founders = { dwarf = 2 } }`
	got := failureOf(t, mod, `start = "m:duo", size = {96, 64},
		commands = function() return { "kill " .. colony.all("dwarf")[1].id, "kill " .. colony.all("dwarf")[2].id } end,
		ticks = 50, wait_for = function(report) return report.outcome == "lost" end`)
	if got != "<nil>" {
		t.Error(got)
	}
}

func TestATestFailsWithItsFileAndLine(t *testing.T) {
	const mod = `colony.item "m:bomb" { on_spawn = function() error("bang") end }`
	for fields, want := range map[string]string{
		`ticks = 3, expect = function() assert(false, "no") end`:                "Test_a.lua:2: no (at tick 3)",
		`expect = function() return false end`:                                  "Test_a.lua:2: expect returned false",
		`ticks = 3, wait_for = function() end`:                                  "Test_a.lua:2: what it waits for did not happen",
		`refused = { "dig 3,1" }`:                                               `Test_a.lua:2: "dig 3,1" was not refused`,
		`refused = { ["kill Bor"] = "locked" }`:                                 `but not with "locked"`,
		`stages = { { commands = { "kill Bor" }, expect = print } }`:            `Test_a.lua:2: "kill Bor" was refused`,
		`commands = { "kill Bor" }, expect = print`:                             `Test_a.lua:2: "kill Bor" was refused`,
		`commands = { "spawn m:bomb 2,1" }, ticks = 2, expect = function() end`: "m/init.lua:1: bang",
		`expect = function() storage.x = 1 end`:                                 "Test_a.lua:2:",
		`expect = function() colony.log("x") end`:                               "cannot change the world",
		`expect = function() while true do end end`:                             "Test_a.lua:2:",
		`ticks = 3`:                       "it tests nothing",
		`stages = { { expcet = print } }`: `did you mean "expect"`,
		`tikcs = 3, expect = print`:       `did you mean "ticks"`,
	} {
		if got := failureOf(t, mod, cell+fields); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, not %s", fields, got, want)
		}
	}
}

func TestAModWithNoTestsIsToldSo(t *testing.T) {
	err := modkit.Test(testgame.Write(t, "m.lua", ""), sim.Options{}, nil)
	testgame.WantError(t, "testing", err, "m has no tests")
}

func TestANewModPassesItsTestEvenAsAZip(t *testing.T) {
	path, err := modkit.Create(t.TempDir(), "ants")
	if err != nil {
		t.Fatal(err)
	}
	packed, err := modkit.Pack(path, path+" (1).ZIP", sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, mod := range []string{path, packed} {
		if err := modkit.Test(mod, sim.Options{}, func(r modkit.TestResult) { t.Log(r) }); err != nil {
			t.Error(err)
		}
	}
	if found, err := modkit.Check(packed, sim.Options{}); err != nil || len(found.Passed) != 2 || found.Warnings != nil {
		t.Errorf("checking the zip gave %+v, %v", found, err)
	}
}
