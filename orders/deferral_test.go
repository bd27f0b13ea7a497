package orders_test

import (
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/saves"
)

// ladderPit has a block of ladders to remove, of which only the farthest can go at any time.
func ladderPit(t *testing.T) *testgame.Game {
	const side = 20
	ladders := "######" + strings.Repeat("H", side) + "##\n"
	picture := strings.Repeat(strings.Repeat(".", side+8)+"\n", 3) + strings.Repeat(ladders, side) + strings.Repeat("#", side+8)
	g := testgame.Scenario(t, picture, "home = {1, 2}")
	g.Order("spawn dwarf 2,2 3", "remove 6,3 25,22")
	return g
}

func deferred(t *testing.T, g *testgame.Game) int {
	file, err := g.File()
	if err != nil {
		t.Fatal(err)
	}
	saved, err := saves.Unpack[record.Orders](file.Sections, "orders")
	if err != nil {
		t.Fatal(err)
	}
	return len(saved.Deferrals)
}

func TestMuchBlockedWorkIsJudgedOverSeveralTicksAndStillGetsDone(t *testing.T) {
	g := ladderPit(t)
	g.Run(1)
	first := deferred(t, g)
	g.Run(5)
	if later := deferred(t, g); first == 0 || first > 200 || later <= first {
		t.Errorf("%d of 400 marks are deferred after one tick, and %d after six", first, later)
	}
	r := g.Until("thirty are removed", 1500, func(r testgame.Report) bool { return len(r.Orders) <= 370 })
	if r.Stranded() != "" {
		g.Failf("%s is stranded", r.Stranded())
	}
}

func TestANewOrderBringsDeferredMarksBack(t *testing.T) {
	g := ladderPit(t)
	g.Run(5)
	g.Order("remove 6,3 force")
	if deferred(t, g) > 0 {
		t.Errorf("%d marks are still deferred", deferred(t, g))
	}
}

func TestDeferralsAreSaved(t *testing.T) {
	g := ladderPit(t)
	twin := g
	for _, ticks := range []int{1, 1, 3, 50, 100} {
		g.Run(ticks)
		if twin != g {
			twin.Run(ticks)
		}
		if g.Digest() != twin.Digest() {
			t.Fatalf("the twins differ at tick %d", g.Tick())
		}
		twin = twin.Reloaded()
	}
}

func TestAPreviewJudgesOnlySomeOfMuchBlockedWorkAndAReportJudgesAll(t *testing.T) {
	g := ladderPit(t)
	order, err := command.Parse("remove 6,3 25,22")
	if err != nil {
		t.Fatal(err)
	}
	reported := 0
	for _, o := range g.View().Report().Orders {
		if o.Blocked != "" {
			reported++
		}
	}
	g.Order("undo")
	previewed := 0
	for _, tile := range g.Preview(order).Tiles {
		if tile.Blocked != "" {
			previewed++
		}
	}
	if reported < 390 || previewed == 0 || previewed > 300 {
		t.Errorf("of 400 marks, the report has %d blocked and the preview %d", reported, previewed)
	}
}
