package script_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

const yardMap = `
	XXXXXXXXXXXX
	X..........X
	X.A......#$X
	XXXXXXXXXXXX`

// imps returns a game with two creatures whose one action has some fields.
func imps(t *testing.T, prelude, action string) *testgame.Game {
	t.Helper()
	g := testgame.Scenario(t, yardMap, "", prelude+`
		colony.creature "imp" { actions = { "meddle" }, memory = { count = 0 } }
		colony.action "meddle" { backoff = 0, tree = colony.wait {}, `+action+` }`)
	g.Order("spawn imp 4,2 2")
	return g
}

func scriptAlerts(r testgame.Report) (texts []string) {
	for _, alert := range r.Alerts {
		if alert.Kind == "script" {
			texts = append(texts, alert.Text)
		}
	}
	return texts
}

func logged(r testgame.Report, words string) (times int) {
	for _, entry := range r.Log {
		if strings.Contains(entry.Text, words) {
			times += entry.Times
		}
	}
	return times
}

func TestAFailingFunctionIsSwitchedOffOnce(t *testing.T) {
	t.Parallel()
	const (
		leaf          = `tree = colony.selector { colony.sequence { f, colony.wait {} }, f }`
		consideration = `considerations = { f }`
		sensor        = `sensor = colony.sense { as = "x", f }`
	)
	for _, c := range []struct{ body, use, want string }{
		{`error("oops")`, leaf, "oops"},
		{`while true do end`, leaf, "endless loop"},
		{`return "runing"`, leaf, `did you mean "running"?`},
		{`return self.helth`, consideration, `unknown field "helth"`},
		{`return 0/0`, consideration, "what the function returned"},
		{`colony.log("x")`, consideration, "cannot change the world"},
		{`return "here"`, sensor, "what the function returned"},
		{`return self.tile()`, sensor, "with a colon"},
		{`colony.random(3, 1)`, leaf, "no number from 3 up to 1"},
		{`colony.item "late" {}`, leaf, "only while a mod loads"},
		// Each of these would keep state where a save cannot see it.
		{`count = 1`, leaf, "count"},
		{`n = n + 1`, leaf, "'n'"},
		{`table.insert(list, 1)`, leaf, "storage"},
		{`rawset(colony, "kept", 1)`, leaf, "kept"},
		{`getmetatable(colony).kept = 1`, leaf, "kept"},
		{`string.kept = 1`, leaf, "kept"},
		{`self.kept = 1`, leaf, "self.memory"},
		{`storage.f = function() end`, leaf, "cannot keep a function"},
		{`setmetatable(self.memory, {})`, leaf, "metatable"},
	} {
		t.Run(c.body, func(t *testing.T) {
			g := imps(t, "local n, list = 0, {}\nlocal function f(self) "+c.body+" end", c.use)
			g.Order("dig 9,2")
			g.Wait(5)
			r := g.Reloaded().Finish(200)
			alerts := scriptAlerts(r)
			named := len(alerts) == 1 && strings.HasPrefix(alerts[0], "mod1.lua:2: ") && strings.Contains(alerts[0], c.want)
			if !named || logged(r, "switched off") != 1 {
				t.Errorf("the alerts are %q and the log is %v; want one of each, with %q", alerts, r.Log, c.want)
			}
		})
	}
}

func TestWhatALeafReturnsDecidesItsStatus(t *testing.T) {
	t.Parallel()
	for result, want := range map[string]string{
		"":          "yes",
		"true":      "yes",
		`"success"`: "yes",
		"false":     "no",
		`"failure"`: "no",
		`"running"`: "",
	} {
		g := imps(t, `local function say(word) return function() colony.log(word) end end`,
			`tree = colony.selector { colony.sequence { function() return `+result+` end, say "yes" }, say "no" }`)
		got := ""
		log := g.Wait(3).Log
		if len(log) > 0 {
			got = log[len(log)-1].Text
		}
		if got != want {
			t.Errorf("return %s led to %q, not %q", result, got, want)
		}
	}
}

func TestALargeInputIsClamped(t *testing.T) {
	t.Parallel()
	g := imps(t, "", `considerations = { function() return math.huge end }`)
	r := g.Wait(3)
	if r.Creatures[1].Action != "meddle" || len(scriptAlerts(r)) > 0 {
		g.Failf("the action was not chosen: %v", r.Alerts)
	}
}

func TestAFunctionCalledTwiceInATickDrawsAfresh(t *testing.T) {
	t.Parallel()
	g := imps(t, `local function roll() colony.log("rolled " .. colony.random(1000000000)) end`,
		`tree = colony.sequence { roll, roll, colony.wait { ticks = 99 } }`)
	log := g.Wait(3).Log
	if len(log) != 4 {
		t.Errorf("two imps rolled twice each, and logged %v", log)
	}
}

func TestMemoryAndStorageSurviveASaveOnEveryTick(t *testing.T) {
	t.Parallel()
	straight := imps(t, `storage.fresh, storage.list = true, {}`, `
		sensor = colony.sense { as = "spot", function() return { colony.random(-2, 14), 2 } end },
		considerations = { { input = "value", of = "memory.count", curve = "falling", max = 500 } },
		tree = colony.sequence {
			function(self)
				local list = storage.list
				storage.fresh, storage.same, storage[#list + 0.5] = nil, list, colony.random()
				list[#list + 1] = { at = self:tile(), up = list }
				self.memory.count = self.memory.count + 1
				colony.log(string.format("%d %d %s %s", #storage.same, self.memory.count,
					tostring(storage.fresh), tostring(list[1].up == storage.same)))
			end,
			colony.timeout { ticks = 4, colony.move_to { to = "spot" } },
		}`)
	twin := straight.Reloaded()
	for range 30 {
		straight.Step()
		twin.Step()
		twin = twin.ReloadedEvery(testgame.Size(7, 1))
		if twin.Digest() != straight.Digest() {
			twin.Failf("the twins differ")
		}
	}
	if r := twin.Wait(0); len(scriptAlerts(r)) > 0 || logged(r, "nil true") < 6 {
		t.Errorf("the script did not run as written: %v, %v", r.Alerts, r.Log)
	}
}

func TestReadingAMemoryPortSavesNothing(t *testing.T) {
	t.Parallel()
	mod := `colony.creature "imp" { actions = { "meddle" }, memory = { count = 1 } }
		colony.action "meddle" { considerations = { { input = "value", of = "memory.count" } }, tree = colony.wait {} }`
	g := testgame.Scenario(t, yardMap, "", mod)
	g.Order("spawn imp 4,2")
	before := scriptsSection(t, g)
	r := g.Wait(3)
	if r.Creatures[1].Action != "meddle" || !slices.Equal(before, scriptsSection(t, g)) {
		g.Failf("the kind's memory was not read, or reading it changed the save")
	}
}

func scriptsSection(t *testing.T, g *testgame.Game) []byte {
	t.Helper()
	file, err := g.File()
	for _, section := range file.Sections {
		if section.Name == "scripts" {
			return section.Data
		}
	}
	t.Fatalf("the save has no scripts: %v", err)
	return nil
}

func TestARepairedFunctionRunsAgain(t *testing.T) {
	t.Parallel()
	source := func(body string) string {
		return `colony.creature "imp" { on_spawn = function() ` + body + ` end }`
	}
	mod := testgame.Write(t, "imp.lua", source(`colony.lgo("here")`))
	options := sim.Options{Scenario: testgame.Write(t, "cell.lua", `return { map = "." }`), Mods: []string{mod}}
	g := testgame.New(t, options)
	g.Order("spawn imp 0,0")
	alerts := scriptAlerts(g.Reloaded().Wait(0))
	if len(alerts) != 1 {
		t.Fatalf("the alerts are %q", alerts)
	}
	if err := os.WriteFile(mod, []byte(source(`colony.log("I am here")`)), 0o600); err != nil {
		t.Fatal(err)
	}
	g = g.Reloaded()
	g.Order("spawn imp 0,0")
	r := g.Wait(0)
	if len(scriptAlerts(r)) > 0 || logged(r, "I am here") != 1 {
		t.Errorf("it is still off: %v, %v", r.Alerts, r.Log)
	}
}

func TestAFlyingThiefFillsItsNest(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, yardMap, "", `
		colony.item "trinket" { tags = { "shiny" } }
		colony.creature "magpie" {
			glyph = "v", faction = "wild", move = { speed = 6, fly = true },
			memory = { hoard = 0 },
			on_spawn = function(self) self.memory.nest = self:tile() end,
			actions = { "steal", "idle" },
		}
		colony.action "steal" {
			rank = "work",
			sensor = colony.nearest_item { tag = "shiny", as = "loot" },
			considerations = {
				{ input = "route_ticks", to = "loot", curve = "falling", max = 300 },
				function(self) return self.memory.hoard < 10 and 1 or 0 end,
			},
			tree = colony.sequence {
				colony.subtree("haul", { item = "loot", to = "memory.nest" }),
				function(self) self.memory.hoard = self.memory.hoard + 1 end,
			},
		}`)
	g.Order("spawn magpie 1,1", "spawn trinket 8,2")
	g.Until("the trinket is under the nest, and the magpie has had enough", 600, func(r testgame.Report) bool {
		return r.Items[0].Tile == view.Pair{1, 2} && r.Items[0].Holder == 0 && r.Creatures[1].Action == "idle"
	})
}
