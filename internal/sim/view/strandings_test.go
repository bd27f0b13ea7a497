package view_test

import (
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestOnlyALastingStrandingIsAnIncidentAndNotAgainSoon(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X.A....X.BCX
		XXXXXXXXXXXX`, "home = {2, 1}")
	g.Order("set air 7,1", "squad far Bor "+g.View().Colonists()[2].Name, "guard 9,1 10,1 far")
	var watcher view.IncidentWatcher
	// after sets the tile between home and two dwarves, and wants some pauses, each for both of them.
	after := func(tile string, seconds, want int) {
		t.Helper()
		g.Order("set " + tile + " 7,1")
		pauses := 0
		for range seconds * world.TicksPerSecond {
			g.Run(1)
			if incidents := watcher.Poll(g.View()); len(incidents) == 2 && incidents[0].Kind == view.Stranding {
				pauses++
			} else if len(incidents) > 0 {
				t.Errorf("the incidents are %v", incidents)
			}
		}
		if pauses != want {
			t.Errorf("%d seconds of %s, to tick %d, pause %d times, want %d", seconds, tile, g.Tick(), pauses, want)
		}
	}
	after("air", 5, 0)
	after("bedrock", 15, 0)
	after("air", 5, 0)
	after("bedrock", 60, 1)
	after("air", 40, 0)
	after("bedrock", 120, 0)
	after("bedrock", 30, 1) // it is held back, and not lost
}
