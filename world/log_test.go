package world_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func TestTheLogMergesRepeats(t *testing.T) {
	w := testworld.Draw(".")
	for _, news := range []string{"Gold!", "Rats.", "Gold!"} {
		w.BeginTick()
		w.Logf(world.Good, pt(0, 0), "%s", news)
	}
	want := []world.Entry{
		{Tick: 2, Text: "Rats.", Tone: world.Good, Times: 1},
		{Tick: 3, Text: "Gold!", Tone: world.Good, Times: 2},
	}
	if !slices.Equal(w.Log(), want) {
		t.Errorf("got %v, want %v", w.Log(), want)
	}
}

func TestTheLogKeepsOnlyTheLatest(t *testing.T) {
	w := testworld.Draw(".")
	for i := range 500 {
		w.Logf(world.Plain, pt(0, 0), "%d", i)
	}
	if log := w.Log(); len(log) != 200 || log[0].Text != "300" || log[199].Text != "499" {
		t.Errorf("it has %d entries, from %q", len(log), log[0].Text)
	}
}
