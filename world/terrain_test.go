package world_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func TestAFeedCollectsOnlyChangesThatAffectMovement(t *testing.T) {
	w := testworld.Draw("####")
	feed := w.NewFeed()
	testworld.Paint(w, 'I', pt(0, 0), pt(0, 0))
	testworld.Paint(w, 'H', pt(1, 0), pt(1, 0))
	w.Forbid(pt(2, 0), true)
	w.Forbid(pt(3, 0), false)
	got := feed.Take()
	again := feed.Take()
	if !slices.Equal(got, []world.Point{pt(1, 0), pt(2, 0)}) || len(again) > 0 {
		t.Errorf("the feed had %v, and then %v", got, again)
	}
}

func TestTheOutsideIsBedrock(t *testing.T) {
	w := testworld.Draw(".")
	for p := range pt(0, 0).Around(1).Points() {
		outside := p != pt(0, 0)
		if (w.Tile(p).Name == "bedrock") != outside || w.Shape(p).Has(world.Solid) != outside {
			t.Errorf("%v is %s", p, w.Tile(p).Name)
		}
	}
}

func TestSaplingsGrowInAboutTheirTimeUnlessTheyLoseTheirFloor(t *testing.T) {
	w := testworld.Draw("tttttttt ########")
	testworld.Paint(w, '.', pt(0, 1), pt(0, 1))
	settle(t, w)
	var grew []int
	w.On(world.TileChanged, func(world.Event) { grew = append(grew, w.Tick()) })
	for range 2 * testworld.SaplingTicks {
		w.BeginTick()
		settle(t, w)
	}
	const earliest, latest = testworld.SaplingTicks * 3 / 4, testworld.SaplingTicks * 5 / 4
	if len(grew) != 7 || grew[0] < earliest || grew[6] > latest || grew[0] == grew[6] || w.Tile(pt(0, 0)) != w.Air() {
		t.Errorf("they grew on ticks %v%s", grew, testworld.Picture(w))
	}
}
