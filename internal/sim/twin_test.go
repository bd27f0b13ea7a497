package sim_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/world"
)

const busyMap = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X..........................................X
	X..........................................X
	X..........................T....----.......X
	X######################..####HHH....######.X
	X######################..####H######$$####.X
	X######################~~####H############.X
	X############################H.............X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

const busyFields = `
	needs = true,
	creatures = {
		{ kind = "dwarf", name = "Ada", at = {3, 3}, gear = {"grapple"}, needs = { hunger = 80, company = 60 } },
		{ kind = "dwarf", name = "Bor", at = {5, 3}, traits = {"agile"}, needs = { sleep = 90 } },
		{ kind = "dwarf", name = "Cam", at = {7, 3}, move = { speed = 6 } },
		{ kind = "mule", name = "Moll", at = {8, 3} },
		{ kind = "deer", name = "Flit", at = {20, 1}, move = { fly = true } },
		{ kind = "counter", name = "Tally", at = {21, 3} },
	},
	items = {
		{ kind = "wood", at = {9, 3}, count = 12 }, { kind = "iron_ore", at = {10, 3}, count = 3 },
		{ kind = "coal", at = {11, 3}, count = 3 }, { kind = "meal", at = {12, 3}, count = 2 },
		{ kind = "pick", at = {2, 3} },
	},
	buildings = {
		{ kind = "smelter", at = {14, 3} }, { kind = "bed", at = {18, 3} }, { kind = "tripwire", at = {19, 3} },
		{ kind = "lift", at = {42, 7}, to = {42, 3} }, { kind = "portal", at = {1, 3}, to = {31, 7} },
	}`

const counterMod = `
	storage.total = 0
	colony.creature "counter" { memory = { seen = {} }, actions = { "count" } }
	colony.action "count" {
		tree = colony.sequence {
			function(self)
				storage.total = storage.total + colony.random(6)
				self.memory.seen[storage.total % 7] = self:tile()
			end,
			colony.wait { ticks = 3, vary = 4 },
		},
	}`

// busyScript gives the commands for each tick of a game with a little of everything.
var busyScript = map[int][]string{
	0: {
		"shaft 20,4 20,6", "stockpile 2,3 6,3", "craft iron_bar 2", "harvest 27,3",
		"vein 36,5", "build farm 22,3", "forbid 38,1 39,2",
	},
	40:  {"push Flit 9,4", "spawn stone 42,1 2", "move Cam 41,7"},
	90:  {"push Moll 8,-9", "priority 20,4 20,6 8", "work Ada haul off", "keep plank 2"},
	150: {"move Cam 41,3", "build wall 26,3", "connect 10,6", "kill Flit"},
	200: {"squad red Ada Cam", "guard 3,3 5,3 red", "alarm on"},
	240: {"dismiss red", "alarm off"},
	260: {"cancel 20,6", "set air 16,4", "spawn dwarf 8,1"},
}

// runTwins plays one game straight, and its twin with something done to it
// before every tick. Their hashes must never differ.
func runTwins(
	t *testing.T, straight, twin *testgame.Game, ticks int, script map[int][]string,
	disturb func(*testgame.Game) *testgame.Game,
) {
	t.Helper()
	seen := map[string]bool{}
	for range ticks {
		straight.Order(script[straight.Tick()]...)
		twin.Order(script[twin.Tick()]...)
		twin = disturb(twin)
		straight.Run(1)
		twin.Step()
		hash := straight.Digest()
		seen[hash] = true
		if twin.Digest() != hash {
			straight.Failf("the twin differs:\n%v\nfrom the straight run:", twin.Wait(0))
		}
	}
	if len(seen) != ticks {
		t.Errorf("%d ticks gave only %d different hashes", ticks, len(seen))
	}
}

// reloadEvery is a disturbance for runTwins.
func reloadEvery(ticks int) func(*testgame.Game) *testgame.Game {
	return func(g *testgame.Game) *testgame.Game { return g.ReloadedEvery(ticks) }
}

func busyGame(t *testing.T) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, busyMap, busyFields, counterMod)
}

func TestTwinReloadedOnEveryTick(t *testing.T) {
	t.Parallel()
	straight := busyGame(t)
	runTwins(t, straight, busyGame(t), 450, busyScript, reloadEvery(testgame.Size(23, 1)))
	if r := straight.Wait(0); r.Count("iron_bar") == 0 || r.At(20, 4) != "H" || r.Count("meal") == 2 {
		straight.Failf("too little happened for the twins to have been put to the test")
	}
}

// zoo has every example mod, with a fight, a pool and a lift.
func zoo(t *testing.T) sim.Options {
	t.Helper()
	mods, _ := filepath.Glob("../../data/examples/*/init.lua")
	return sim.Options{Mods: mods, Scenario: testgame.Write(t, "zoo.lua", `return {
		map = [[
			XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
			X......................................X
			X..........####$$#.....................X
			X..........######......................X
			X..........######.H....................X
			X.................H....................X
			X########u#############~~##############X
			XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX ]],
		creatures = {
			{ kind = "dwarf", at = {2, 5}, gear = { "steel_spear" } }, { kind = "dwarf", at = {3, 5} },
			{ kind = "golem:golem", at = {4, 5} }, { kind = "magpie:magpie", at = {11, 1} },
		},
		items = { { kind = "gem", at = {20, 5} }, { kind = "wood", at = {15, 5}, count = 3 } },
		buildings = { { kind = "sentry:kennel", at = {28, 5} }, { kind = "lift", at = {38, 5}, to = {38, 2} } },
	}`)}
}

var zooScript = map[int][]string{
	0:   {"dig 15,2", "stockpile 5,5 6,5"},
	20:  {"set water 21,1 22,2"},
	100: {"spawn boss:stone_king 34,5"},
}

func TestTwinWithEveryExampleMod(t *testing.T) {
	t.Parallel()
	options := zoo(t)
	straight := testgame.New(t, options)
	runTwins(t, straight, testgame.New(t, options), 250, zooScript, reloadEvery(testgame.Size(37, 1)))
	r := straight.Wait(0)
	for _, news := range []string{"magpie has taken", "hound bays", "raises his foot"} {
		if !strings.Contains(fmt.Sprint(r.Log), news) {
			straight.Failf("the log lacks %q: %v", news, r.Log)
		}
	}
	if r.Count("gold_ore") != 1 || r.Count("stone") == 0 || len(straight.ScriptFailures()) > 0 {
		straight.Failf("too little happened, or a script failed: %q", straight.ScriptFailures())
	}
}

func TestTwinThatForgetsItsCaches(t *testing.T) {
	t.Parallel()
	dice := world.NewDice(1, "forget")
	runTwins(t, busyGame(t), busyGame(t), testgame.Size(300, 900), busyScript, func(g *testgame.Game) *testgame.Game {
		if dice.Chance(20) {
			g.ForgetCaches()
		}
		return g
	})
}

func TestTwinThatIsQuestionedOnEveryTick(t *testing.T) {
	t.Parallel()
	runTwins(t, busyGame(t), busyGame(t), testgame.Size(100, 300), busyScript, func(g *testgame.Game) *testgame.Game {
		everywhere := g.View().Overview().Bounds
		g.View().Report()
		g.View().Scene(everywhere)
		g.View().Tile(world.Pt(20, 5))
		g.View().Craftables()
		for _, line := range []string{"dig 20,4 24,7", "build wall 20,3", "connect 5,6", "cancel 0,0 40,8"} {
			parsed, _ := command.Parse(line)
			g.Preview(parsed)
		}
		for _, c := range g.View().Colonists() {
			g.View().Reasoning(c.ID)
			g.Game.View().DebugScene(everywhere, c.ID)
		}
		return g
	})
}

func TestTwinInAHiddenWorld(t *testing.T) {
	t.Parallel()
	options := sim.Options{Seed: 11, Size: world.Pt(48, 40), Difficulty: "peaceful"}
	straight := testgame.New(t, options)
	straight.CheckEvery = 10
	top := straight.View().Overview().Home.Shift(5, 1)
	script := map[int][]string{0: {
		fmt.Sprintf("shaft %v %v", top, top.Shift(0, 12)),
		fmt.Sprintf("connect %v", top.Shift(-9, 16)),
		"harvest 0,0 47,20",
	}}
	runTwins(t, straight, testgame.New(t, options), testgame.Size(300, 1200), script, reloadEvery(testgame.Size(59, 7)))
}
