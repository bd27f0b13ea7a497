package script_test

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/world"
)

// sayPrelude is put on a mod's first line. It gives say(...), which logs any values.
const sayPrelude = `local function show(v) if type(v) ~= "table" then return tostring(v) end ` +
	`local parts = {} for i, part in ipairs(v) do parts[i] = show(part) end return "{" .. table.concat(parts, ",") .. "}" end ` +
	`local function say(...) local parts = {} for i = 1, select("#", ...) do parts[i] = show((select(i, ...))) end ` +
	`colony.log("> " .. table.concat(parts, " ")) end `

// modded starts a game with one mod, which can call say.
func modded(t *testing.T, picture, fields, mod string) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, picture, fields, sayPrelude+mod)
}

// said lists what a mod has said. The log folds a line that is soon said again.
func said(g *testgame.Game) (lines []string) {
	for _, entry := range g.Game.View().Report().Log {
		if line, ours := strings.CutPrefix(entry.Text, "> "); ours {
			lines = append(lines, slices.Repeat([]string{line}, entry.Times)...)
		}
	}
	return lines
}

func wantSaid(t *testing.T, g *testgame.Game, want ...string) {
	t.Helper()
	wantNoFailures(t, g)
	if got := said(g); !slices.Equal(got, want) {
		g.Failf("the mod said %q, not %q", got, want)
	}
}

func wantNoFailures(t *testing.T, g *testgame.Game) {
	t.Helper()
	if failures := g.ScriptFailures(); len(failures) > 0 {
		g.Failf("scripts failed: %q", failures)
	}
}

// wantFailure looks for a failure on one line of the first mod.
func wantFailure(t *testing.T, g *testgame.Game, line int, cause string) {
	t.Helper()
	if !slices.ContainsFunc(g.ScriptFailures(), func(failure string) bool {
		return strings.HasPrefix(failure, fmt.Sprintf("mod1.lua:%d: ", line)) && strings.Contains(failure, cause)
	}) {
		t.Errorf("no failure on line %d has %q: %q", line, cause, g.ScriptFailures())
	}
}

// mistake is some Lua, and what its error must say.
type mistake struct{ lua, want string }

// onePerLine puts each mistake in a template, from line 2. The template takes the
// line's number and then the Lua. One game can then test them all.
func onePerLine(template string, mistakes []mistake) (mod string) {
	for i, m := range mistakes {
		mod += "\n" + fmt.Sprintf(template, i+2, m.lua)
	}
	return mod + "\n"
}

func wantEachFailure(t *testing.T, g *testgame.Game, mistakes []mistake) {
	t.Helper()
	for i, m := range mistakes {
		wantFailure(t, g, i+2, m.want)
	}
}

// wantEachRefused loads each mistake as a mod, which must stop the start.
func wantEachRefused(t *testing.T, mistakes []mistake) {
	t.Helper()
	cell := testgame.Write(t, "cell.lua", `return { map = "." }`)
	for _, m := range mistakes {
		_, err := sim.New(sim.Options{Scenario: cell, Mods: []string{testgame.Write(t, "m.lua", "\n"+m.lua)}})
		wantError(t, err, "m.lua:2: ", m.want)
	}
}

// failOnPanic, if deferred, lets the other cases of a table run after a panic.
func failOnPanic(t *testing.T) {
	if fault := recover(); fault != nil {
		t.Errorf("%v\n%s", fault, debug.Stack())
	}
}

// queryEverything calls every view that a player has, none of which may change the game.
func queryEverything(g *testgame.Game) {
	everywhere := g.Game.View().Overview().Bounds
	g.Game.View().KeepScores()
	g.Game.View().Scene(everywhere)
	previews := []string{"dig", "build wall"}
	for _, kind := range g.Game.View().OrderKinds() {
		previews = append(previews, "order "+kind.Name)
	}
	for _, verb := range previews {
		parsed, _ := command.Parse(fmt.Sprintf("%s 0,0 %v", verb, everywhere.Max))
		g.Preview(parsed)
	}
	r := g.Game.View().Report()
	for _, c := range r.Creatures {
		g.Game.View().Inspect(c.ID)
		g.Game.View().Reasoning(c.ID)
		g.Game.View().DebugScene(everywhere, c.ID)
		_, _ = g.Game.View().Reach(c.ID)
	}
	for _, o := range r.Orders {
		_, _ = g.View().Why(world.Pt(o.Tile[0], o.Tile[1]))
	}
}

// runTwins plays a game beside two twins: one is reloaded, in the full form on every
// tick, and the other is queried. Commands are given by tick.
func runTwins(t *testing.T, straight *testgame.Game, ticks int, commands map[int][]string) {
	t.Helper()
	reloaded := straight.Reloaded()
	queried := straight.Reloaded()
	for range ticks {
		reloaded = reloaded.ReloadedEvery(testgame.Size(5, 1))
		queryEverything(queried)
		for _, g := range []*testgame.Game{straight, reloaded, queried} {
			g.Order(commands[g.Tick()]...)
			g.Run(1)
		}
		if hash := straight.Digest(); reloaded.Digest() != hash || queried.Digest() != hash {
			straight.Failf("a twin differs: straight %s, reloaded %s, queried %s", hash, reloaded.Digest(), queried.Digest())
		}
	}
}
