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
	left = pointOf(gold[2*lane].Tile)
	right = pointOf(gold[2*lane+1].Tile)
	if left.X > right.X {
		return right, left
	}
	return left, right
}

// In each lane, the gold on the left is just within the creature's abilities, and that on the right is not.
func TestGym(t *testing.T) {
	lanes := []struct {
		name string
		move nav.Move // that the lane tests
	}{
		{"Rise", nav.Jump}, {"Fall", nav.Drop}, {"Gap", nav.Jump}, {"Sprint", nav.Sprint},
		{"RunUp", nav.Sprint}, {"Hook", nav.Grapple}, {"Ladder", nav.Climb}, {"Rope", nav.Rope},
		{"Platform", nav.Jump}, {"Portal", nav.Portal}, {"Lift", nav.Lift}, {"Ferry", nav.Lift},
		{"Mule", nav.Jump}, {"Troll", nav.Walk}, {"Goblin", nav.Walk}, {"Bat", nav.Fly},
	}
	// Creatures that take no orders are sent to the gold by their idle action.
	seekGold := testgame.Write(t, "seek_gold.lua", `
		colony.action "idle" {
			sensor = colony.nearest_item { tag = "gold_ore", as = "gold" },
			tree = colony.sequence { colony.move_to { to = "gold" }, colony.wait { ticks = 1000 } },
		}`)
	g := testgame.New(t, sim.Options{Scenario: "gym", Mods: []string{seekGold}})
	start := g.Wait(0)
	if len(start.Creatures) != len(lanes) {
		t.Fatalf("the gym has %d lanes, and the test knows %d", len(start.Creatures), len(lanes))
	}
	onTheWay := map[string]view.Pair{}
	for i, lane := range lanes {
		id := start.Who(lane.name).ID
		reachable, unreachable := goldOf(start, i)
		route, _ := g.View().Route(id, reachable)
		if route == nil || !slices.Contains(route.Moves, string(lane.move)) {
			t.Errorf("%s: the route to the left is %+v; want one with a %s", lane.name, route, lane.move)
		}
		if route, _ := g.View().Route(id, unreachable); route != nil {
			t.Errorf("%s: there is a route to the right: %+v", lane.name, route)
		}
		_ = g.Try("move %s %v", lane.name, reachable) // refused for those that take no orders
		onTheWay[lane.name] = view.PairOf(reachable)
	}
	g.Until("everyone has reached the gold unhurt", 300, func(r testgame.Report) bool {
		for _, c := range r.Creatures {
			if c.Tile == onTheWay[c.Name] && c.Health == 100 {
				delete(onTheWay, c.Name)
			}
		}
		return len(onTheWay) == 0
	})
}

func TestThreeDwarvesTakeThreeWays(t *testing.T) {
	g := testgame.New(t, sim.Options{Scenario: "three_ways"})
	for name, want := range map[string]nav.Move{"Plain": nav.Climb, "Agile": nav.Sprint, "Hook": nav.Grapple} {
		route, _ := g.View().Route(g.Wait(0).Who(name).ID, world.Pt(25, 3))
		if !slices.Contains(route.Moves, string(want)) {
			t.Errorf("%s goes by %v; want a %s", name, route.Moves, want)
		}
	}
	rowAtMiddle := map[string]int{}
	arrived := map[string]bool{}
	g.Until("all three are at the gold", 300, func(r testgame.Report) bool {
		for _, c := range r.Creatures {
			arrived[c.Name] = arrived[c.Name] || c.Tile == (view.Pair{25, 3})
			if !arrived[c.Name] && c.Tile[0] >= 17 && c.Tile[0] <= 19 {
				rowAtMiddle[c.Name] = c.Tile[1]
			}
		}
		return arrived["Plain"] && arrived["Agile"] && arrived["Hook"]
	})
	if rowAtMiddle["Plain"] != 13 || rowAtMiddle["Agile"] != 8 || rowAtMiddle["Hook"] != 3 {
		t.Errorf("they passed the middle at the rows %v; want the tunnel, the hall and the top", rowAtMiddle)
	}
}
