// Package testgame plays whole games in tests, as a script would: by commands and
// reports. Every tick is checked, and a failure prints the map.
package testgame

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/saves"
)

// Game is a game under test.
type Game struct {
	*sim.Game
	CheckEvery int
	t          testing.TB
	options    sim.Options
}

// New starts a game.
func New(t testing.TB, options sim.Options) *Game {
	t.Helper()
	// Loading the rules makes much garbage in a small heap, and tests load thousands of times.
	debug.SetGCPercent(600)
	game, err := sim.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return &Game{Game: game, CheckEvery: 1, t: t, options: options}
}

// Scenario starts a game on a map, with more fields written in Lua. On the map, A,
// B, C and D are the dwarves Ada, Bor, Cam and Dun, unless fields has creatures.
func Scenario(t testing.TB, picture, fields string, mods ...string) *Game {
	t.Helper()
	var dwarves []string
	for _, name := range []string{"Ada", "Bor", "Cam", "Dun"} {
		for y, row := range strings.Fields(picture) {
			if x := strings.Index(row, name[:1]); x >= 0 && !strings.Contains(fields, "creatures") {
				dwarves = append(dwarves, fmt.Sprintf(`{ kind = "dwarf", name = %q, at = {%d, %d} }`, name, x, y))
				picture = strings.Replace(picture, name[:1], ".", 1)
			}
		}
	}
	rows := strings.Join(strings.Fields(picture), "\n")
	creatures := strings.Join(dwarves, ", ")
	source := fmt.Sprintf("return { creatures = { %s }, map = [[\n%s\n]], %s }", creatures, rows, fields)
	options := sim.Options{Scenario: Write(t, "scenario.lua", source)}
	for i, mod := range mods {
		options.Mods = append(options.Mods, Write(t, fmt.Sprintf("mod%d.lua", i+1), mod))
	}
	return New(t, options)
}

// Write puts a file in a new temporary folder, and returns its path.
func Write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// WantError fails a test unless an error contains some text.
func WantError(t testing.TB, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got the error %v, want %q", what, err, want)
	}
}

// Try gives a command, and returns its refusal.
func (g *Game) Try(format string, args ...any) error {
	c, err := command.Parse(fmt.Sprintf(format, args...))
	if err != nil {
		return err
	}
	_, err = g.Do(c)
	return err
}

// Order gives commands that must be accepted.
func (g *Game) Order(lines ...string) {
	g.t.Helper()
	for _, line := range lines {
		err := g.Try("%s", line)
		if err != nil {
			g.Failf("%q was refused: %v", line, err)
		}
	}
}

// Wait runs some ticks, and reports.
func (g *Game) Wait(ticks int) Report {
	g.t.Helper()
	g.Run(ticks)
	return Report{g.View().Report()}
}

// Run runs some ticks.
func (g *Game) Run(ticks int) {
	g.t.Helper()
	for range ticks {
		g.Step()
		if g.Tick()%g.CheckEvery == 0 {
			if err := g.Check(); err != nil {
				g.Failf("%v", err)
			}
		}
	}
}

// Until runs until something holds, and fails if that takes too long.
func (g *Game) Until(what string, ticks int, holds func(Report) bool) Report {
	g.t.Helper()
	const step = 5
	for range ticks / step {
		r := g.Wait(step)
		if holds(r) {
			return r
		}
	}
	g.Failf("not within %d ticks: %s", ticks, what)
	return Report{}
}

// Finish runs until no marks are left, with nobody stranded on the way.
func (g *Game) Finish(ticks int) Report {
	g.t.Helper()
	return g.Until("every order is done", ticks, func(r Report) bool {
		if name := r.Stranded(); name != "" {
			g.Failf("%s is stranded", name)
		}
		return len(r.Orders) == 0
	})
}

// Digest returns the hash of the game's state.
func (g *Game) Digest() string {
	g.t.Helper()
	hash, err := g.Hash()
	if err != nil {
		g.t.Fatal(err)
	}
	return hash
}

// Reloaded returns the game as it is after a save and a load.
func (g *Game) Reloaded() *Game {
	g.t.Helper()
	file, err := g.File()
	if err != nil {
		g.t.Fatal(err)
	}
	twin := *g
	twin.Game, err = sim.Open(file, g.options)
	if err != nil {
		g.Failf("the save does not load: %v", err)
	}
	return &twin
}

// ReloadedEvery returns the game [Game.Reloaded] if its tick is a multiple of some ticks, and otherwise as it is.
func (g *Game) ReloadedEvery(ticks int) *Game {
	g.t.Helper()
	if g.Tick()%ticks != 0 {
		return g
	}
	return g.Reloaded()
}

// Save writes the game to a temporary file, and returns its path.
func (g *Game) Save() string {
	g.t.Helper()
	return g.SaveAs(filepath.Join(g.t.TempDir(), "test.save"))
}

// SaveAs writes the game to a file, and returns its path.
func (g *Game) SaveAs(path string) string {
	g.t.Helper()
	file, err := g.File()
	if err == nil {
		err = saves.Write(path, file)
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return path
}

// Failf ends the test, and shows the game.
func (g *Game) Failf(format string, args ...any) {
	g.t.Helper()
	g.t.Fatalf("%s\n%v", fmt.Sprintf(format, args...), Report{g.View().Report()})
}
