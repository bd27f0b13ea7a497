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
	applied, err := s.Do(parsed)
	if applied != 1 || err != nil {
		t.Fatalf("Do = %d, %v", applied, err)
	}
	select {
	case <-s.Changed():
	default:
		t.Error("no change was signalled")
	}
}
