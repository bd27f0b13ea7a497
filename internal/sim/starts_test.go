package sim_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func startOptions(t *testing.T, start, mod string) sim.Options {
	t.Helper()
	return sim.Options{Seed: 4, Size: world.Pt(64, 48), Start: start, Mods: []string{testgame.Write(t, "m.lua", mod)}}
}

func newStart(t *testing.T, start, mod string) *testgame.Game {
	t.Helper()
	g := testgame.New(t, startOptions(t, start, mod))
	g.CheckEvery = 100
	return g
}

func goalNames(r testgame.Report) (names []string) {
	for _, goal := range r.Goals {
		names = append(names, goal.Name)
	}
	return names
}

func chronicled(r testgame.Report, part string) bool {
	return strings.Contains(strings.Join(r.Chronicle, "\n"), part)
}

const (
	sandWorld = `colony.world "m:dunes" { size = { 64, 48 }, names = { first = { "Du" }, last = { "ne" } },
		layers = { { tile = "clay" } }, floor = "bedrock", hearth = "hearth", founders = { dwarf = 1 }, supplies = { ale = 3 } }
		colony.saga "m:tale" { difficulty = "gentle" } `
	duneStart = `colony.start "m:trek" { world = "m:dunes", saga = "m:tale" } `
)

func TestAWorldOrASagaIsForEveryoneOnlyIfNoStartNamesIt(t *testing.T) {
	t.Parallel()
	const pair = `colony.start "m:pair" { founders = { dwarf = 2 }, supplies = {} } `
	for _, c := range []struct{ start, mod, want string }{
		{"", sandWorld, "classic gentle: 1 dwarves, 3 ale, tutorial true, forge 0"},
		{"", sandWorld + duneStart, "classic normal: 5 dwarves, 15 ale, tutorial true, forge 1"},
		{"m:trek", sandWorld + duneStart, "m:trek gentle: 1 dwarves, 3 ale, tutorial false, forge 0"},
		{"Pair", sandWorld + pair, "m:pair normal: 2 dwarves, 0 ale, tutorial true, forge 1"},
		{"m:x", sandWorld + `colony.start "m:x" { saga = "m:tale" }`, "m:x gentle: 5 dwarves, 15 ale, tutorial false, forge 0"},
	} {
		r := newStart(t, c.start, c.mod).Reloaded().Wait(0)
		forges := strings.Count(fmt.Sprint(r.Buildings), "deep_forge")
		got := fmt.Sprintf("%s %s: %d dwarves, %d ale, tutorial %t, forge %d",
			r.Start, r.Difficulty, len(ofKind(r, "dwarf")), r.Count("ale"), slices.Contains(goalNames(r), "dig"), forges)
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAScopeKeepsADeclarationToItsStarts(t *testing.T) {
	t.Parallel()
	const mod = sandWorld + duneStart + `
		colony.extend("event", "wolves", { first = 0, warns = "base." })
		for name, scope in pairs { all = {}, trek = { starts = { "m:trek" } }, deep = { sagas = { "deep_forge" } } } do
			local function declare(sort, fields)
				fields.starts, fields.sagas = scope.starts, scope.sagas
				colony[sort]("m:" .. name, fields)
			end
			colony.creature("m:" .. name) {}
			declare("event", { arrives = name .. " event" })
			declare("goal", { text = name, needs = { dig = 1 } })
			declare("handler", { on = "start", run = function() colony.log(name .. " handler") end })
			declare("feature", { herds = { { kind = "m:" .. name, count = 1, harmless = true } } })
		end
		colony.feature "m:old" { pools = { { fluid = "water", layer = "slate", depth = 2, count = 1 } } }
		colony.feature "m:den" { sites = { { map = "6", layer = "clay" } } }`
	for start, own := range map[string]string{"classic": "deep", "m:trek": "trek"} {
		r := newStart(t, start, mod).Wait(10)
		for _, name := range []string{"all", "trek", "deep"} {
			got := []bool{
				logged(r, name+" event"), logged(r, name+" handler"),
				slices.Contains(goalNames(r), "m:"+name), len(ofKind(r, "m:"+name)) > 0,
			}
			if want := name == "all" || name == own; slices.Contains(got, !want) {
				t.Errorf("in %s, the event, handler, goal and feature of %q apply: %v", start, name, got)
			}
		}
		if logged(r, "base.") != (start == "classic") {
			t.Errorf("in %s the log is %v", start, r.Log)
		}
	}
}

func TestMistakesInAStartOrAQuestAreNamed(t *testing.T) {
	t.Parallel()
	for mod, want := range map[string]string{
		`colony.start "m:a" { world = "montain" }`:                            `"mountain"`,
		`colony.start "m:a" { saga = "deep_forg" }`:                           `"deep_forge"`,
		`colony.start "m:a" { founders = { dwraf = 1 } }`:                     `m:a: founders`,
		`colony.start "m:a" { founders = { goblin = 1 } }`:                    `faction = "colony"`,
		`colony.start "m:a" { supplies = { alle = 1 } }`:                      `m:a: supplies`,
		`colony.event "m:a" { arrives = "", starts = { "clasic" } }`:          `"classic"`,
		`colony.handler "m:a" { on = "start", run = print, sagas = { "x" } }`: `m:a: sagas`,
		`colony.event "m:a" {}`:                                               `"arrives" is missing`,
		`colony.event "m:a" { run = print, on_end = print }`:                  `it has none`,
		`colony.goal "m:a" { text = "" }`:                                     `"needs" is missing`,
		`colony.goal "m:a" { text = "", needs = { ["m:x"] = 1 } }`:            `goes in "deeds"`,
		`colony.goal "m:a" { text = "", needs = {}, follows = "digg" }`:       `"dig"`,
		`colony.goal "m:a" { text = "", needs = {}, follows = "m:a" }`:        `in a circle`,
		`colony.goal "m:a" { text = "", needs = {}, loses = "Lost." }`:        `"lasts" or "fails"`,
	} {
		_, err := sim.New(startOptions(t, "", mod))
		testgame.WantError(t, mod, err, want)
	}
	_, err := sim.New(startOptions(t, "clasic", ""))
	testgame.WantError(t, "a misspelt start", err, `"classic"`)
}

func TestAScriptsMistakesInAStoryAreNamed(t *testing.T) {
	t.Parallel()
	for call, want := range map[string]string{
		`colony.deed("m:rang")`:    `"m:rung"`,
		`colony.deed("dig")`:       `"deeds" of a goal`,
		`colony.deed_count("dgi")`: `"dig"`,
		`colony.fire("riad")`:      `"raid"`,
		`colony.win()`:             `colony.win: expected text`,
		`colony.lose(" ")`:         `expected a sentence`,
	} {
		g := testgame.Scenario(t, "XXX XAX XXX", "", `colony.goal "m:a" { text = "", deeds = { ["m:rung"] = 1 } }
			colony.handler "m:go" { on = "start", run = function() `+call+` end }`)
		g.Run(1)
		if failures := fmt.Sprint(g.ScriptFailures()); !strings.Contains(failures, want) {
			t.Errorf("%s: got %s, want %s", call, failures, want)
		}
	}
}

func TestAConditionCannotChangeTheGame(t *testing.T) {
	t.Parallel()
	for _, change := range []string{`storage.x = 1`, `colony.win("No.")`} {
		g := newStart(t, "", `colony.event "m:a" { arrives = "Came.", when = function() `+change+` return true end }`)
		if r := g.Wait(20); logged(r, "Came.") || ended(r) || len(g.Reloaded().ScriptFailures()) != 1 {
			t.Errorf("%s: the log is %v", change, r.Log)
		}
	}
}

func TestASaveOutlivesItsStart(t *testing.T) {
	t.Parallel()
	const kinds = sandWorld + `colony.creature "m:ant" { faction = "colony", actions = { "haul" } } `
	const fields = `founders = { ["m:ant"] = 2 }, world = "m:dunes", saga = "m:tale" }`
	g := newStart(t, "m:old", kinds+`colony.start "m:old" { `+fields)
	g.Run(20)
	path := g.Save()
	for mod, want := range map[string]string{kinds + `colony.start "m:new" { formerly = "m:old", ` + fields: "m:new", kinds: "classic"} {
		game, err := sim.Load(path, startOptions(t, "", mod))
		if err != nil {
			t.Fatal(err)
		}
		g.Game = game
		r := g.Wait(20)
		if r.Start != want || ended(r) || strings.Contains(game.Adapted(), "the start m:old") != (want == "classic") {
			t.Errorf("the start is %s, want %s; it is %s. %s", r.Start, want, r.Outcome, game.Adapted())
		}
	}
}

func TestAColonyOfAnyKindIsLostWithItsLastFounder(t *testing.T) {
	t.Parallel()
	const named = `names = { first = { "A", "E" }, last = { "n", "t" } }`
	for _, c := range []struct{ fields, others string }{{``, ``}, {named, `mule = 1`}, {`tags = { "settler" }`, `mule = 1`}} {
		g := newStart(t, "m:a", `colony.creature "m:ant" { faction = "colony", actions = { "haul" }, `+c.fields+` }
			colony.start "m:a" { founders = { ["m:ant"] = 2, `+c.others+` } }`).Reloaded()
		g.OpenSandbox()
		for i, ant := range ofKind(g.Wait(10), "m:ant") {
			if r := g.Wait(10); ended(r) || g.View().Population() != 2-i {
				g.Failf("with %q, the run is %s with %d settlers", c.fields, r.Outcome, g.View().Population())
			}
			g.Order(fmt.Sprint("kill ", ant.ID))
		}
		if r := g.Wait(0); r.Outcome != "lost" || !chronicled(r, "--seed 4 --start m:a --difficulty normal --size 64x48") {
			t.Errorf("with %q, the run is %s: %q", c.fields, r.Outcome, r.Chronicle)
		}
	}
}

const quest = sandWorld + duneStart + `
	colony.goal "m:one" { text = "Ring", deeds = { ["m:rung"] = 3 }, run = function() colony.fire("m:bats", 12) end }
	colony.goal "m:two" { text = "Wait", follows = "m:one", needs = { ["ended_m:bats"] = 1 } }
	colony.goal "m:three" { text = "Rest", follows = "m:two", when = function() return colony.depth() >= 0 end, wins = "Done." }
	colony.handler "m:bell" { on = "tick", every = 10, run = function() colony.deed("m:rung") end }
	colony.handler "m:heard" { on = "goal", run = function(_, event) colony.log("Heard " .. event.goal) end }
	colony.event "m:bats" {
		only_fired = true, warning = 30, warns = "Wings.", alert = "Bats", stays = 30, foes = { { kind = "bat", cost = 3 } },
		run = function(arrival)
			local story = colony.story()
			colony.chronicle(("%d bats, %s %s %s %s, wealth %d"):format(
				#arrival.foes, story.start, story.saga, story.difficulty, story.seed, colony.wealth()))
		end,
		on_end = function() colony.chronicle("Gone.") end,
	}
	colony.event "m:held" { when = function() return colony.deed_count("met_m:one") > 0 end, arrives = "Let go." }`

func TestAQuestIsPlayedInOrderToItsVictory(t *testing.T) {
	t.Parallel()
	g := newStart(t, "m:trek", quest)
	if r := g.Wait(29); !slices.Equal(goalNames(r), []string{"m:one"}) || logged(r, "Wings.") || logged(r, "Let go.") {
		g.Failf("at first the goals are %v, and the log %v", r.Goals, r.Log)
	}
	r := g.Until("it is won", 1000, ended)
	if loggedAt(r, "Wings.") != 30 || loggedAt(r, "Heard m:one") != 30 || loggedAt(r, "Let go.") != 40 {
		t.Errorf("the log is %v", r.Log)
	}
	r = g.Reloaded().Wait(0)
	if r.Outcome != "won" || r.Chronicle[1] != "Done." || !chronicled(r, "Gone.") ||
		!chronicled(r, "2 bats, m:trek m:tale gentle 4, wealth 0") {
		t.Errorf("the run is %s: %q", r.Outcome, r.Chronicle)
	}
}

// runBesideAReloadedTwin plays a game beside one that is saved and loaded every few ticks.
func runBesideAReloadedTwin(g *testgame.Game, ticks int) {
	interval := testgame.Size(max(ticks/2, 25), 25)
	twin := g.Reloaded()
	for range ticks / interval {
		g.Run(interval)
		twin.Run(interval)
		if g.Digest() != twin.Digest() {
			g.Failf("the twins differ at tick %d", g.Tick())
		}
		twin = twin.Reloaded()
	}
}

func TestTwinThroughAQuest(t *testing.T) {
	t.Parallel()
	runBesideAReloadedTwin(newStart(t, "m:trek", quest), 200)
}

const cellar = `
	XXXXXXXXXXXXXXXX
	XXXXXXXXXXXXXXXX
	XA.............X
	XXXXXXXXXXXXXXXX
	XXXXXXXXXXXXXXXX`

func TestAnyEventCanBeFiredInAScenario(t *testing.T) {
	t.Parallel()
	for _, from := range []string{"edge", "depths", "forge"} {
		g := testgame.Scenario(t, cellar, "", earlyRaid+`colony.extend("event", "raid", { from = "`+from+`" })`)
		g.Order("fire raid", "fire newcomer")
		if r := g.Wait(39); !logged(r, "Drums.") || len(ofKind(r, "goblin")) > 0 || !strings.Contains(fmt.Sprint(r.Alerts), "A raid") {
			g.Failf("from the %s, there is no warning: %v", from, r.Alerts)
		}
		if r := g.Wait(1); len(ofKind(r, "goblin")) != 2 || len(ofKind(r, "dwarf")) != 2 {
			g.Failf("from the %s, not all have come", from)
		}
	}
}

func TestAnEventIsFiredWithAStrengthAndAPlace(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, cellar, "", earlyRaid)
	testgame.WantError(t, "a misspelt event", g.Try("fire riad"), `"raid"`)
	testgame.WantError(t, "off the map", g.Try("fire raid at 99,2"), "outside the map")
	g.Order("fire raid strength 10 at 12,1")
	runBesideAReloadedTwin(g, 25)
	if goblins := ofKind(g.Reloaded().Wait(15), "goblin"); len(goblins) != 1 || goblins[0].Tile[0] != 12 {
		g.Failf("the goblins are %v", goblins)
	}
	runBesideAReloadedTwin(g, 75)
	for range 100 {
		g.Order("fire raid")
	}
	testgame.WantError(t, "too many", g.Try("fire raid"), "the limit")
	peaceful, _ := newRun(t, "peaceful", "")
	testgame.WantError(t, "in peace", peaceful.Try("fire raid"), "peaceful")
}

func TestAScriptEndsAScenarioOnce(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, cellar, "", `colony.handler "m:end" { on = "death", run = function()
		colony.lose("Ada is gone.") colony.win("Never.") end }`)
	g.Order("kill Ada")
	if r := g.Reloaded().Wait(10); r.Outcome != "lost" || !chronicled(r, "Ada is gone.") || chronicled(r, "Never.") || chronicled(r, "--seed") {
		t.Errorf("the scenario is %s: %q", r.Outcome, r.Chronicle)
	}
}

const puzzle = `return {
	map = "XXXXXXXX\nX..##..X\nXXXXXXXX", creatures = { { kind = "dwarf", name = "Ada", at = { 1, 1 } } },
	goals = {
		{ id = "dig", text = "Dig", needs = { dig = 2 }, run = function() colony.log("Drew " .. colony.random(1000)) end },
		{ text = "Cross", follows = "dig", lapses = 300, wins = "Across.", loses = "Too late.",
			when = function() return colony.count("gem") > 0 end },
		{ text = "Live", when = function() return false end, fails = function() return not colony.entity("Ada") end, loses = "Dead." },
	},
}`

func TestAScenariosGoalsNeedNoFileOnceItHasBegun(t *testing.T) {
	t.Parallel()
	for commands, want := range map[string]string{"spawn gem 6,1": "Across.", "move Ada 1,1": "Too late.", "kill Ada": "Dead."} {
		path := testgame.Write(t, "puzzle.lua", puzzle)
		g := testgame.New(t, sim.Options{Scenario: path})
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		g.Order("dig 3,1 4,1")
		runBesideAReloadedTwin(g, 100)
		g = g.Reloaded()
		g.Order(commands)
		if r := g.Until("it ends", 300, ended); r.Chronicle[1] != want || !logged(r, "Drew") {
			t.Errorf("after %q: %q", commands, r.Chronicle)
		}
		replay, game, err := sim.OpenReplay(g.Save(), sim.Options{})
		if err == nil {
			_, _, err = replay.Verify(game)
		}
		if err != nil || game.View().Outcome() != g.View().Outcome() {
			t.Errorf("the replay: %v", err)
		}
	}
}

func TestAGoalRunsOutOfTimeEvenBeforeItsTurn(t *testing.T) {
	t.Parallel()
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "puzzle.lua", puzzle)})
	if r := g.Wait(300); r.Outcome != "lost" || !chronicled(r, "Too late.") {
		t.Errorf("the puzzle is %s: %q", r.Outcome, r.Chronicle)
	}
}

func TestAScenarioLosesOnlyItsGoalsWithTheModThatTheyName(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, cellar, `goals = { { text = "Wait", needs = { ["came_m:a"] = 1 } } }`, `colony.event "m:a" { arrives = "" }`)
	game, err := sim.Load(g.Save(), sim.Options{Without: []string{"mod1"}})
	if err != nil || !strings.Contains(game.Adapted(), "the goals of scenario.lua") {
		t.Fatalf("loading gave %v", err)
	}
}

func TestMistakesInAScenariosGoalsAreNamed(t *testing.T) {
	t.Parallel()
	for goals, want := range map[string]string{
		`{ { text = "", needs = { dgi = 1 } } }`:                                  `"dig"`,
		`{ { text = "", needs = {}, follows = "dig" } }`:                          `follows`,
		`{ { text = "", needs = {} }, { text = "", needs = {}, id = "goal_1" } }`: `another goal`,
		`{ { text = "", needs = {}, win = "" } }`:                                 `"wins"`,
		`{ text = "" }`: `another pair of braces`,
	} {
		_, err := sim.New(sim.Options{Scenario: testgame.Write(t, "s.lua", `return { map = ".", goals = `+goals+` }`)})
		testgame.WantError(t, goals, err, want)
	}
}

func TestAQuestCanBeBegunAndFailedWithoutLosingTheRun(t *testing.T) {
	mod := testgame.Write(t, "m.lua", `
		colony.goal "m:race" { text = "Race", after = "m:go", deeds = { ["m:won"] = 1 }, lasts = 100, priority = 1 }
		colony.goal "m:sulk" { text = "Sulk", after = "failed_m:race", needs = { dig = 99 }, priority = 1,
			fails = function() return colony.tick() > 200 end }
		colony.handler "m:begin" { on = "tick", every = 30, run = function() colony.deed "m:go" end }`)
	g := testgame.New(t, sim.Options{Seed: 1, Size: world.Pt(96, 64), Mods: []string{mod}})
	for _, want := range []string{"Race within 0:0", "Sulk", "Dig"} {
		g = g.Reloaded()
		if r := g.Wait(80); !strings.HasPrefix(r.Goals[0].Text, want) || r.Outcome != "playing" {
			t.Errorf("at tick %d the run is %s, and the first goal is %q, not %q", r.Tick, r.Outcome, r.Goals[0].Text, want)
		}
	}
}
