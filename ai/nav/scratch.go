package nav

import (
	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/dijkstra"
	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/reach"
)

// scratch is the working memory of one reader's queries. Nothing in it outlives a query.
type scratch struct {
	grid     *grid.Grid
	probe    *reach.Probe
	searches []*dijkstra.Search // those not in use; the body of one search may start another
	flood    flood

	pocket, neighbours []grid.Node
}

func newScratch(g *grid.Grid) *scratch {
	return &scratch{grid: g, probe: reach.NewProbe(g), flood: flood{seen: grid.NewTable[bool](g)}}
}

// beginSearch returns an empty search, which must be given back to endSearch.
func (r *scratch) beginSearch(steps *digraph.Subgraph, pace digraph.Cost) *dijkstra.Search {
	if len(r.searches) == 0 {
		r.searches = append(r.searches, dijkstra.New(r.grid))
	}
	last := len(r.searches) - 1
	s := r.searches[last]
	r.searches = r.searches[:last]
	s.Begin(steps, pace)
	return s
}

func (r *scratch) endSearch(s *dijkstra.Search) { r.searches = append(r.searches, s) }
