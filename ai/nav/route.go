package nav

import (
	"math"
	"slices"

	"colony/ai/nav/internal/dijkstra"
	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/landmark"
	"colony/world"
)

// farApart is a distance, in tiles, at which a search is not likely to be short.
const farApart = 64

// Route appends to steps the quickest route between two tiles, and returns its cost and
// whether there is one. A goal that cannot be reached is refused without a search.
//
// Route writes all that [View.Reaches] does, and uses the graph's scratch memory. A long
// route also writes to the class's landmark index, and may build it.
func (v View) Route(from, to world.Point, steps []Step) ([]Step, Cost, bool) {
	if !v.Reaches(from, to) {
		return steps, 0, false
	}
	start, goal := v.node(from), v.node(to)
	search := v.scratch.beginSearch(&v.class.steps, v.pace)
	defer v.scratch.endSearch(search)
	search.AddStart(start)

	// The landmark index finds the same route, and is quicker once a search has run long.
	longRoutes := v.class.longRoutes
	indexed := longRoutes != nil && longRoutes.HasIndex()
	limit := math.MaxInt
	if indexed {
		limit = landmark.ShortSearch
		if from.Distance(to) >= farApart {
			limit = 0
		}
	}
	expanded, found := search.Seek(goal, limit)
	if !found {
		route := longRoutes.Route(start, goal, v.pace)
		return v.appendLegs(steps, route), Cost(route.Cost), true
	}

	first := len(steps)
	steps = v.appendSearched(steps, search, start, goal)
	if longRoutes != nil && !indexed {
		longRoutes.NotePlainSearch(start, v.pace, expanded, len(steps)-first)
	}
	return steps, Cost(search.Cost(goal)), true
}

// appendSearched appends the steps by which a search has come to its goal.
func (v View) appendSearched(steps []Step, search *dijkstra.Search, start, goal grid.Node) []Step {
	count := 0
	for n := goal; n != start; count++ {
		n = search.Before(n)
	}
	steps = slices.Grow(steps, count)[:len(steps)+count]
	for n, i := goal, len(steps)-1; n != start; i-- {
		from, e := search.LastEdge(n)
		steps[i] = v.step(v.point(from), e)
		n = from
	}
	return steps
}

// appendLegs appends the steps of a route from the landmark index.
func (v View) appendLegs(steps []Step, route landmark.Route) []Step {
	next := len(steps)
	steps = slices.Grow(steps, route.Steps)[:next+route.Steps]
	for _, leg := range route.Legs {
		generator := v.class.layer.graph.generators[leg.Type]
		p, end := v.point(leg.From), v.point(leg.To)
		dx, dy := (end.X-p.X)/int(leg.Steps), (end.Y-p.Y)/int(leg.Steps)
		for range leg.Steps {
			step := &steps[next]
			step.Type = generator
			step.Variant = leg.Variant
			step.From = p
			p = p.Shift(dx, dy)
			step.To = p
			next++
		}
	}
	return steps
}
