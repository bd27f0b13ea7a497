package script_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"colony/internal/lua/modkit"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

const examples = "../../../data/examples"

// example starts the scenario of an example mod.
func example(t *testing.T, name string, changes ...string) *testgame.Game {
	t.Helper()
	t.Parallel()
	mods := []string{filepath.Join(examples, name)}
	for _, change := range changes {
		mods = append(mods, testgame.Write(t, "change.lua", fmt.Sprintf("colony.depends %q\n%s", name, change)))
	}
	g := testgame.New(t, sim.Options{Mods: mods, Scenario: filepath.Join(examples, name, modkit.ScenarioFile)})
	t.Cleanup(func() {
		if failures := g.ScriptFailures(); len(failures) > 0 {
			t.Errorf("scripts failed: %q", failures)
		}
	})
	return g
}

func creaturesOf(r testgame.Report, kind string) []view.ReportedCreature {
	return slices.DeleteFunc(slices.Clone(r.Creatures), func(c view.ReportedCreature) bool { return c.Kind != kind })
}

func TestEveryExamplePassesItsCheckWithNoWarning(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(examples + "/*/init.lua")
	for _, path := range paths {
		found, err := modkit.Check(filepath.Dir(path), sim.Options{})
		if err != nil || len(found.Warnings) > 0 || len(found.Passed) < 2 {
			t.Errorf("%s: %v, %+v", path, err, found)
		}
	}
	if len(paths) == 0 {
		t.Error("there are no examples")
	}
}

func TestEveryExamplePassesItsOwnTests(t *testing.T) {
	paths, _ := filepath.Glob(examples + "/*/init.lua")
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			t.Parallel()
			if header := script.ModHeader(path); header.Version == "" || header.About == "" {
				t.Errorf("its colony.mod lacks a version or an about: %+v", header)
			}
			err := modkit.Test(path, sim.Options{}, func(result modkit.TestResult) {
				if result.Failure != nil {
					t.Error(result.Failure)
				}
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
}

func TestTheMagpieTakesOnlyWhatShines(t *testing.T) {
	g := example(t, "magpie")
	nest := world.Pt(2, 1).Around(1)
	r := g.Wait(600)
	if r.Count("gem", nest) != 1 || r.Count("ring", nest) != 1 || r.Count("stone", nest) != 0 || logged(r, "to its nest") != 2 {
		g.Failf("the items are %v, and the log is %v", r.Items, r.Log)
	}
}

func TestTheMagpieDropsItsLootNearADwarf(t *testing.T) {
	g := example(t, "magpie")
	carries := func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Items, func(item view.ReportedItem) bool { return item.Holder == r.Who("Pica").ID })
	}
	at := g.Until("it has something", 200, carries).Who("Pica").Tile
	g.Order(fmt.Sprintf("spawn dwarf %d,%d", at[0], at[1]), "spawn dwarf 15,6")
	r := g.Wait(10)
	if carries(r) {
		g.Failf("it kept its loot")
	}
}

func TestTheGolemHaulsUntilItsFireGoesOut(t *testing.T) {
	g := example(t, "golem", `colony.extend("component", "golem:coal_fired", { memory = { fuel = 1 } })`)
	pile := world.Span(world.Pt(5, 2), world.Pt(6, 2))
	g.Order("work Ada haul off", "forbid 16,4", "stockpile 5,2 6,2")
	g.Until("it stands cold", 600, func(r testgame.Report) bool { return r.Who("Clod").Action == "golem:stand_cold" })
	g.Order("cancel 16,4", "stockpile 5,2 6,2 stone")
	g.Until("it has burnt one coal, and hauled the stone", 1200, func(r testgame.Report) bool {
		return r.Count("coal") == 2 && r.Count("stone", pile) == 5
	})
}

func TestAGolemThatIsBuiltWalks(t *testing.T) {
	g := example(t, "golem")
	g.Order("build golem:statue 6,2")
	g.Until("there are two golems", 600, func(r testgame.Report) bool {
		return len(creaturesOf(r, "golem:golem")) == 2 && len(r.Buildings) == 0
	})
}

func TestTheHoundGoesThroughItsStates(t *testing.T) {
	g := example(t, "sentry")
	hound := func(r testgame.Report) view.ReportedCreature { return creaturesOf(r, "sentry:hound")[0] }
	g.Until("it patrols", 300, func(r testgame.Report) bool { return hound(r).Tile[0] != 8 })
	g.Order("spawn goblin 18,2 2")
	g.Until("it is hurt, and limps home", 600, func(r testgame.Report) bool { return hound(r).Health < 40 })
	for _, goblin := range creaturesOf(g.Wait(0), "goblin") {
		g.Order(fmt.Sprintf("kill %d", goblin.ID))
	}
	r := g.Until("it has healed at its kennel", 900, func(r testgame.Report) bool { return hound(r).Health == 100 })
	if hound(r).Tile[0] < 7 || hound(r).Tile[0] > 9 || logged(r, "bays") == 0 {
		g.Failf("the log is %v", r.Log)
	}
}

func TestTheStoneKingStampsCallsAndFalls(t *testing.T) {
	g := example(t, "boss")
	g.Until("he raises his foot", 300, func(r testgame.Report) bool { return logged(r, "raises his foot") > 0 })
	r := g.Wait(45)
	hurt := slices.DeleteFunc(creaturesOf(r, "dwarf"), func(c view.ReportedCreature) bool { return c.Health == 100 })
	if len(hurt) < 3 || r.Count("stone") != 3 {
		g.Failf("the stamp hurt %d, and brought down %d stones", len(hurt), r.Count("stone"))
	}
	r = g.Until("he leaves his crown", 1200, func(r testgame.Report) bool { return r.Count("boss:crown") == 1 })
	if logged(r, "bats pour") != 1 {
		g.Failf("the log is %v", r.Log)
	}
}

func TestTheTrampolineIsAWayToWork(t *testing.T) {
	g := example(t, "trampoline")
	g.Order("set stone 9,10", "dig 18,3")
	r := g.Wait(60)
	if r.OrderAt(18, 3).Blocked != "unreachable" {
		g.Failf("the gold can be reached without the trampoline")
	}
	g.Order("set trampoline:trampoline 9,10")
	r = g.Finish(400)
	if r.Count("gold_ore") != 1 || r.Who("Ada").Health != 100 {
		g.Failf("she did not get the gold unhurt")
	}
}
