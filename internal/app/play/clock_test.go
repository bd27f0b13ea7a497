package play

import (
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
)

func TestPausingDoesNotWaitForTheTickInProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, finish := start(t, newGame(t), Folder(t.TempDir())), make(chan struct{})
		s.SetPilot(func(*sim.Game) { <-finish })
		s.SetPaused(false)
		pass(time.Second)

		s.Faster()
		s.SetPaused(true)
		if status := s.Status(); !status.Paused || status.Speed != 2 {
			t.Errorf("in mid-tick the status is %+v", status)
		}
		close(finish)
		pass(time.Second)
		if tickOf(s) != 1 {
			t.Errorf("the game ran on to tick %d", tickOf(s))
		}
	})
}
