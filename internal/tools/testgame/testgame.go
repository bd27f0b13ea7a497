// Package testgame plays whole games in tests, as a script would: by commands and
// reports. Every tick is checked, and a failure prints the map.
package testgame

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/saves"
	"colony/world"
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
	var crew []string
	for _, name := range []string{"Ada", "Bor", "Cam", "Dun"} {
		for y, row := range strings.Fields(picture) {
			if x := strings.Index(row, name[:1]); x >= 0 && !strings.Contains(fields, "creatures") {
				crew = append(crew, fmt.Sprintf(`{ kind = "dwarf", name = %q, at = {%d, %d} }`, name, x, y))
				picture = strings.Replace(picture, name[:1], ".", 1)
			}
		}
	}
	rows := strings.Join(strings.Fields(picture), "\n")
	source := fmt.Sprintf("return { creatures = { %s }, map = [[\n%s\n]], %s }", strings.Join(crew, ", "), rows, fields)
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

// Try gives a command, and returns its refusal.
func (g *Game) Try(format string, args ...any) error {
	command, err := sim.Parse(fmt.Sprintf(format, args...))
	if err == nil {
		_, err = g.Do(command)
	}
	return err
}

// Order gives commands that must be accepted.
func (g *Game) Order(lines ...string) {
	g.t.Helper()
	for _, line := range lines {
		if err := g.Try("%s", line); err != nil {
			g.Failf("%q was refused: %v", line, err)
		}
	}
}

// Wait runs some ticks, and reports.
func (g *Game) Wait(ticks int) Report {
	g.t.Helper()
	g.Run(ticks)
	return Report{g.Report()}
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
		if r := g.Wait(step); holds(r) {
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
	g.t.Fatalf("%s\n%v", fmt.Sprintf(format, args...), Report{g.Report()})
}

// Report is a game's report, with ways to look things up.
type Report struct{ sim.Report }

// At returns the letter of a tile.
func (r Report) At(x, y int) string { return string([]rune(r.Map[y])[x]) }

// Who returns the creature with a name. Its ID is zero if it is dead.
func (r Report) Who(name string) sim.ReportedCreature {
	if i := slices.IndexFunc(r.Creatures, func(c sim.ReportedCreature) bool { return c.Name == name }); i >= 0 {
		return r.Creatures[i]
	}
	return sim.ReportedCreature{}
}

// Stranded names a creature that cannot get home, or returns "".
func (r Report) Stranded() string {
	for _, c := range r.Creatures {
		if c.Stranded {
			return fmt.Sprintf("%s (%s %d)", c.Name, c.Kind, c.ID)
		}
	}
	return ""
}

// Count totals the items of a kind: all of them, or those that lie in some areas.
func (r Report) Count(kind string, areas ...world.Rect) (count int) {
	for _, item := range r.Items {
		lies := func(area world.Rect) bool {
			return item.Holder == 0 && area.Contains(world.Pt(item.Tile[0], item.Tile[1]))
		}
		if item.Kind == kind && (len(areas) == 0 || slices.ContainsFunc(areas, lies)) {
			count += item.Count
		}
	}
	return count
}

// OrderAt returns the order on a tile. Its kind is "" if there is none.
func (r Report) OrderAt(x, y int) sim.ReportedOrder {
	if i := slices.IndexFunc(r.Orders, func(o sim.ReportedOrder) bool { return o.Tile == sim.Pair{x, y} }); i >= 0 {
		return r.Orders[i]
	}
	return sim.ReportedOrder{}
}

// String draws the map, with creatures as digits and marks as '?'.
func (r Report) String() string {
	const mostListed = 10
	rows := make([][]rune, len(r.Map))
	for y, row := range r.Map {
		rows[y] = []rune(row)
	}
	lines := []string{fmt.Sprintf("tick %d, home %v", r.Tick, r.Home)}
	for i, o := range r.Orders {
		rows[o.Tile[1]][o.Tile[0]] = '?'
		if i < mostListed {
			lines = append(lines, fmt.Sprintf("%s at %v: worker %d, blocked %q", o.Kind, o.Tile, o.Worker, o.Blocked))
		}
	}
	for i, c := range r.Creatures[:min(len(r.Creatures), mostListed)] {
		rows[c.Tile[1]][c.Tile[0]] = rune('0' + i)
		lines = append(lines, fmt.Sprintf("%d: %s (%s %d) at %v, %s, health %d, %v", i, c.Name, c.Kind, c.ID, c.Pos, c.Action, c.Health, c.Needs))
	}
	for y, row := range rows {
		lines = append(lines, fmt.Sprintf("%3d %s", y, string(row)))
	}
	return strings.Join(lines, "\n")
}
