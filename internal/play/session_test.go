package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
)

func newGame(t *testing.T) *sim.Game {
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
	game, err := sim.New(sim.Options{Scenario: path})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func start(t *testing.T, game *sim.Game, folder Folder) *Session {
	s := Start(game, folder)
	t.Cleanup(s.stop)
	return s
}

func tickOf(s *Session) int { return Read(s, (*sim.Game).Tick) }

// pass lets time go by on synctest's clock, which does not wait for it.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestTheClockFollowsPauseAndSpeed(t *testing.T) {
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
			{"faster than the fastest", func() { s.Faster(); s.Faster(); s.Faster() }, 10 * TopSpeed},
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

func TestABrokenGameStopsAndIsNeverSaved(t *testing.T) {
	folder := Folder(t.TempDir())
	s := start(t, newGame(t), folder)
	s.Step()
	if err := s.Autosave(); err != nil {
		t.Fatal(err)
	}
	fault := s.change(func() {
		s.game.Step()
		panic("half a tick")
	})
	if fault == nil || !strings.Contains(fault.Error(), "half a tick") {
		t.Fatalf("the fault is %v", fault)
	}

	s.SetPaused(false)
	s.Step()
	if !s.Status().Paused || tickOf(s) != 2 {
		t.Errorf("the game went on: tick %d, %+v", tickOf(s), s.Status())
	}
	if s.Save("later") == nil || s.Close() == nil {
		t.Error("a broken game was saved")
	}
	if found := list(t, folder); len(found) != 1 || found[0].Tick != 1 {
		t.Errorf("the folder holds %+v, want the autosave of tick 1", found)
	}
}
