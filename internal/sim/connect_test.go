package sim_test

import (
	"colony/internal/sim/view"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

var connectSeeds = flag.Int("connect.seeds", 3, "how many worlds TestAWayIntoTheUnseen digs through")

// The first plan takes all that is unseen for rock, and then meets caves, lakes,
// gravel and vaults.
func TestAWayIntoTheUnseenIsMadeOrGivenUpAloud(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*connectSeeds) {
		t.Run(strconv.Itoa(int(seed+1)), func(t *testing.T) {
			t.Parallel()
			g := testgame.New(t, sim.Options{Seed: seed + 1, Size: world.Pt(128, 96), Difficulty: "peaceful"})
			g.OpenSandbox()
			g.CheckEvery = 2000
			for _, kind := range []string{"wood", "meal", "ale"} {
				g.Order(fmt.Sprintf("spawn %s %v 300", kind, g.View().Overview().Home))
			}
			dice := world.NewDice(seed+1, "c")
			goal := world.Pt(dice.Between(10, 118), dice.Between(62, 88))
			g.Order(fmt.Sprintf("connect %v", goal))
			r, givenUp := g.Wait(0), false
			for len(r.Orders) > 0 && r.Tick < 60_000 {
				r = g.Wait(1000)
				givenUp = slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, "connect is given up") })
			}
			if route, _ := g.View().Route(g.View().Colonists()[0].ID, goal); len(r.Orders) > 0 || r.Stranded() != "" || route == nil && !givenUp {
				g.Failf("the way to %v has stalled, or has stranded somebody", goal)
			}
			t.Logf("given up: %t, with %q at the goal and %q over it", givenUp, r.At(goal.X, goal.Y), r.At(goal.X, goal.Y-1))
		})
	}
}
