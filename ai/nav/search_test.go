package nav_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
)

// plainCosts is Bellman and Ford's search, which is too simple to be wrong.
func plainCosts(view nav.View, from world.Point) map[world.Point]nav.Cost {
	costs := map[world.Point]nav.Cost{from: 0}
	for todo := []world.Point{from}; len(todo) > 0; todo = todo[1:] {
		for step, cost := range view.Steps(todo[0]) {
			if best, known := costs[step.To]; !known || costs[step.From]+cost < best {
				costs[step.To] = costs[step.From] + cost
				todo = append(todo, step.To)
			}
		}
	}
	return costs
}

// totalCost returns the sum of a route's steps, or -1 if they do not join two tiles.
func totalCost(view nav.View, steps []nav.Step, from, to world.Point) (total nav.Cost) {
	for _, planned := range steps {
		step, cost, offered := view.Current(planned)
		if !offered || step != planned || step.From != from {
			return -1
		}
		from = step.To
		total = total + cost
	}
	if from != to {
		return -1
	}
	return total
}

func TestSearchesAgreeWithAPlainSearchOfAllPairs(t *testing.T) {
	testworld.EachSeed(t, 6, func(t *testing.T, dice *world.Dice) {
		g := testworld.Random(dice)
		profile := testworld.RandomProfile(dice)
		view := g.Graph.For(profile)
		tiles := testworld.RestingTiles(g.World, view)
		for _, from := range tiles {
			if profile.Fly && !dice.Chance(5) {
				continue // a flier rests everywhere
			}
			want := plainCosts(view, from)
			if got := maps.Collect(view.Explore(from)); !maps.Equal(got, want) {
				t.Fatalf("from A, Explore gives\n%v, not\n%v%s", got, want, testworld.Picture(g.World, from))
			}
			for _, to := range tiles {
				if _, reachable := want[to]; view.Reaches(from, to) != reachable {
					t.Fatalf("Reaches from A to B is not %v\n%+v%s",
						reachable, profile, testworld.Picture(g.World, from, to))
				}
			}
			to := testworld.Pick(dice, tiles...)
			steps, cost, found := view.Route(from, to, nil)
			least, reachable := want[to]
			if found != reachable || found && (cost != least || totalCost(view, steps, from, to) != least) {
				t.Fatalf("the route from A to B costs %d, not %d\n%+v%s",
					cost, least, profile, testworld.Picture(g.World, from, to))
			}
		}
	})
}

func TestExploreStartsFromTheNearestOfSeveralTilesAndBreaksTiesOnPosition(t *testing.T) {
	view := testworld.New(testworld.Hall(6, 1)).Graph.For(testworld.Dwarf())
	var order []string
	for p, cost := range view.Explore(pt(5, 0), pt(0, 0), pt(0, 0), pt(-1, 0)) {
		order = append(order, fmt.Sprint(p.X, ":", cost))
	}
	if want := []string{"0:0", "5:0", "1:250", "4:250", "2:500", "3:500"}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
}

func TestASearchMayStartAnother(t *testing.T) {
	view := testworld.New(testworld.Hall(40, 1)).Graph.For(testworld.Dwarf())
	visited := 0
	for p, there := range view.Explore(pt(3, 0)) {
		visited++
		if _, back, _ := view.Route(p, pt(3, 0), nil); back != there {
			t.Errorf("%v is %d away, and %d back", p, there, back)
		}
	}
	if visited != 40 {
		t.Errorf("it visited %d tiles of 40", visited)
	}
}

// cavern returns a large game, and two tiles that a dwarf has far to go between.
func cavern() (g *testworld.Game, from, to world.Point) {
	g = testworld.New(testworld.Hall(512, 128))
	dice := world.NewDice(1, "cavern")
	for range 9000 {
		testworld.PaintRandom(dice, g.World)
	}
	g.Settle()
	view := g.Graph.For(testworld.Dwarf())
	most := nav.Cost(0)
	for range 50 {
		start := testworld.RandomPoint(dice, g.World)
		for p, cost := range view.Explore(start) {
			if cost > most {
				from = start
				to = p
				most = cost
			}
		}
	}
	return g, from, to
}

func BenchmarkRoute(b *testing.B) {
	g, from, to := cavern()
	view := g.Graph.For(testworld.Dwarf())
	var steps []nav.Step
	for b.Loop() {
		steps, _, _ = view.Route(from, to, steps[:0])
	}
	b.ReportMetric(float64(len(steps)), "steps")
}

func BenchmarkRepair(b *testing.B) {
	g, from, to := cavern()
	// The corner of a block is read by the most others.
	corner := pt(16*nav.BlockSize, 4*nav.BlockSize)
	dig := func() nav.View {
		letter := '#'
		if g.Tile(corner).Solid {
			letter = '.'
		}
		g.Paint(letter, corner, corner)
		return g.Graph.For(testworld.Dwarf())
	}
	b.Run("survey", func(b *testing.B) {
		for b.Loop() {
			dig()
		}
	})
	b.Run("survey and label", func(b *testing.B) {
		for b.Loop() {
			dig().Reaches(from, to)
		}
	})
}
