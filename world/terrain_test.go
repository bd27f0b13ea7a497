package world_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func TestAFeedHearsOnlyOfChangesToTheWay(t *testing.T) {
	w := testworld.Draw("####")
	feed := w.NewFeed()
	testworld.Paint(w, 'I', pt(0, 0), pt(0, 0))
	testworld.Paint(w, 'H', pt(1, 0), pt(1, 0))
	w.Forbid(pt(2, 0), true)
	w.Forbid(pt(3, 0), false)
	if got := feed.Take(); !slices.Equal(got, []world.Point{pt(1, 0), pt(2, 0)}) || len(feed.Take()) > 0 {
		t.Errorf("it heard of %v", got)
	}
}

func TestTheOutsideIsBedrock(t *testing.T) {
	w := testworld.Draw(".")
	for p := range pt(0, 0).Around(1).Points() {
		if outside := p != pt(0, 0); (w.Tile(p).Name == "bedrock") != outside || w.Shape(p).Has(world.Solid) != outside {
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
	if len(grew) != 7 || grew[0] < testworld.SaplingTicks*3/4 || grew[6] > testworld.SaplingTicks*5/4 || grew[0] == grew[6] || w.Tile(pt(0, 0)) != w.Air() {
		t.Errorf("they grew on ticks %v%s", grew, testworld.Picture(w))
	}
}
