package main

import (
	"slices"
	"testing"

	"colony/internal/sim"
)

// Otherwise the title screen would open, and the rank would be ignored.
func TestARankAloneNamesAGame(t *testing.T) {
	for start, want := range map[string]string{"": "--rank", "delvers": "--start"} {
		flags := gameFlags{options: sim.Options{Start: start, Rank: 3}}
		if got := flags.sources(); !slices.Equal(got, []string{want}) {
			t.Errorf("with the start %q: got %q, want %q", start, got, want)
		}
	}
}
