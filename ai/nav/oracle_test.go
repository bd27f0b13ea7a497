package nav

import (
	"slices"

	"colony/world"
)

// PlainRoute is Dijkstra's search alone, which Route must agree with step for step.
func (v View) PlainRoute(from, to world.Point) (steps []Step, cost Cost, found bool) {
	type arrival struct {
		cost Cost
		by   Step
	}
	grid := &v.layer.graph.grid
	best := map[world.Point]arrival{from: {}}
	var todo frontier
	for todo.push(0, grid.node(from)); len(todo) > 0; {
		cost, n := todo.pop()
		p := grid.point(n)
		if p == to {
			for ; p != from; p = best[p].by.From {
				steps = append(steps, best[p].by)
			}
			slices.Reverse(steps)
			return steps, cost, true
		}
		for step, price := range v.Steps(p) {
			if known, reached := best[step.To]; !reached || cost+price < known.cost {
				best[step.To] = arrival{cost + price, step}
				todo.push(cost+price, grid.node(step.To))
			}
		}
	}
	return nil, 0, false
}

// AtlasRoute is Route by an atlas, however short the route, if the class can have one.
func (v View) AtlasRoute(from, to world.Point) ([]Step, Cost, bool) {
	if !v.usual || !v.Reaches(from, to) {
		return v.Route(from, to, nil)
	}
	l, grid := v.layer.ledgers.of(v.regions), &v.layer.graph.grid
	l.credit = 1 << 40
	if l.atlas == nil {
		l.slowest = v.pace
		l.build(grid.node(from))
	}
	steps, cost, _ := l.atlas.route(grid.node(from), grid.node(to), v.pace, nil)
	return steps, cost, true
}

// HasAtlas reports whether the view's class has an atlas now.
func (v View) HasAtlas() bool { return v.layer.ledgers.of(v.regions).atlas != nil }
