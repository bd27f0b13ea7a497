package play

import (
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/sim"
)

func TestABrokenGameLeavesACrashFileAndItsLastGoodMoment(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	s := start(t, newGame(t), folder)
	run(s, momentTicks+5)
	order(t, s, "dig 4,1")
	_ = s.change(func() {
		s.game.Step()
		panic("half a tick")
	})

	s.SetPaused(false)
	s.Step()
	if !s.Status().Paused || tickOf(s) != momentTicks+6 || s.Save("later") == nil {
		t.Errorf("the game went on: tick %d, %+v", tickOf(s), s.Status())
	}
	told := s.Close()
	wantTicks(t, folder, momentTicks)
	files, _ := filepath.Glob(filepath.Join(folder.Crashes(), "*"))
	if len(files) != 1 || told == nil || !strings.Contains(told.Error(), files[0]) {
		t.Fatalf("the crash files are %v, and the player is told: %v", files, told)
	}
	replay, game, err := sim.OpenReplay(files[0], sim.Options{})
	must(t, err)
	if ticks, commands, err := replay.Verify(game); replay.Crash != "half a tick" || ticks != 6 || commands != 1 {
		t.Errorf("%q replays %d ticks and %d commands: %v", replay.Crash, ticks, commands, err)
	}
}
