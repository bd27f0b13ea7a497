package play

import (
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/sim"
)

func TestAPanicLeavesACrashFileAndTheLastGoodSnapshot(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	s := start(t, newGame(t), folder)
	runTicks(s, rewindPointTicks+5)
	doCommand(t, s, "dig 4,1")
	_ = s.change(func() {
		s.game.Step()
		panic("half a tick")
	})

	s.SetPaused(false)
	s.Step()
	saveErr := s.Save("later")
	if !s.Status().Paused || tickOf(s) != rewindPointTicks+6 || saveErr == nil {
		t.Errorf("the game went on: tick %d, %+v", tickOf(s), s.Status())
	}
	closeErr := s.Close()
	wantTicks(t, folder, rewindPointTicks)
	files, _ := filepath.Glob(filepath.Join(folder.CrashFolder(), "*"))
	if len(files) != 1 || closeErr == nil || !strings.Contains(closeErr.Error(), files[0]) {
		t.Fatalf("the crash files are %v, and the player is told: %v", files, closeErr)
	}
	replay, game, err := sim.OpenReplay(files[0], sim.Options{})
	must(t, err)
	ticks, commands, err := replay.Verify(game)
	if replay.Crash != "half a tick" || ticks != 6 || commands != 1 {
		t.Errorf("%q replays %d ticks and %d commands: %v", replay.Crash, ticks, commands, err)
	}
}
