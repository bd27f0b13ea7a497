package sim_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/saves"
)

// Each folder testdata/formatN was written by the first release of that format, and
// is never changed. It holds a mid-game colony, the mods that it was played with, and
// the facts about it that every later version must find in it.
func frozenFolders(t *testing.T) []string {
	t.Helper()
	folders, _ := filepath.Glob("testdata/format*")
	if len(folders) == 0 {
		t.Fatal("no save is frozen")
	}
	return folders
}

func modsIn(t *testing.T, folder string) []string {
	t.Helper()
	mods, _ := filepath.Glob(filepath.Join(folder, "mods", "*"))
	if len(mods) == 0 {
		t.Fatalf("%s has no mods", folder)
	}
	return mods
}

// facts lists what a player would miss, and leaves out what new rules may start
// afresh, such as the action in hand. Lines may be added here, and none changed.
func facts(g *sim.Game) (lines []string) {
	say := func(words ...any) { lines = append(lines, strings.TrimSpace(fmt.Sprintln(words...))) }
	r := g.View().Report()
	o := g.View().Overview()
	say("colony", o.Colony, o.Seed, r.Tick, r.Outcome, r.Difficulty, r.Home, o.Alarm)
	scene := g.View().Scene(o.Bounds)
	for y, row := range r.Map {
		say("row", y, row)
	}
	seen := 0
	for p := range o.Bounds.Points() {
		cell := scene.At(p)
		if cell.Tile != nil {
			seen++
		}
		if cell.Stockpile || cell.Forbidden || cell.Guarded {
			say("area", p, cell.Stockpile, cell.Forbidden, cell.Guarded, cell.Priority)
		}
	}
	say("seen", seen)
	for _, c := range r.Creatures {
		say("creature", c.ID, c.Kind, c.Name, c.Pos, c.Health, c.Needs)
		inside, _ := g.View().Inspect(c.ID)
		for _, datum := range inside.Memory {
			say("memory", c.ID, datum.Name, datum.Value)
		}
	}
	for _, c := range g.View().Colonists() {
		say("person", c.ID, len(c.Traits), len(c.Gear), c.Friends, c.Story)
		for _, skill := range c.Skills {
			say("skill", c.ID, skill.Name, skill.Value)
		}
		for _, labour := range c.Labours {
			say("labour", c.ID, labour.Name, labour.On)
		}
	}
	for _, item := range r.Items {
		say("item", item.ID, item.Kind, item.Count, item.Pos, item.Holder)
	}
	for _, b := range r.Buildings {
		say("building", b.ID, b.Kind, b.Tile)
	}
	for _, order := range r.Orders {
		say("order", order.Kind, order.Tile, order.Priority)
	}
	for _, order := range r.Standing {
		say("standing", order.Verb, order.Item, order.Count, order.Priority)
	}
	for _, goal := range r.Goals {
		say("goal", goal.Name, goal.Done)
	}
	for _, entry := range r.Log {
		say("log", entry.Tick, entry.Text)
	}
	return lines
}

// splitNeeds turns a creature's fact into one for the creature and one for each of its
// needs, so that it may gain a need. Any other fact stays as it is.
func splitNeeds(fact string) []string {
	creature, needs, hasNeeds := strings.Cut(fact, " map[")
	if !hasNeeds || !strings.HasPrefix(fact, "creature ") {
		return []string{fact}
	}
	parts := []string{creature}
	for need := range strings.FieldsSeq(strings.TrimSuffix(needs, "]")) {
		parts = append(parts, creature+" "+need)
	}
	return parts
}

func missingFacts(frozen, current []string) (missing []string) {
	found := map[string]bool{}
	for _, fact := range current {
		for _, part := range splitNeeds(fact) {
			found[part] = true
		}
	}
	for _, fact := range frozen {
		for _, part := range splitNeeds(fact) {
			if !found[part] {
				missing = append(missing, part)
			}
		}
	}
	return missing
}

func TestACreatureMayGainANeedAndNotLoseOne(t *testing.T) {
	frozen := []string{"creature 5 dwarf Ada [1 2] 100 map[hunger:5 sleep:11]"}
	for needs, want := range map[string]int{
		"map[ale:0 hunger:5 sleep:11]": 0,
		"map[hunger:6 sleep:11]":       1,
		"map[]":                        2,
	} {
		if missing := missingFacts(frozen, []string{"creature 5 dwarf Ada [1 2] 100 " + needs}); len(missing) != want {
			t.Errorf("with %s, it has lost %q", needs, missing)
		}
	}
}

func TestEveryReleasedSaveOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	for _, folder := range frozenFolders(t) {
		g, err := sim.Load(filepath.Join(folder, "colony.save"), sim.Options{Mods: modsIn(t, folder)})
		if err != nil {
			t.Fatal(err)
		}
		frozen, err := os.ReadFile(filepath.Join(folder, "facts.txt"))
		if err != nil || len(frozen) == 0 {
			t.Fatalf("%s has no facts: %v", folder, err)
		}
		for _, fact := range missingFacts(strings.Split(strings.TrimSpace(string(frozen)), "\n"), facts(g)) {
			t.Errorf("%s has lost: %s", folder, fact)
		}
		if strings.Contains(g.Adapted(), "Gone") {
			t.Errorf("%s opens with the note %q", folder, g.Adapted())
		}
		for range 300 {
			g.Step()
		}
		if err := g.Check(); err != nil || len(g.ScriptFailures()) > 0 {
			t.Errorf("%s does not play on: %v %v", folder, err, g.ScriptFailures())
		}
	}
}

func TestTheHistoryOfEveryReleasedSaveIsUpgradedWithIt(t *testing.T) {
	t.Parallel()
	for _, folder := range frozenFolders(t) {
		file, err := saves.Read(filepath.Join(folder, "colony.save"))
		if err != nil {
			t.Fatal(err)
		}
		if !sim.Released(file.Rules) {
			t.Errorf("%s has rules version %d, which is not listed as released", folder, file.Rules)
		}
		origin, err := sim.OpenOrigin(file, sim.Options{Mods: modsIn(t, folder)})
		if err != nil {
			t.Fatalf("%s: %v", folder, err)
		}
		const longestGap = 10 // between two slots
		checkpoints := unpacked[record.History](t, file, "history").Checkpoints
		afterStart := int(checkpoints[0].Tick) - origin.Tick()
		beforeEnd := int(unpacked[record.World](t, file, "world").Tick - checkpoints[len(checkpoints)-1].Tick)
		if afterStart < 1 || afterStart > longestGap || beforeEnd < 0 || beforeEnd >= longestGap {
			t.Errorf("%s: checkpoints begin %d ticks after the start, and stop %d early", folder, afterStart, beforeEnd)
		}
	}
}

func TestASaveOfRelease1SaysWhatItsReplayNeeds(t *testing.T) {
	const folder = "testdata/format1"
	path := filepath.Join(folder, "colony.save")
	options := sim.Options{Mods: modsIn(t, folder), RefuseChanged: true}
	g, err := sim.Load(path, options)
	if err != nil {
		t.Fatal(err)
	}
	if note := g.Adapted(); note != "It was saved by release 1 of Colony." {
		t.Errorf("the note is %q", note)
	}
	_, _, err = sim.Verify(path, options)
	testgame.WantError(t, "replaying", err, "its replay needs release 1 of Colony (version 1.0.0)")
}

func TestEveryReleasedModAndScenarioStillRuns(t *testing.T) {
	t.Parallel()
	for _, folder := range frozenFolders(t) {
		for _, mod := range modsIn(t, folder) {
			g := testgame.New(t, sim.Options{Mods: []string{mod}, Scenario: filepath.Join(mod, "scenario.lua")})
			g.CheckEvery = 50
			g.Run(300)
			if len(g.ScriptFailures()) > 0 {
				t.Errorf("%s: %v", mod, g.ScriptFailures())
			}
		}
	}
}
