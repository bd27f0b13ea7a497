// Package crossing is how the steward gets through each barrier.
package crossing

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
)

// site is a barrier that has been reached, and is still to be crossed.
type site struct {
	*player.Turn
	view.Barrier
	column int // of the colony's main shaft, near which a crossing is best
}

// plans holds, for each kind of barrier, what gives the orders that its crossing still lacks.
var plans = map[string]func(site){
	"aquifer":     crossAquifer,
	"gulf":        crossGulf,
	"shale_field": crossShaleField,
	"trial":       crossTrial,
	"glacier":     crossGlacier,
	"magma_sill":  crossMagmaSill,
}

// Attempt works on the barrier that the colony has come to, if there is one.
func Attempt(t *player.Turn, column int) {
	for _, barrier := range t.Game.View().Barriers() {
		if plan := plans[barrier.Kind]; plan != nil && !barrier.Crossed {
			plan(site{Turn: t, Barrier: barrier, column: column})
			return
		}
	}
}
