package play

import (
	"testing"

	"colony/internal/sim/command"
)

func TestACommandIsAppliedAndSignalled(t *testing.T) {
	s := start(t, newGame(t), Folder(t.TempDir()))
	parsed, err := command.Parse("dig 4,1")
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := s.Do(parsed)
	if outcome.Tiles != 1 || err != nil {
		t.Fatalf("Do = %+v, %v", outcome, err)
	}
	select {
	case <-s.Changed():
	default:
		t.Error("no change was signalled")
	}
}
