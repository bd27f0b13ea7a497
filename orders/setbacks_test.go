package orders_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestAnOrderToMoveOutlastsABriefSetbackAndEndsAloud(t *testing.T) {
	const passage = `
		XXXXXXXXXXXXXXXXXXXXXXXX
		X......................X
		XXXXXXXXXXXXXXXXXXXXXXXX`
	for _, reopens := range []bool{true, false} {
		g := testgame.Scenario(t, passage, `home = {1, 1}, creatures = { { kind = "dwarf", name = "Ada", at = {1, 1} } }`)
		g.Order("move Ada 22,1")
		g.Run(5)
		g.Order("set stone 8,1")
		g.Run(30)
		if reopens {
			g.Order("set air 8,1")
			g.Until("she arrives", 80, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] == 22 })
		}
		givesUp := func(e view.ReportedEntry) bool { return strings.Contains(e.Text, "gives up the order to move to 22,1") }
		if r := g.Wait(80); slices.ContainsFunc(r.Log, givesUp) == reopens {
			g.Failf("the way reopens: %v, and the log is %v", reopens, r.Log)
		}
	}
}

func TestADiggerWhoIsFloatedOffHerFeetDropsTheJob(t *testing.T) {
	const well = `
		XXXX
		X.XX
		X.XX
		X.XX
		X.#X
		XXXX`
	g := testgame.Scenario(t, well, `home = {1, 4}, creatures = { { kind = "dwarf", name = "Ada", at = {1, 4} } }`)
	g.Order("dig 2,4")
	g.Until("she begins", 30, func(r testgame.Report) bool { return r.Who("Ada").Action == "dig" })
	g.Run(3)
	g.Order("fill water 1,4 8")
	if g.Wait(300).Who("Ada").Action == "dig" {
		g.Failf("she is digging while afloat")
	}
}
