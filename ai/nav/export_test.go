package nav

import (
	"slices"

	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/pqueue"
	"colony/world"
)

// PlainRoute is Dijkstra's search alone, which Route must agree with step for step.
func (v View) PlainRoute(from, to world.Point) (steps []Step, cost Cost, found bool) {
	type arrival struct {
		cost Cost
		by   Step
	}
	best := map[world.Point]arrival{from: {}}
	var queue pqueue.Queue[Cost, grid.Node]
	queue.Push(0, v.node(from))
	for !queue.Empty() {
		cost, n := queue.Pop()
		p := v.point(n)
		if p == to {
			for ; p != from; p = best[p].by.From {
				steps = append(steps, best[p].by)
			}
			slices.Reverse(steps)
			return steps, cost, true
		}
		for step, stepCost := range v.Steps(p) {
			total := cost + stepCost
			if known, reached := best[step.To]; !reached || total < known.cost {
				best[step.To] = arrival{total, step}
				queue.Push(total, v.node(step.To))
			}
		}
	}
	return nil, 0, false
}

// LandmarkRoute is Route by the landmark index, however short the route, if the class can
// have an index.
func (v View) LandmarkRoute(from, to world.Point) ([]Step, Cost, bool) {
	if v.class.longRoutes == nil || !v.Reaches(from, to) {
		return v.Route(from, to, nil)
	}
	index := v.class.longRoutes.Force(v.node(from), v.pace)
	route := index.Route(v.node(from), v.node(to), v.pace)
	return v.appendLegs(nil, route), Cost(route.Cost), true
}

// HasLandmarkIndex reports whether the view's class has a landmark index at present.
func (v View) HasLandmarkIndex() bool {
	return v.class.longRoutes != nil && v.class.longRoutes.HasIndex()
}

// SpoilFlags makes every layer wrong about a tile, with no other trace.
func (g *Graph) SpoilFlags(p world.Point) {
	for _, l := range g.layers {
		l.flags.at(p).flags ^= flagDreaded
	}
}

// RepairNothing repairs every layer, though it has no need.
func (g *Graph) RepairNothing() {
	for _, l := range g.layers {
		l.repair()
	}
}

// ForgetChanges has every layer miss the changes that it has yet to repair.
func (g *Graph) ForgetChanges() {
	g.Repair()
	for _, l := range g.layers {
		l.changed = nil
		l.stale = nil
	}
}
