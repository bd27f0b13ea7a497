package reach

import (
	"testing"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/graphtest"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

func TestACutAcrossOpenGroundCostsNoMoreThanNewLabels(t *testing.T) {
	const side, cut = 100, 50
	tiles := grid.New(world.Rect{Max: world.Pt(side-1, side-1)})
	g := digraph.New(tiles)
	steps := g.Filtered(graphtest.Filter())
	index, probe := New(&steps), NewProbe(tiles)
	join := func(allowed func(from, to world.Point) bool) {
		for from := range tiles.Bounds().Points() {
			var edges []digraph.Edge
			for _, to := range []world.Point{from.Above(), from.Below(), from.Shift(-1, 0), from.Shift(1, 0)} {
				if tiles.Bounds().Contains(to) && allowed(from, to) {
					edges = append(edges, digraph.Edge{Offset: tiles.Node(to) - tiles.Node(from)})
				}
			}
			index.NoteChange(tiles.Node(from), g.Out(tiles.Node(from)), edges)
			g.SetOut(tiles.Node(from), edges)
		}
	}
	top, bottom := tiles.Node(world.Point{}), tiles.Node(tiles.Bounds().Max)
	join(func(_, _ world.Point) bool { return true })
	index.Region(probe, top)
	join(func(from, to world.Point) bool { return (from.Y < cut) == (to.Y < cut) || from.X == 0 })
	if !index.Reaches(probe, top, bottom) || probe.visits > 4*side*side {
		t.Errorf("the way round the cut was lost, or took %d visits to find", probe.visits)
	}
	if err := index.Check(probe); err != nil {
		t.Error(err)
	}
}
