package planfile_test

import (
	"os"
	"regexp"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// documented saves the plan under a heading of the page on machines, and returns its path.
func documented(t *testing.T, heading string) string {
	page, err := os.ReadFile("../../../docs/machines.md")
	must(t, err)
	found := regexp.MustCompile("(?s)### " + heading + ".*?```text(.*?)```").FindSubmatch(page)
	if found == nil {
		t.Fatalf("there is no plan under %q", heading)
	}
	return testgame.Write(t, "build.plan", string(found[1]))
}

func TestTheWidePitDropsAWholeRaid(t *testing.T) {
	g := site(t)
	build(t, g, "9,2 "+documented(t, "A wide pit"))
	g.Order("alarm on")
	g.Run(200)
	g.Order("spawn goblin 13,2", "spawn goblin 14,2", "spawn goblin 15,2")
	g.Until("all three fall to their deaths", 300, func(r testgame.Report) bool { return r.Stats.Kills.Gravity == 3 })
}

func TestTheRollingStoneIsLoadedAndKillsAFoe(t *testing.T) {
	g := site(t)
	build(t, g, "6,2 "+documented(t, "A rolling stone"))
	g.Order("spawn round_stone 1,2")
	g.Until("the chock is loaded", 300, func(r testgame.Report) bool { return r.Count("round_stone", world.Pt(6, 2).Around(0)) == 1 })
	g.Order("alarm on")
	g.Run(100)
	g.Order("spawn goblin 17,6")
	g.Until("the goblin is crushed", 30, func(r testgame.Report) bool { return r.Stats.Kills.Gravity == 1 })
}

func TestTheBasinFillsToItsFloatAndNoHigher(t *testing.T) {
	g := site(t)
	g.Order("set ladder 16,3")
	build(t, g, "12,4 "+documented(t, "A basin"))
	g.Order("alarm on")
	g.Run(200)
	g.Order("set water 2,4 11,4", "set water 2,5 10,8")
	level := func(y int) int { return g.World().Fill(world.Pt(13, y)).Level }
	for range 2 {
		g.Run(600)
		if level(7) != world.FullLevel || level(5) != 0 {
			g.Failf("the basin has %d eighths at the bottom, and %d over the float", level(7), level(5))
		}
		g.Order("set air 13,7 14,7")
	}
}
