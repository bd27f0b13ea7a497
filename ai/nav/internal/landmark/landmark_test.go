package landmark_test

import (
	"math"
	"slices"
	"testing"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/dijkstra"
	"colony/ai/nav/internal/graphtest"
	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/landmark"
	"colony/world"
)

// plainRoute returns the tiles after the start on the route that Dijkstra's search finds.
func plainRoute(s *digraph.Subgraph, from, to grid.Node, pace digraph.Cost) ([]world.Point, digraph.Cost, bool) {
	g := s.Graph().Grid()
	search := dijkstra.New(g)
	search.Begin(s, pace)
	search.AddStart(from)
	_, found := search.Seek(to, math.MaxInt)
	if !found {
		return nil, 0, false
	}
	var tiles []world.Point
	for n := to; n != from; n, _ = search.LastEdge(n) {
		tiles = append(tiles, g.Point(n))
	}
	slices.Reverse(tiles)
	return tiles, search.Cost(to), true
}

// tilesOf returns the tiles after the start on a route.
func tilesOf(g *grid.Grid, route landmark.Route) (tiles []world.Point) {
	for _, leg := range route.Legs {
		from, to := g.Point(leg.From), g.Point(leg.To)
		steps := int(leg.Steps)
		for i := 1; i <= steps; i++ {
			tiles = append(tiles, from.Shift((to.X-from.X)*i/steps, (to.Y-from.Y)*i/steps))
		}
	}
	return tiles
}

func TestAnIndexFindsDijkstrasRoutesThroughChangesAndAtAnyPace(t *testing.T) {
	compared := 0
	for seed := range uint64(10) {
		dice := world.NewDice(seed, "graph")
		g := graphtest.Random(dice)
		steps := g.Filtered(graphtest.Filter())
		index := landmark.NewIndex(g, steps.Filter(), graphtest.RandomNode(dice, g), 250)
		for range 100 {
			n, edges := graphtest.RandomChange(dice, g)
			index.NoteChange(n, g.Out(n), edges)
			g.SetOut(n, edges)

			from, to := graphtest.RandomNode(dice, g), graphtest.RandomNode(dice, g)
			pace := digraph.Cost(dice.Between(50, 500))
			want, cost, found := plainRoute(&steps, from, to, pace)
			if !found {
				continue
			}
			compared++
			route := index.Route(from, to, pace)
			got := tilesOf(g.Grid(), route)
			if !slices.Equal(got, want) || route.Cost != cost || route.Steps != len(want) {
				t.Fatalf("seed %d: it takes\n%v for %d, not\n%v for %d", seed, got, route.Cost, want, cost)
			}
		}
	}
	if compared < 200 {
		t.Errorf("only %d routes were compared", compared)
	}
}

func TestACacheNeedsMoreCreditAfterItHasDroppedAnIndex(t *testing.T) {
	dice := world.NewDice(1, "graph")
	g := graphtest.Random(dice)
	n := graphtest.RandomNode(dice, g)
	cache := landmark.NewCache(g, graphtest.Filter())
	searchesToBuild := func() (searches int) {
		for ; !cache.HasIndex(); searches++ {
			cache.NotePlainSearch(n, 250, landmark.ShortSearch+10, 50)
		}
		return searches
	}
	first := searchesToBuild()
	for cache.HasIndex() {
		cache.NoteChange(n, g.Out(n), g.Out(n))
	}
	if second := searchesToBuild(); first < 2 || second < 2*first-1 {
		t.Errorf("the first index took %d long searches, and the second %d", first, second)
	}
}

func TestRoutesAddTheLandmarksOneAtATime(t *testing.T) {
	dice := world.NewDice(1, "graph")
	g := graphtest.Random(dice)
	n := graphtest.RandomNode(dice, g)
	index := landmark.NewIndex(g, graphtest.Filter(), n, 250)
	routes := 0
	for ; !index.Complete() && routes < 100; routes++ {
		index.Route(n, n, 250)
	}
	if routes < 7 || !index.Complete() {
		t.Errorf("after %d routes, complete is %v; want seven routes or more to complete it", routes, index.Complete())
	}
}
