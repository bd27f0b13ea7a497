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

// nearRest returns a change to a tile that has been seen, close to where a
// creature can be, and the kind of tile that makes it.
func nearRest(dice *world.Dice, w *world.World, view nav.View) (world.Change, *world.Tile) {
	tiles := testworld.RestingTiles(w, view)
	for {
		at := testworld.Pick(dice, tiles...).Shift(dice.Between(-1, 1), dice.Between(-1, 1))
		if w.Contains(at) && w.Seen(at) {
			name := testworld.Pick(dice, "air", "air", "stone", "stone", "ladder", "rope", "platform", "door", "water")
			tile := testworld.Must(w.Catalog().Tile(name))
			return world.Change{At: at, To: tile.Shape}, tile
		}
	}
}

func TestSupposingAChangeEqualsMakingIt(t *testing.T) {
	testworld.EachSeed(t, 12, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		profile := anyProfile(dice)
		for range 12 {
			view := g.Graph.For(profile)
			before := answers(g.World, view)
			other, _ := nearRest(dice, g.World, view)
			view.Suppose(other).Reaches(other.At, other.At.Above())

			change, tile := nearRest(dice, g.World, view)
			when := fmt.Sprintf("supposing %s at %v, for %+v,", tile.Name, change.At, profile)
			supposed := answers(g.World, view.Suppose(change).View)
			expectSame(t, g.World, "apart from "+when, answers(g.World, view), before)
			g.SetTile(change.At, tile)
			expectSame(t, g.World, when, supposed, answers(g.World, g.Graph.For(profile)))
		}
	})
}

// explored finds by plain search what a tile reaches.
func explored(view nav.View, from ...world.Point) map[world.Point]nav.Cost {
	return maps.Collect(view.Explore(from...))
}

func TestReachStaysTrueThroughChangesMadeAndSupposed(t *testing.T) {
	testworld.EachSeed(t, 8, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		profile := anyProfile(dice)
		expectTrue := func(view nav.View, near world.Point) {
			tiles := testworld.RestingTiles(g.World, view)
			for _, from := range tiles {
				sampled := from.Distance(near) <= 1 || dice.Chance(1)
				if !sampled {
					continue
				}
				reached := explored(view, from)
				for _, to := range tiles {
					sampled := to.Distance(near) <= 3 || dice.Chance(10)
					if _, want := reached[to]; sampled && view.Reaches(from, to) != want {
						t.Fatalf("after a change at C, that A reaches B is %t\n%+v%s",
							want, profile, testworld.Picture(g.World, from, to, near))
					}
				}
			}
		}
		for range 25 {
			view := g.Graph.For(profile)
			change, _ := nearRest(dice, g.World, view)
			expectTrue(view.Suppose(change).View, change.At)
			for range dice.Between(1, 5) {
				var tile *world.Tile
				change, tile = nearRest(dice, g.World, view)
				g.SetTile(change.At, tile)
			}
			expectTrue(g.Graph.For(profile), change.At)
			if err := g.Graph.Check(); err != nil {
				t.Fatal(err, testworld.Picture(g.World))
			}
		}
	})
}

func TestSeveredIsAllThatLosesTouchWithHome(t *testing.T) {
	cuts := 0
	testworld.EachSeed(t, 8, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		profile := anyProfile(dice)
		view := g.Graph.For(profile)
		tiles := testworld.RestingTiles(g.World, view)
		for range 25 {
			change, tile := nearRest(dice, g.World, view)
			homes := []world.Point{
				testworld.Pick(dice, tiles...),
				change.At.Shift(dice.Between(-2, 2), dice.Between(-1, 1)),
			}
			after := view.Suppose(change)
			goals := []nav.Approach{{Goal: homes[0]}, {Goal: homes[1]}}
			lost := map[world.Point]bool{}
			for way := range view.Toward(goals...) {
				lost[way.From] = true
			}
			for way := range after.Toward(goals...) {
				delete(lost, way.From)
			}
			still := explored(after.View, homes...)
			for p := range view.Explore(homes...) {
				if _, kept := still[p]; !kept {
					lost[p] = true
				}
			}
			want := slices.SortedFunc(maps.Keys(lost), world.Point.Compare)
			if got := after.Severed(homes, nil); !slices.Equal(got, want) {
				t.Fatalf("%s at C severs %v, not %v\n%+v%s",
					tile.Name, want, got, profile, testworld.Picture(g.World, homes[0], homes[1], change.At))
			}
			cuts += len(want)
		}
	})
	if cuts == 0 {
		t.Error("no change cut anything off")
	}
}

func TestTowardCostsWhatARouteDoes(t *testing.T) {
	testworld.EachSeed(t, 8, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		view := g.Graph.For(anyProfile(dice))
		tiles := testworld.RestingTiles(g.World, view)
		goals := []nav.Approach{{Goal: testworld.Pick(dice, tiles...)}, {Goal: testworld.Pick(dice, tiles...)}}
		for way := range view.Toward(goals...) {
			if _, cost, found := view.Route(way.From, way.Goal, nil); !found || cost != way.Cost {
				t.Fatalf("%+v, but the route costs %d", way, cost)
			}
		}
	})
}

func TestSupposingOnAnOutlookReplacesItsChange(t *testing.T) {
	testworld.EachSeed(t, 4, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		view := g.Graph.For(anyProfile(dice))
		first, _ := nearRest(dice, g.World, view)
		second, _ := nearRest(dice, g.World, view)
		want := answers(g.World, view.Suppose(second).View)
		got := answers(g.World, view.Suppose(first).Suppose(second).View)
		expectSame(t, g.World, "after another change,", got, want)
	})
}

func TestRestingAgreesWithRestsInAnyAreaOfAnOutlook(t *testing.T) {
	testworld.EachSeed(t, 4, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		view := g.Graph.For(anyProfile(dice))
		for range 20 {
			change, _ := nearRest(dice, g.World, view)
			after := view.Suppose(change)
			offMap := world.Span(world.Pt(-9, 0), world.Pt(-2, 9))
			for _, area := range []world.Rect{change.At.Around(2), g.World.Bounds().Grow(2), offMap} {
				want := slices.DeleteFunc(slices.Collect(area.Points()), func(p world.Point) bool { return !after.Rests(p) })
				if got := slices.Collect(after.Resting(area)); !slices.Equal(got, want) {
					t.Fatalf("in %v it yields %v, not %v", area, got, want)
				}
			}
		}
	})
}
