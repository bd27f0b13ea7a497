package scenario_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func exported(t *testing.T, g *testgame.Game) (path, source string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "written.lua")
	if err := g.WriteScenario(path); err != nil {
		t.Fatal(err)
	}
	written, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, string(written)
}

// contents lists what a scenario keeps of a game.
func contents(g *testgame.Game) (things []string) {
	r := g.View().Report()
	for _, c := range r.Creatures {
		sheet, _ := g.View().Creature(c.ID)
		line := fmt.Sprint(c.Kind, c.Name, c.Tile, c.Health, c.Needs, sheet.Traits, sheet.Gear, sheet.Profile)
		things = append(things, line)
	}
	for _, item := range r.Items {
		things = append(things, fmt.Sprint(item.Kind, item.Count, item.Tile, item.Holder != 0))
	}
	scene := g.View().Scene(g.View().Overview().Bounds)
	for _, f := range scene.Figures {
		things = append(things, fmt.Sprint(f.Kind.Name, f.Tiles, f.Ends))
	}
	for p := range scene.Area.Points() {
		things = append(things, fmt.Sprint(p, scene.At(p).Tile.Name, scene.At(p).Fill.Level))
	}
	slices.Sort(things)
	things = append(things, r.Map...)
	return append(things, fmt.Sprint(r.Home, g.View().Overview().Seed))
}

func TestAWrittenScenarioLoadsBackTheSame(t *testing.T) {
	mods := []string{testgame.Write(t, "odd.lua", `
		colony.tile "shut" { letter = "]", solid = true }
		colony.tile "open" { letter = "[", solid = true }`)}
	g := testgame.New(t, sim.Options{Mods: mods, Scenario: testgame.Write(t, "first.lua", `return {
		seed = 77, gravity = 12.5, needs = true,
		map = [[
			XXXXXXXXXXXXXXXX
			X..............X
			X..............X
			X..............X
			XXXXXXXXXXXXXXXX
		]],
		creatures = {
			{ kind = "dwarf", name = 'Å"\\]]矮', at = {1, 3}, traits = {"agile"}, gear = {"spear"}, health = 40,
			  needs = { hunger = 30 }, move = { rise = 0, speed = 2.5, climb = false } },
		},
	}`)})
	g.Order(
		"spawn mule 2,3", "spawn wood 3,3 45", "spawn forge 4,3", "link portal 8,3 9,2", "link lift 10,3 10,1",
		"home 3,3", "set ladder 12,2 12,3", "set water 12,3 13,3", "fill water 14,3 3",
		"set shut 1,1 6,1", "set platform 4,1", "set open 12,1 13,1",
	)
	path, source := exported(t, g)
	loaded := testgame.New(t, sim.Options{Scenario: path, Mods: mods})
	if want, got := contents(g), contents(loaded); !slices.Equal(got, want) {
		t.Errorf("it was\n%q\nand is\n%q\nfrom\n%s", want, got, source)
	}
	if _, again := exported(t, loaded); again != source {
		t.Errorf("it was written as\n%s\nand then as\n%s", source, again)
	}
	for _, want := range []string{
		"gravity = 12.5,",
		"needs = true,",
		`{ kind = "wood", at = {3, 3}, count = 45 },`,
		`{ kind = "mule", at = {2, 3} },`,
	} {
		if !strings.Contains(source, want) {
			t.Errorf("no %s in\n%s", want, source)
		}
	}
}

func TestAWrittenScenarioOutlastsAChangeOfLetters(t *testing.T) {
	const quartz, quince = `colony.tile "quartz" { solid = true }`, `colony.tile "quince" { solid = true }`
	g := testgame.New(t, sim.Options{Scenario: "sandbox", Mods: []string{testgame.Write(t, "rocks.lua", quartz)}})
	g.Order("set quartz 1,1")
	path, _ := exported(t, g)
	loaded := testgame.New(t, sim.Options{Scenario: path, Mods: []string{testgame.Write(t, "rocks.lua", quince+quartz)}})
	if before, after := g.Wait(0).At(1, 1), loaded.Wait(0).At(1, 1); before == after {
		t.Fatalf("the letter is still %s", after)
	}
	scene := loaded.View().Scene(loaded.View().Overview().Bounds)
	if scene.Cells[scene.Area.Width()+1].Tile.Label != "quartz" {
		t.Error("the tile is no longer quartz")
	}
}

func TestAScenarioThatWouldNotLoadIsNotWritten(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X........X
		XA.......X
		XXXXXXXXXX`, "")
	g.Order("link portal 3,2 8,2", "set stone 8,2")
	path := testgame.Write(t, "old.lua", "precious")
	testgame.WantError(t, "a buried portal", g.WriteScenario(path), "the portal has no room at 8,2")
	if kept, _ := os.ReadFile(path); string(kept) != "precious" {
		t.Errorf("the old file holds %q", kept)
	}
}

func TestAWrittenScenarioKeepsAPumpStoppedAndMachinesJammed(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXX
		X....A...........X
		X~~~XXHX...XX...XX
		X~~~XXHX...XXXXXXX
		XXXXXXXXXXXXXXXXXX`, `buildings = { { kind = "pump", at = {3, 3}, to = {9, 1} },
		{ kind = "gate", at = {12, 1} }, { kind = "drawbridge", at = {13, 2}, to = {15, 2} } }`)
	g.Order("press 3,3 1", "press 3,3 3", "set sand 12,1", "set sand 14,2 15,2")
	path, source := exported(t, g)
	loaded := testgame.New(t, sim.Options{Scenario: path})
	if _, again := exported(t, loaded); again != source || !strings.Contains(source, "memory = { priority = 6, stopped = true }") {
		t.Errorf("it was written as\n%s\nand then as\n%s", source, again)
	}
	for at, want := range map[world.Point]string{{X: 3, Y: 3}: "has been stopped", {X: 12, Y: 1}: "jammed", {X: 13, Y: 2}: "jammed"} {
		if why, _ := loaded.View().Why(at); !strings.Contains(why, want) {
			t.Errorf("why %v says %q, want %q", at, why, want)
		}
	}
}

func TestAMemoryThatCannotBeKeptIsRefused(t *testing.T) {
	path := testgame.Write(t, "bad.lua", `return { map = ".", buildings = { { kind = "gate", at = {0, 0}, memory = { f = function() end } } } }`)
	_, err := sim.New(sim.Options{Scenario: path})
	testgame.WantError(t, "a function", err, "the gate at 0,0: memory:")
}

func TestALegendIsChecked(t *testing.T) {
	for legend, want := range map[string]string{
		`t = "ston"`:   `did you mean "stone"?`,
		`tt = "stone"`: "one character",
		`t = 3`:        "expected text",
	} {
		path := testgame.Write(t, "bad.lua", `return { map = "t", legend = {`+legend+`} }`)
		_, err := sim.New(sim.Options{Scenario: path})
		testgame.WantError(t, legend, err, want)
	}
}

func TestTheSkyReachesDownToTheGroundAndIsWritten(t *testing.T) {
	g := testgame.Scenario(t, "...\n.#.\nA..\nXXX", "sky = true")
	path, _ := exported(t, g)
	for _, game := range []*testgame.Game{g, testgame.New(t, sim.Options{Scenario: path})} {
		scene := game.View().Scene(game.View().Overview().Bounds)
		if open, roofed := scene.At(world.Pt(2, 2)), scene.At(world.Pt(1, 2)); open.Back != nil || roofed.Back == nil {
			t.Errorf("behind open ground is %v, and behind roofed ground %v", open.Back, roofed.Back)
		}
	}
}
