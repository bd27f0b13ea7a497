package sim_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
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

func modsIn(folder string) []string {
	mods, _ := filepath.Glob(filepath.Join(folder, "mods", "*"))
	return mods
}

// facts lists what a player would miss, and leaves out what new rules may start
// afresh, such as the action in hand. Lines may be added here, and none changed.
func facts(g *sim.Game) (lines []string) {
	say := func(words ...any) { lines = append(lines, strings.TrimSpace(fmt.Sprintln(words...))) }
	r, o := g.Report(), g.Overview()
	say("colony", o.Colony, o.Seed, r.Tick, r.Outcome, r.Difficulty, r.Home, o.Alarm)
	scene := g.Scene(o.Bounds)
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
		inside, _ := g.Inspect(c.ID)
		for _, datum := range inside.Memory {
			say("memory", c.ID, datum.Name, datum.Value)
		}
	}
	for _, c := range g.Colonists() {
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

func TestEveryReleasedSaveOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	for _, folder := range frozenFolders(t) {
		g, err := sim.Load(filepath.Join(folder, "colony.save"), sim.Options{Mods: modsIn(folder)})
		if err != nil {
			t.Fatal(err)
		}
		frozen, err := os.ReadFile(filepath.Join(folder, "facts.txt"))
		if err != nil || len(frozen) == 0 {
			t.Fatalf("%s has no facts: %v", folder, err)
		}
		found := map[string]bool{}
		for _, fact := range facts(g) {
			found[fact+"\n"] = true
		}
		for fact := range strings.Lines(string(frozen)) {
			if !found[fact] {
				t.Errorf("%s has lost: %s", folder, fact)
			}
		}
		for range 300 {
			g.Step()
		}
		if err := g.Check(); err != nil || len(g.ScriptFailures()) > 0 {
			t.Errorf("%s does not play on: %v %v", folder, err, g.ScriptFailures())
		}
	}
}

func TestEveryReleasedModAndScenarioStillRuns(t *testing.T) {
	t.Parallel()
	for _, folder := range frozenFolders(t) {
		for _, mod := range modsIn(folder) {
			g := testgame.New(t, sim.Options{Mods: []string{mod}, Scenario: filepath.Join(mod, "scenario.lua")})
			g.CheckEvery = 50
			g.Run(300)
			if len(g.ScriptFailures()) > 0 {
				t.Errorf("%s: %v", mod, g.ScriptFailures())
			}
		}
	}
}
