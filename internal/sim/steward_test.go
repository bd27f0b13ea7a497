package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/steward"
)

// This test of the steward is here because only this package can open a run's sandbox.
func TestTheStewardPlaysOnAfterAWin(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "quiet", strings.NewReplacer("hold = 3000", "hold = 200", "first = 30,", "first = 900,").Replace(briefSiege("imp", 100)))
	orderForgefire(g, home, supply{"coal", 2})
	g.Until("it is lit", 500, hasLogged("burns again"))
	forge := home.Shift(4, 0)
	guardedAfter := func(ticks int) bool {
		for range ticks {
			steward.GiveOrders(g)
			g.Run(1)
		}
		scene := g.View().Scene(forge.Around(1))
		return scene.At(forge).Guarded
	}
	inSiege := guardedAfter(100)
	afterIt := guardedAfter(200)
	g.Order(fmt.Sprintf("cancel %v", g.View().Overview().Bounds))
	guardedAfter(150)
	if r := g.Wait(0); r.Outcome != "won" || !inSiege || afterIt || len(r.Orders) == 0 {
		g.Failf("the run is %s, with %d orders; guarded in the siege: %v; after it: %v", r.Outcome, len(r.Orders), inSiege, afterIt)
	}
}
