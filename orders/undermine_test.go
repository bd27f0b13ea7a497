package orders_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

func TestWhatIsDugUnderLeavesItsYield(t *testing.T) {
	for _, c := range []struct {
		letter, item string
		count        int
	}{{"T", "wood", 4}, {"M", "mushroom", 2}, {"U", "gem", 1}, {"t", "wood", 0}} {
		g := testgame.Scenario(t, `
			XXXXXXXX
			X......X
			X.A..`+c.letter+`.X
			X%%%%%%X
			XXXXXXXX`, "")
		g.Order("work Ada harvest off", "dig 5,3")
		if r := g.Wait(100); r.At(5, 2) != "." || r.Count(c.item) != c.count {
			g.Failf("%s left %d %s, not %d", c.letter, r.Count(c.item), c.item, c.count)
		}
	}
}

func TestWhatIsBuiltAndDugUnderLeavesItsMaterials(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXX
		X.A....X
		X%%%%%%X
		XXXXXXXX`, "", `colony.tile "fence" { needs_floor = true, build = { work = 5, cost = { plank = 3 } } }`)
	g.Order("set fence 5,1", "dig 5,2")
	if r := g.Finish(100); r.Count("plank") != 3 {
		g.Failf("want the three planks")
	}
}
