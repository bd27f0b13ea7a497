package play

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/world"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newGame(t *testing.T) *sim.Game { return newGameWith(t, sim.Options{}) }

func newGameWith(t *testing.T, options sim.Options) *sim.Game {
	t.Helper()
	path := filepath.Join(t.TempDir(), "hall.lua")
	hall := `return { map = [[
		XXXXXX
		X...#X
		XXXXXX
	]], creatures = {{ kind = "dwarf", name = "Ada", at = {1, 1} }} }`
	if err := os.WriteFile(path, []byte(hall), 0o600); err != nil {
		t.Fatal(err)
	}
	options.Scenario = path
	game, err := sim.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func start(t *testing.T, game *sim.Game, folder Folder) *Session {
	s := Start(game, folder)
	t.Cleanup(func() { _ = s.Close() }) // some tests make it panic on purpose
	return s
}

func resume(t *testing.T, folder Folder, path string) *Session {
	t.Helper()
	game, series, err := folder.Load(path, sim.Options{})
	must(t, err)
	s := Resume(game, series)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func runTicks(s *Session, ticks int) {
	for range ticks {
		s.Step()
	}
}

func doCommand(t *testing.T, s *Session, line string) {
	t.Helper()
	parsed, err := command.Parse(line)
	must(t, err)
	_, err = s.Do(parsed)
	must(t, err)
}

// autosaveTimes runs one tick and autosaves, the given number of times.
func autosaveTimes(t *testing.T, s *Session, times int) *Session {
	t.Helper()
	for range times {
		s.Step()
		must(t, s.Autosave())
	}
	return s
}

// advanceTime moves synctest's fake clock on, and waits for the goroutines to be idle.
func advanceTime(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// warmUpCompressor starts the shared compressor, which must not be created inside a synctest bubble.
func warmUpCompressor(t *testing.T) { must(t, start(t, newGame(t), Folder(t.TempDir())).Close()) }

// newEndingGame returns a game whose dwarves all leave within 50 ticks, and a folder for its saves.
func newEndingGame(t *testing.T, options sim.Options) (*sim.Game, Folder) {
	t.Helper()
	home := t.TempDir()
	mod := filepath.Join(home, "exodus.lua")
	must(t, os.WriteFile(mod, []byte(`colony.action "rest" { rank = "survival", tree = colony.depart {} }`), 0o600))
	options.Seed = 7
	options.Size = world.Pt(48, 32)
	options.Mods = []string{mod}
	game, err := sim.New(options)
	must(t, err)
	return game, Folder(filepath.Join(home, "saves"))
}

func tickOf(s *Session) int { return Read(s, (*sim.Game).Tick) }

func hashOf(s *Session) string {
	return Read(s, func(g *sim.Game) string {
		hash, _ := g.Hash()
		return hash
	})
}

func list(t *testing.T, folder Folder) []Saved {
	t.Helper()
	found, err := folder.List()
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// savedTicks returns the tick of each save in a folder, sorted.
func savedTicks(t *testing.T, folder Folder) (ticks []int) {
	t.Helper()
	for _, save := range list(t, folder) {
		ticks = append(ticks, int(save.Describe().Tick))
	}
	slices.Sort(ticks)
	return ticks
}

func wantTicks(t *testing.T, folder Folder, want ...int) {
	t.Helper()
	if got := savedTicks(t, folder); !slices.Equal(got, want) {
		t.Fatalf("there are saves of ticks %v, want %v", got, want)
	}
}
