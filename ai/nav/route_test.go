package nav_test

import (
	"slices"
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

func TestTheLandmarkIndexFindsTheSameRoutesAsAPlainSearch(t *testing.T) {
	testworld.EachSeed(t, 12, func(t *testing.T, dice *world.Dice) {
		g := testworld.Pick(dice, halfKnown, testworld.Random)(dice)
		profiles := []nav.Profile{testworld.Dwarf(), anyProfile(dice), anyProfile(dice)}
		for range 60 {
			for range dice.Below(4) {
				edit(dice, g)
			}
			profile := testworld.Pick(dice, profiles...)
			profile.Speed = fixed.Ratio(dice.Between(1, 200), testworld.Pick(dice, 4, 30))
			view := g.Graph.For(profile)
			tiles := testworld.RestingTiles(g.World, view)
			for range min(len(tiles), 4) {
				from := testworld.Pick(dice, tiles...)
				var goals []world.Point
				for p := range view.Explore(from) {
					goals = append(goals, p)
				}
				to := testworld.Pick(dice, goals...)
				want, least, _ := view.PlainRoute(from, to)
				if got, cost, _ := view.LandmarkRoute(from, to); cost != least || !slices.Equal(got, want) {
					t.Fatalf("from A to B it takes\n%v for %d, not\n%v for %d\n%+v%s",
						got, cost, want, least, profile, testworld.Picture(g.World, from, to))
				}
			}
		}
	})
}

// floorsAndLadders returns long floors that are joined by ladders, where many routes tie.
func floorsAndLadders() *testworld.Game {
	g := testworld.New(testworld.Hall(200, 30))
	for y := 2; y < 28; y += 3 {
		g.Paint('#', pt(0, y), pt(199, y))
	}
	for x := 5; x < 200; x += 20 {
		g.Paint('H', pt(x, 2), pt(x, 29))
	}
	return g
}

func TestTheLandmarkIndexIsBuiltForLongRoutesAndDroppedWithoutThem(t *testing.T) {
	g := floorsAndLadders()
	dice := world.NewDice(1, "routes")
	ask := func(profile nav.Profile, span int) bool {
		view := g.Graph.For(profile)
		for range 40 {
			from := pt(dice.Below(200-span), 1+3*dice.Below(9))
			to := pt(from.X+span, min(from.Y+span/30*3, 25))
			want, least, _ := view.PlainRoute(from, to)
			if got, cost, _ := view.Route(from, to, nil); cost != least || !slices.Equal(got, want) {
				t.Fatalf("from %v to %v it takes\n%v, not\n%v", from, to, got, want)
			}
		}
		return view.HasLandmarkIndex()
	}
	if ask(plain, 8) {
		t.Error("short routes built a landmark index")
	}
	if !ask(plain, 150) || !ask(plain, 60) {
		t.Error("long routes have no landmark index")
	}
	for i := range 1000 {
		g.Paint([]rune("#.")[i%2], pt(50, 29), pt(50, 29))
		g.Graph.For(plain)
	}
	if g.Graph.For(plain).HasLandmarkIndex() {
		t.Error("a landmark index that nobody uses is kept up")
	}
	if ask(hooked, 150) {
		t.Error("a class with a grapple has a landmark index")
	}
}

func TestRoutesAllocateNothing(t *testing.T) {
	view := floorsAndLadders().Graph.For(plain)
	var steps []nav.Step
	for _, to := range []world.Point{pt(9, 1), pt(190, 25)} {
		route := func() { steps, _, _ = view.Route(pt(1, 1), to, steps[:0]) }
		for range 40 {
			route()
		}
		if allocations := testing.AllocsPerRun(20, route); allocations > 0 {
			t.Errorf("a route to %v allocates %v times", to, allocations)
		}
	}
}

func BenchmarkShortRoute(b *testing.B) {
	view := floorsAndLadders().Graph.For(plain)
	var steps []nav.Step
	for b.Loop() {
		steps, _, _ = view.Route(pt(20, 10), pt(30, 13), steps[:0])
	}
}
