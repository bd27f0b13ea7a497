package orders_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

func TestKeepingWoodFellsOnlyTheNearestTreesThatItTakes(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXX
		X..............X
		XA..T.T.T.T..T.X
		XXXXXXXXXXXXXXXX`, "")
	g.Order("forbid 13,2", "keep wood 7")
	g.Run(60)
	g = g.Reloaded()
	if r := g.Wait(400); r.Count("wood") != 8 || r.Map[2] != "X...t.t.T.T..T.X" {
		g.Failf("there is %d wood", r.Count("wood"))
	}
	g.Order("keep wood 100")
	if r := g.Wait(600); r.Count("wood") != 16 || r.Standing[0].Why != "No plant that gives wood is ready, and in reach." {
		g.Failf("there is %d wood, and the order is %+v", r.Count("wood"), r.Standing)
	}
	for line, want := range map[string]string{"craft wood 3": "a keep order has it harvested", "keep stone 3": "no workshop makes stone"} {
		if err := g.Try("%s", line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
