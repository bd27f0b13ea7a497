package sim_test

import (
	"slices"
	"testing"

	"colony/internal/sim/view"
)

func TestInspectingChangesNothingNowOrLater(t *testing.T) {
	watched := busyGame(t)
	plain := busyGame(t)
	scored := 0
	for range 100 {
		for _, c := range watched.View().Report().Creatures {
			inspection, _ := watched.View().Inspect(c.ID)
			for _, o := range inspection.Options {
				if slices.ContainsFunc(o.Considerations, func(s view.Score) bool { return s.Score != nil }) {
					scored++
				}
			}
		}
		watched.Run(1)
		plain.Run(1)
	}
	if scored == 0 || watched.Digest() != plain.Digest() {
		t.Errorf("after %d scores were seen, the hashes are %s and %s", scored, watched.Digest(), plain.Digest())
	}
}
