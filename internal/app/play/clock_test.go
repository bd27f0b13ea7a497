package play

import (
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
)

func TestPausingDoesNotWaitForTheTickInProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := start(t, newGame(t), Folder(t.TempDir()))
		finish := make(chan struct{})
		s.SetPilot(func(*sim.Game) { <-finish })
		s.SetPaused(false)
		advanceTime(time.Second)

		s.Faster()
		s.SetPaused(true)
		if status := s.Status(); !status.Paused || status.Speed != 2 {
			t.Errorf("in mid-tick the status is %+v", status)
		}
		close(finish)
		advanceTime(time.Second)
		if tickOf(s) != 1 {
			t.Errorf("the game ran on to tick %d", tickOf(s))
		}
	})
}

func TestTheClockFollowsPauseAndSpeed(t *testing.T) {
	warmUpCompressor(t)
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
			{"at the fastest pace", func() { s.Faster(); s.Faster() }, 10 * maxSpeed},
			{"stepping", s.Step, 1},
			{"after a step", func() {}, 0},
		} {
			before := tickOf(s)
			step.do()
			advanceTime(time.Second)
			if ran := tickOf(s) - before; ran != step.ticks {
				t.Errorf("%s: %d ticks in a second, want %d", step.name, ran, step.ticks)
			}
		}
	})
}
