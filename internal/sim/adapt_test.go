package sim_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/saves"
	"colony/world"
)

// moddedGame is a colony that is busy with all that testdata/rich.lua declares.
func moddedGame(t *testing.T) (g *testgame.Game, source string) {
	t.Helper()
	mod, err := os.ReadFile("testdata/rich.lua")
	if err != nil {
		t.Fatal(err)
	}
	scenario := testgame.Write(t, "yard.lua", `return { needs = true, map = [[
		XXXXXXXXXXXXXXXXXXXXXXXX
		X......................X
		X......................X
		X......................X
		X####################..X
		XXXXXXXXXXXXXXXXXXXXXXXX]],
		creatures = {
			{ kind = "dwarf", name = "Ada", at = {2, 3}, traits = {"rich:giddy"},
			  gear = {"rich:boots"}, wish = "rich:dance" },
			{ kind = "dwarf", name = "Bor", at = {3, 3} }, { kind = "dwarf", name = "Cam", at = {4, 3} },
			{ kind = "rich:gnome", name = "Gib", at = {5, 3}, gear = {"pick"}, needs = { ["rich:thirst"] = 60 } },
			{ kind = "rich:gnome", name = "Own", at = {6, 3}, move = { speed = 1 } },
			{ kind = "rich:imp", name = "Imp", at = {22, 4} },
		},
		items = { { kind = "wood", at = {7, 3}, count = 9 }, { kind = "rich:gem", at = {16, 3}, count = 9 } },
		buildings = { { kind = "rich:kiln", at = {9, 3} }, { kind = "rich:hoist", at = {21, 4}, to = {21, 1} } },
	}`)
	g = testgame.New(t, sim.Options{Scenario: scenario, Mods: []string{testgame.Write(t, "rich.lua", string(mod))}})
	g.Order(
		"set rich:crystal 12,4 13,4", "set rich:mist 2,3 5,3", "set rich:bud 18,3", "set rich:syrup 22,2",
		"dig 12,4", "order rich:polish 17,4", "build rich:crystal 19,3", "build rich:kiln 14,3",
		"stockpile 1,3 rich:gem", "stockpile 8,3 rich:gem wood", "craft rich:boots 3",
		"spawn stone 3,1", "move Bor 11,3",
	)
	return g, string(mod)
}

// openSave opens a save that must load.
func openSave(t *testing.T, file saves.File, options sim.Options) *testgame.Game {
	t.Helper()
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "cell.lua", `return { map = "." }`)})
	var err error
	g.Game, err = sim.Open(file, options)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// wantPlaysOn checks that a game which has just been adapted runs, and has a history that replays.
func wantPlaysOn(t *testing.T, g *testgame.Game) {
	t.Helper()
	g.Wait(40)
	if ticks, _, err := sim.Verify(g.Save(), sim.Options{}); ticks != 40 || err != nil {
		t.Errorf("the new history replayed %d ticks: %v", ticks, err)
	}
	if failures := g.ScriptFailures(); failures != nil {
		t.Errorf("scripts failed: %q", failures)
	}
}

// edited returns options that give the mod with each old text replaced by a new.
func edited(t *testing.T, source string, oldAndNew ...string) sim.Options {
	t.Helper()
	for pair := range slices.Chunk(oldAndNew, 2) {
		if !strings.Contains(source, pair[0]) {
			t.Fatalf("the mod has no %q", pair[0])
		}
		source = strings.ReplaceAll(source, pair[0], pair[1])
	}
	return sim.Options{Mods: []string{testgame.Write(t, "rich.lua", source)}}
}

func TestGoingOnWithoutAModLeavesNothingOfIt(t *testing.T) {
	g, _ := moddedGame(t)
	for range testgame.Size(2, 5) {
		before := g.Wait(27)
		without := openSave(t, fileOf(t, g), sim.Options{Without: []string{"rich"}})
		after := without.Wait(0)
		groundIsRight := after.At(13, 4) == "#" && after.At(3, 3) == "."
		goodsAreRight := after.Count("pick") == 1 && after.Count("wood") == before.Count("wood")
		if !groundIsRight || !goodsAreRight || len(after.Creatures) != 3 {
			without.Failf("at tick %d the ground, the dwarves or the goods are wrong", g.Tick())
		}
		if last := after.Log[len(after.Log)-1].Text; !strings.Contains(last, "the creature rich:gnome") {
			t.Errorf("the log says %q", last)
		}
		for _, section := range fileOf(t, without).Sections {
			hasTheLog := section.Name == "world" || section.Name == "history"
			if !hasTheLog && bytes.Contains(section.Data, []byte("rich")) {
				t.Errorf("at tick %d the section %q still names the mod", g.Tick(), section.Name)
			}
		}
		stockpiles := sectionOf[record.Orders](t, without, "orders").Stockpiles
		if len(stockpiles) != 1 || !slices.Equal(stockpiles[0].Filter, []string{"wood"}) {
			t.Errorf("the stockpiles are %v", stockpiles)
		}
		wantPlaysOn(t, without)
	}
}

func TestAGamePlaysOnUnderAChangedMod(t *testing.T) {
	g, source := moddedGame(t)
	var files []saves.File
	for range testgame.Size(1, 2) {
		g.Wait(45)
		files = append(files, fileOf(t, g))
	}
	for name, edits := range map[string][]string{
		"tiles swap solidity": {
			`"rich:mist" {`, `"rich:mist" { solid = true,`,
			`"rich:crystal" { solid = true,`, `"rich:crystal" {`,
			`grows = { into = "rich:crystal", after = 900 }`, ``,
		},
		"ids are replaced": {
			`rich:gem"`, `rich:gem2"`,
			`rich:hum"`, `rich:hum2"`,
			`rich:bolt"`, `rich:bolt2"`,
			`rich:cobble"`, `rich:cobble2"`,
			`rich:thirst"`, `rich:thirst2"`,
		},
		"components are lost": {
			`workshop = true, actions = { "produce" },`, ``,
			`workshop = "rich:kiln"`, `workshop = "forge"`,
			`faction = "colony"`, `faction = "wild"`,
			`link = { move = "lift", speed = 2 },`, ``,
			`body = { width = 1, height = 0.25, kinematic = true }, actions = { "shuttle" },`, ``,
		},
		"sizes change": {
			`size = { 2, 1 }`, `size = { 8, 3 }`,
			`stack = 20`, `stack = 1`,
			`speed = 3 }`, `speed = 3, height = 3 }`,
		},
		"recipe and gear": {
			`{ wood = 1, ["rich:gem"] = 2 }`, `{ stone = 1 }`,
			`gear = { slot = "feet", worth = 1 }`, ``,
		},
		"a tree changes": {
			`colony.wait { ticks = 500 }`, `colony.succeed {}, colony.wait { ticks = 5 }`,
		},
		"a class changes": {
			`"rich:imp"`, `"rich:demon"`,
			`storage.hums = 0`, `storage.hums = 0 colony.item "rich:imp" {}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			options := edited(t, source, edits...)
			for _, file := range files {
				wantPlaysOn(t, openSave(t, file, options))
			}
		})
	}
}

func TestAHarmlessChangeEndsNoJob(t *testing.T) {
	g, source := moddedGame(t)
	before := g.Wait(30)
	after := openSave(t, fileOf(t, g), edited(t, source, "-- ", "-- Edited. ")).Wait(0)
	for _, c := range before.Creatures {
		if now := after.Who(c.Name); now.Action != c.Action || now.Pos != c.Pos {
			t.Errorf("%s was doing %q at %v, and is doing %q at %v", c.Name, c.Action, c.Pos, now.Action, now.Pos)
		}
	}
}

func TestCreaturesFollowTheirChangedKind(t *testing.T) {
	g, source := moddedGame(t)
	g.Order("work Gib dig off")
	g.Wait(5)
	const logTotal = `function(self)
		colony.log(self.memory.hums + storage.hums + self.memory.extra + storage.extra .. " in all")
	end, `
	changed := openSave(t, fileOf(t, g), edited(t, source,
		`speed = 3 }`, `speed = 9 }`,
		`"dig", "haul", "idle"`, `"dig", "build", "idle"`,
		`needs = { "rich:thirst" }`, `needs = { "hunger" }`,
		`memory = { hums = 0 }`, `memory = { hums = 50, extra = 7 }`,
		`storage.hums = 0`, `storage.hums, storage.extra = 50, 7`,
		`colony.wait { ticks = 500 }`, logTotal+`colony.wait { ticks = 500 }`,
	))
	report := changed.Wait(15)
	gib := uint64(report.Who("Gib").ID)
	own := uint64(report.Who("Own").ID) // has a speed of its own, and has nothing switched off
	for _, b := range sectionOf[record.Life](t, changed, "life").Creatures {
		speed := b.Move.Speed >> 16
		followsKind := speed == 9 && len(b.Needs) == 1 && b.Needs[0].Name == "hunger"
		if b.ID == gib && !followsKind || b.ID == own && speed != 1 {
			t.Errorf("creature %d has the speed %d and the needs %v", b.ID, speed, b.Needs)
		}
	}
	for _, m := range sectionOf[record.Minds](t, changed, "minds").Minds {
		var actions []string
		for _, o := range m.Options {
			actions = append(actions, o.Action)
		}
		slices.Sort(actions)
		gibIsWrong := m.ID == gib && !slices.Equal(actions, []string{"build", "idle"})
		ownIsWrong := m.ID == own && !slices.Contains(actions, "dig")
		if gibIsWrong || ownIsWrong {
			t.Errorf("creature %d has the actions %q", m.ID, actions)
		}
	}
	// The imp has hummed twice, once before the change, and the new keys have their starting values.
	if !strings.Contains(fmt.Sprint(report.Log), "18 in all") {
		changed.Failf("the imp did not start its new tree with its old memory")
	}
}

func TestARunGoesOnWithoutItsDifficulty(t *testing.T) {
	g := testgame.New(t, sim.Options{
		Seed:       1,
		Size:       world.Pt(64, 48),
		Difficulty: "rich:grim",
		Mods:       []string{"testdata/rich.lua"},
	})
	g.Run(60)
	if story := sectionOf[record.Story](t, g, "story"); len(story.Raids) != 1 {
		t.Fatalf("the imps have not come: %v", story.Raids)
	}
	without := openSave(t, fileOf(t, g), sim.Options{Without: []string{"rich"}})
	if story := sectionOf[record.Story](t, without, "story"); story.Difficulty != "normal" || len(story.Raids) != 0 {
		t.Errorf("the difficulty is %q, and the bands are %v", story.Difficulty, story.Raids)
	}
	wantPlaysOn(t, without)
}

func TestEveryModThatDiffersIsNamed(t *testing.T) {
	paths := map[string]string{}
	options := sim.Options{Scenario: testgame.Write(t, "cell.lua", `return { map = "." }`)}
	for _, name := range []string{"lost", "dependent", "edited", "garbled", "same"} {
		source := map[string]string{"dependent": `colony.depends "lost"`}[name]
		paths[name] = testgame.Write(t, name+".lua", source)
		options.Mods = append(options.Mods, paths[name])
	}
	file := fileOf(t, testgame.New(t, options))
	err := errors.Join(
		os.Remove(paths["lost"]),
		os.WriteFile(paths["edited"], []byte("-- new"), 0o600),
		os.WriteFile(paths["garbled"], []byte("if"), 0o600),
	)
	if err != nil {
		t.Fatal(err)
	}
	_, err = sim.Open(file, sim.Options{})
	problems, ok := errors.AsType[*sim.ModsError](err)
	if !ok || !slices.Equal(problems.Unusable(), []string{"lost", "dependent", "garbled"}) ||
		!slices.Equal(sim.ModNames(problems.Changed), []string{"edited"}) {
		t.Fatalf("opening gave %v", err)
	}
	_, err = sim.Open(file, sim.Options{Without: problems.Unusable(), RefuseChanged: true})
	testgame.WantError(t, "a changed mod", err, `"edited" has changed`)
	mods := openSave(t, file, sim.Options{Without: problems.Unusable()}).Mods()
	if !slices.Equal(sim.ModNames(mods), []string{"edited", "same"}) {
		t.Errorf("it went on with %v", mods)
	}
}
