package orders_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

func TestACrowdIsPutToWorkWithinTwoSeconds(t *testing.T) {
	const dwarves, length = 100, 1200
	for _, c := range []struct {
		name        string
		from, marks int
	}{{"plenty close by", 1, 150}, {"plenty far off", 1000, 150}, {"few far off", 1000, 60}} {
		t.Run(c.name, func(t *testing.T) {
			row := func(letter string) string { return strings.Repeat(letter, length) + "\n" }
			g := testgame.Scenario(t, row("X")+row("#")+row(".")+row("X"), "home = {0, 2}")
			g.CheckEvery = 10
			g.Order(fmt.Sprint("spawn dwarf 0,2 ", dwarves), fmt.Sprintf("dig %d,1 %d,1", c.from, c.from+c.marks-1))
			atWork := func(r testgame.Report) (count int) {
				for _, creature := range r.Creatures {
					if creature.Action == "dig" {
						count++
					}
				}
				return count
			}
			want := min(dwarves, c.marks)
			if first := atWork(g.Wait(1)); first == 0 || first == want {
				t.Errorf("%d were put to work in one tick, which should have had room for only some", first)
			}
			if got := atWork(g.Wait(19)); got != want {
				t.Errorf("%d are at work, not %d", got, want)
			}
		})
	}
}

func TestACrowdDoesNotLeaveUrgentWorkFarOffForLesserWorkNearBy(t *testing.T) {
	const length, urgent = 1200, 60
	row := func(letter string) string { return strings.Repeat(letter, length) + "\n" }
	g := testgame.Scenario(t, row("X")+row("#")+row(".")+row("X"), "home = {0, 2}")
	g.CheckEvery = 10
	g.Order("spawn dwarf 0,2 100", "dig 1,1 150,1", "dig 1000,1 1059,1", "priority 1000,1 1059,1 9")
	worked := 0
	for _, order := range g.Wait(20).Orders {
		if order.Priority == 9 && order.Worker != 0 {
			worked++
		}
	}
	if worked != urgent {
		t.Errorf("%d of the %d urgent jobs have a worker", worked, urgent)
	}
}
