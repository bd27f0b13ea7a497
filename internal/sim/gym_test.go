package sim_test

import (
	"slices"
	"testing"

	"colony/ai/nav"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// goldOf returns the gold at the two ends of the gym's nth lane.
func goldOf(r testgame.Report, lane int) (left, right world.Point) {
	gold := slices.DeleteFunc(slices.Clone(r.Items), func(item view.ReportedItem) bool { return item.Kind != "gold_ore" })
	left = world.Pt(gold[2*lane].Tile[0], gold[2*lane].Tile[1])
	right = world.Pt(gold[2*lane+1].Tile[0], gold[2*lane+1].Tile[1])
	if left.X > right.X {
		return right, left
	}
	return left, right
}

func TestGym(t *testing.T) {
	lanes := []struct {
		name string
		move nav.Move // that the lane is there to try
	}{
		{"Rise", nav.Jump}, {"Fall", nav.Drop}, {"Gap", nav.Jump}, {"Sprint", nav.Sprint},
		{"RunUp", nav.Sprint}, {"Hook", nav.Grapple}, {"Ladder", nav.Climb}, {"Rope", nav.Rope},
		{"Platform", nav.Jump}, {"Portal", nav.Portal}, {"Lift", nav.Lift}, {"Ferry", nav.Lift},
		{"Mule", nav.Jump}, {"Troll", nav.Walk}, {"Goblin", nav.Walk}, {"Bat", nav.Fly},
	}
	// Creatures that take no orders are made to want the gold.
	greed := testgame.Write(t, "greed.lua", `
		colony.action "idle" {
			sensor = colony.nearest_item { tag = "gold_ore", as = "gold" },
			tree = colony.sequence { colony.move_to { to = "gold" }, colony.wait { ticks = 1000 } },
		}`)
	g := testgame.New(t, sim.Options{Scenario: "gym", Mods: []string{greed}})
	start := g.Wait(0)
	if len(start.Creatures) != len(lanes) {
		t.Fatalf("the gym has %d lanes, and the test knows %d", len(start.Creatures), len(lanes))
	}
	waiting := map[string]view.Pair{}
	for i, lane := range lanes {
		id := start.Who(lane.name).ID
		easy, hard := goldOf(start, i)
		if route, _ := g.View().Route(id, easy); route == nil || !slices.Contains(route.Moves, string(lane.move)) {
			t.Errorf("%s: the route to the left is %+v; want one with a %s", lane.name, route, lane.move)
		}
		if route, _ := g.View().Route(id, hard); route != nil {
			t.Errorf("%s: there is a route to the right: %+v", lane.name, route)
		}
		_ = g.Try("move %s %v", lane.name, easy) // refused for those that greed moves
		waiting[lane.name] = view.Pair{easy.X, easy.Y}
	}
	g.Until("everyone has reached the gold unhurt", 300, func(r testgame.Report) bool {
		for _, c := range r.Creatures {
			if c.Tile == waiting[c.Name] && c.Health == 100 {
				delete(waiting, c.Name)
			}
		}
		return len(waiting) == 0
	})
}

func TestThreeDwarvesTakeThreeWays(t *testing.T) {
	g := testgame.New(t, sim.Options{Scenario: "three_ways"})
	level := map[string]int{}
	arrived := map[string]bool{}
	for name, want := range map[string]nav.Move{"Plain": nav.Climb, "Agile": nav.Sprint, "Hook": nav.Grapple} {
		route, _ := g.View().Route(g.Wait(0).Who(name).ID, world.Pt(25, 3))
		if !slices.Contains(route.Moves, string(want)) {
			t.Errorf("%s goes by %v; want a %s", name, route.Moves, want)
		}
	}
	g.Until("all three are at the gold", 300, func(r testgame.Report) bool {
		for _, c := range r.Creatures {
			arrived[c.Name] = arrived[c.Name] || c.Tile == (view.Pair{25, 3})
			if !arrived[c.Name] && c.Tile[0] >= 17 && c.Tile[0] <= 19 {
				level[c.Name] = c.Tile[1]
			}
		}
		return arrived["Plain"] && arrived["Agile"] && arrived["Hook"]
	})
	if level["Plain"] != 13 || level["Agile"] != 8 || level["Hook"] != 3 {
		t.Errorf("they passed the middle at the levels %v; want the tunnel, the hall and the top", level)
	}
}
