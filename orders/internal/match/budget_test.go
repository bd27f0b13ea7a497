package match_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/orders/internal/match"
)

// longHall is a floor with rock over it, and some dwarves at its left end.
func longHall(t *testing.T, dwarves int) *testgame.Game {
	const length = 1200
	row := func(letter string) string { return strings.Repeat(letter, length) + "\n" }
	g := testgame.Scenario(t, row("X")+row("#")+row(".")+row("X"), "home = {0, 2}")
	g.CheckEvery = 10
	g.Order(fmt.Sprint("spawn dwarf 0,2 ", dwarves))
	return g
}

func digging(r testgame.Report) (count int) {
	for _, creature := range r.Creatures {
		if creature.Action == "dig" {
			count++
		}
	}
	return count
}

func TestACrowdIsPutToWorkWithinTwoSeconds(t *testing.T) {
	const dwarves = 100
	for _, c := range []struct {
		name        string
		from, marks int
	}{{"plenty close by", 1, 150}, {"plenty far off", 1000, 150}, {"few far off", 1000, 60}} {
		t.Run(c.name, func(t *testing.T) {
			g := longHall(t, dwarves)
			g.Order(fmt.Sprintf("dig %d,1 %d,1", c.from, c.from+c.marks-1))
			want := min(dwarves, c.marks)
			if first := digging(g.Wait(1)); first == 0 || first == want {
				t.Errorf("%d were put to work in one tick, which should have had room for only some", first)
			}
			if got := digging(g.Wait(19)); got != want {
				t.Errorf("%d are at work, not %d", got, want)
			}
		})
	}
}

func TestNoBudgetBindsInAColonyOfTheUsualSize(t *testing.T) {
	const dwarves = 15
	for _, marks := range []int{dwarves - 2, 150} {
		g := longHall(t, dwarves)
		g.Order(fmt.Sprintf("dig 1000,1 %d,1", 1000+marks-1))
		if got, want := digging(g.Wait(1)), min(dwarves, marks); got != want {
			t.Errorf("of %d far marks, %d were taken in the first tick, not %d", marks, got, want)
		}
	}
}

func TestWorkersTakeTurnsAtSearchesThatFindNothing(t *testing.T) {
	match.UseTinyBudget(t)
	g := longHall(t, 3)
	g.Order("build ladder 1100,2 1150,2", "priority 1100,2 1150,2 9", "dig 20,1 60,1")
	// Each would do other work, so none can learn from another's search that there is no wood.
	colonists := g.View().Colonists()
	g.Order(fmt.Sprintf("work %d haul off", colonists[0].ID), fmt.Sprintf("work %d craft off", colonists[1].ID))
	if first := digging(g.Wait(1)); first != 1 {
		t.Errorf("%d were put to work in a round that has room for one long search", first)
	}
	if got := digging(g.Wait(25)); got != 3 {
		t.Errorf("%d are at work after three rounds, not all", got)
	}
}

func TestACrowdDoesNotLeaveUrgentWorkFarOffForLesserWorkNearBy(t *testing.T) {
	const urgent = 60
	g := longHall(t, 100)
	g.Order("dig 1,1 150,1", "dig 1000,1 1059,1", "priority 1000,1 1059,1 9")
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

// Ada and Bor stand on a ledge that only a grapple reaches. Their halves of it get two
// regions while a wall parts them, and keep both once it has gone, but a game that has
// just been loaded gives them one. Ada finds no work, and Cam then spends the budget.
// If Bor were spared his search by region, he would be postponed in only one of the games.
func TestTheHistoryOfRegionsChangesNoResultWhenTheBudgetIsSpent(t *testing.T) {
	match.UseTinyBudget(t)
	const ledge = `
		XXXXXXXXXXXXXXXXXXXXXXXX
		X...............#......X
		X...............#......X
		X..........XXXXXXXXXXXXX
		X..........XXXXXXXXXXXXX
		X..........XXXXXXXXXXX#X
		X..........XXXXXXXXXXXXX
		X######XXXXXXXXXXXXXXXXX
		XXXXXXXXXXXXXXXXXXXXXXXX`
	const dwarves = `home = {8, 6}, creatures = {
		{ kind = "dwarf", name = "Dun", at = {8, 6}, gear = {"grapple"} },
		{ kind = "dwarf", name = "Ada", at = {14, 2}, gear = {"grapple"} },
		{ kind = "dwarf", name = "Cam", at = {10, 6} },
		{ kind = "dwarf", name = "Bor", at = {19, 2}, gear = {"grapple"} },
	}`
	commands := map[int][]string{
		0: {"work all dig off", "work Cam dig on", "dig 22,5"},
		1: {"set air 16,1 16,2", "dig 1,7 6,7"},
	}
	straight := testgame.Scenario(t, ledge, dwarves)
	twin := testgame.Scenario(t, ledge, dwarves)
	for tick := range 60 {
		for _, g := range []*testgame.Game{straight, twin} {
			g.Order(commands[tick]...)
			g.Step()
		}
		twin = twin.ReloadedEvery(testgame.Size(3, 1))
		if straight.Digest() != twin.Digest() {
			t.Fatalf("the twins differ at tick %d", straight.Tick())
		}
	}
	if straight.Wait(0).Count("stone") == 0 {
		t.Error("nothing was dug, so the budget was never spent")
	}
}
