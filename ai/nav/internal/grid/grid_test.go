package grid_test

import (
	"slices"
	"testing"

	"colony/ai/nav/internal/grid"
	"colony/world"
)

// threeByTwo returns a grid whose last column and row of blocks are partial.
func threeByTwo() *grid.Grid { return grid.New(world.Span(world.Pt(0, 0), world.Pt(40, 20))) }

func TestEachTileHasItsOwnNodeInTheBlockThatHoldsIt(t *testing.T) {
	g := threeByTwo()
	for p := range g.Bounds().Points() {
		n := g.Node(p)
		if g.Point(n) != p || n.Block() >= g.Blocks() || !g.Area(n.Block()).Contains(p) {
			t.Fatalf("%v is node %d, which is %v in block %d", p, n, g.Point(n), n.Block())
		}
	}
}

func TestOverlappingLeavesOutWhatIsOffTheMap(t *testing.T) {
	g := threeByTwo()
	var corners []world.Point
	for block := range g.Overlapping(world.Span(world.Pt(31, -5), world.Pt(99, 15))) {
		corners = append(corners, g.Corner(block))
	}
	if want := []world.Point{world.Pt(16, 0), world.Pt(32, 0)}; !slices.Equal(corners, want) {
		t.Errorf("got %v, want %v", corners, want)
	}
}

func TestAClearedTableReusesItsPagesAsZeros(t *testing.T) {
	table := grid.NewTable[int](threeByTwo())
	first, second := grid.NodeAt(0, 7), grid.NodeAt(1, 7)
	page := table.At(first)
	*page = 1
	table.Clear()
	if reused := table.At(second); reused != page || *reused != 0 || table.Get(first) != 0 {
		t.Errorf("reused: %v; the values are %d and %d", reused == page, table.Get(first), *reused)
	}
}
