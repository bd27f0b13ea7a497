package life_test

import (
	"fmt"
	"testing"

	"colony/internal/tools/testgame"
)

// farthestUntil returns the farthest column that Ada gets to before something holds.
func farthestUntil(g *testgame.Game, what string, holds func(testgame.Report) bool) (column int) {
	g.Until(what, 2000, func(r testgame.Report) bool {
		column = max(column, r.Who("Ada").Tile[0])
		return holds(r)
	})
	return column
}

func TestADishIsWeighedAgainstTheWalkAndTheWork(t *testing.T) {
	for _, c := range []struct {
		dishAt  int
		working bool
		eaten   string
	}{{30, true, "meal"}, {80, true, "berries"}, {80, false, "meal"}, {140, false, "berries"}} {
		g := withNeeds(t, hall(150), dwarf("Ada", 8, "needs = { hunger = 72 }"))
		g.Order("spawn berries 9,2", fmt.Sprintf("spawn meal %d,2", c.dishAt))
		if c.working {
			g.Order("set stone 1,1 6,2", "dig 1,1 6,2")
		}
		r := g.Until("she eats", 600, func(r testgame.Report) bool { return r.Count("meal")+r.Count("berries") == 1 })
		if r.Count(c.eaten) != 0 {
			g.Failf("%+v: she ate the other", c)
		}
	}
}

func TestOneWhoBeginsToStarveGoesOnToTheMealThatSheHasClaimed(t *testing.T) {
	g := withNeeds(t, hall(80), dwarf("Ada", 3, "needs = { hunger = 82.5 }"))
	g.Order("spawn berries 2,2", "spawn meal 76,2")
	r := g.Until("she eats", 600, func(r testgame.Report) bool { return r.Count("meal")+r.Count("berries") == 1 })
	if r.Count("meal") != 0 || !logged(r, "very hungry") {
		g.Failf("she should have begun to starve on the way, and eaten the meal")
	}
}

func TestGearIsWeighedAgainstTheWalkAndTheWork(t *testing.T) {
	for _, c := range []struct {
		gear         string
		at, marks    int
		priority     int
		fetchedFirst bool
	}{
		{"pick", 45, 1, 5, true},
		{"pick", 90, 1, 5, false},
		{"pick", 90, 30, 5, true},
		{"boots", 88, 1, 5, true},
		{"boots", 88, 1, 9, false},
		{"ring", 120, 1, 5, false},
	} {
		g := testgame.Scenario(t, hall(130), creatures(dwarf("Ada", 36, "")))
		g.CheckEvery = 50
		face := fmt.Sprintf("%d,1 34,2", 35-c.marks)
		g.Order("set stone "+face, "dig "+face, fmt.Sprintf("priority %s %d", face, c.priority), fmt.Sprintf("spawn %s %d,2", c.gear, c.at))
		farthest := farthestUntil(g, "she digs", func(r testgame.Report) bool { return len(r.Orders) < 2*c.marks })
		if fetched := farthest >= c.at-1; fetched != c.fetchedFirst {
			g.Failf("%+v: she went as far as column %d first", c, farthest)
		}
		g.Until("she has it in the end", 1500, func(testgame.Report) bool { return len(describe(g, "Ada").Gear) == 1 })
	}
}
