package play

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
)

func newGame(t *testing.T) *sim.Game { return newHall(t, sim.Options{}) }

func newHall(t *testing.T, options sim.Options) *sim.Game {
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
	t.Cleanup(func() { _ = s.Close() }) // some tests have broken it on purpose
	return s
}

func tickOf(s *Session) int { return Read(s, (*sim.Game).Tick) }

// pass lets time go by on synctest's clock, which does not wait for it.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestTheClockFollowsPauseAndSpeed(t *testing.T) {
	must(t, start(t, newGame(t), Folder(t.TempDir())).Close()) // sets up the shared compressor outside the bubble
	synctest.Test(t, func(t *testing.T) {
		s := start(t, newGame(t), Folder(t.TempDir()))
		for _, step := range []struct {
			name  string
			do    func()
			ticks int
		}{
			{"at the start", func() {}, 0},
			{"running", func() { s.SetPaused(false) }, 10},
			{"slower than the slowest", s.Slower, 10},
			{"faster twice", func() { s.Faster(); s.Faster() }, 40},
			{"faster than the fastest", func() { s.Faster(); s.Faster(); s.Faster() }, 10 * topSpeed},
			{"stepping", s.Step, 1},
			{"after a step", func() {}, 0},
		} {
			before := tickOf(s)
			step.do()
			pass(time.Second)
			if ran := tickOf(s) - before; ran != step.ticks {
				t.Errorf("%s: %d ticks in a second, want %d", step.name, ran, step.ticks)
			}
		}
	})
}

func TestACommandIsAppliedAndAnnounced(t *testing.T) {
	s := start(t, newGame(t), Folder(t.TempDir()))
	command, err := sim.Parse("dig 4,1")
	if err != nil {
		t.Fatal(err)
	}
	if applied, err := s.Do(command); applied != 1 || err != nil {
		t.Fatalf("Do = %d, %v", applied, err)
	}
	select {
	case <-s.Changed():
	default:
		t.Error("no change was signalled")
	}
}
