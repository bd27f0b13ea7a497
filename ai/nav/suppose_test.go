package nav_test

import (
	"fmt"
	"maps"
	"testing"

	"colony/ai/nav"
	"colony/internal/testworld"
	"colony/world"
)

// nearRest returns a change to a tile that has been seen, close to where a
// creature can be, and the kind of tile that makes it.
func nearRest(dice *world.Dice, w *world.World, view nav.View) (world.Change, *world.Tile) {
	tiles := testworld.RestingTiles(w, view)
	for {
		at := testworld.Pick(dice, tiles...).Shift(dice.Between(-1, 1), dice.Between(-1, 1))
		if w.Contains(at) && w.Seen(at) {
			tile := testworld.Must(w.Catalog().Tile(testworld.Pick(dice, "air", "air", "stone", "stone", "ladder", "rope", "platform", "door", "water")))
			return world.Change{At: at, To: tile.Shape}, tile
		}
	}
}

func TestSupposingAChangeEqualsMakingIt(t *testing.T) {
	testworld.EachSeed(t, 12, func(t *testing.T, dice *world.Dice) {
		g, profile := halfKnown(dice), anyProfile(dice)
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

func TestAHarmlessChangeCutsNoRoute(t *testing.T) {
	verdicts := map[bool]int{}
	testworld.EachSeed(t, 8, func(t *testing.T, dice *world.Dice) {
		g, profile := halfKnown(dice), anyProfile(dice)
		view := g.Graph.For(profile)
		tiles := testworld.RestingTiles(g.World, view)
		for range 25 {
			change, tile := nearRest(dice, g.World, view)
			after := view.Suppose(change)
			harmless := after.Harmless()
			if verdicts[harmless]++; !harmless {
				continue
			}
			for _, from := range tiles {
				start, lands := after.Landing(from)
				if !lands || from.Distance(change.At) > 2 && !dice.Chance(2) {
					continue
				}
				for to := range maps.Collect(view.Explore(from)) {
					if after.Rests(to) && !after.Reaches(start, to) {
						t.Fatalf("%s at C is called harmless, but cuts A from B\n%+v%s", tile.Name, profile, testworld.Picture(g.World, from, to, change.At))
					}
				}
			}
		}
	})
	if verdicts[true] < verdicts[false] || verdicts[false] == 0 {
		t.Errorf("%d changes were called harmless and %d not; most should be, but not all", verdicts[true], verdicts[false])
	}
	t.Log(verdicts)
}

func TestTakingAwayTheOnlyLadderIsNotHarmless(t *testing.T) {
	view := testworld.New(`
		.....
		##H##
		##H##
		##H##
		##H##
		##H##`).Graph.For(nav.Profile{Speed: testworld.Dwarf().Speed, Height: 1, Fall: 4, Climb: true})
	if after := view.Suppose(world.Change{At: pt(2, 3)}); after.Harmless() || after.Reaches(pt(2, 5), pt(0, 0)) {
		t.Error("a ladder with a rung gone can still be climbed")
	}
	if !view.Suppose(world.Change{At: pt(1, 4)}).Harmless() {
		t.Error("a niche beside the ladder is not cleared")
	}
}
