package play

import (
	"strings"
	"testing"

	"colony/internal/sim"
)

func TestTheEndOfARunPausesAndIsWrittenOnce(t *testing.T) {
	s := Start(newEndingGame(t, sim.Options{}))
	s.SetPaused(false)
	for !Read(s, func(g *sim.Game) bool { return g.View().Over() }) {
		<-s.Changed()
		if tickOf(s) > 50 {
			t.Fatal("the dwarves have not left")
		}
	}
	if !s.Status().Paused {
		t.Error("the clock is still running")
	}
	must(t, s.Save("the end"))
	s.Step()
	must(t, s.Close())
	runs, err := s.series.folder.PastRuns()
	if err != nil || len(runs) != 1 || !strings.HasSuffix(runs[0].Lines[0], "lost on day 1 (normal, seed 7)") {
		t.Errorf("the past runs are %v, %v", runs, err)
	}
}
