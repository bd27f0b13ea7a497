package precedence

import (
	"cmp"

	"colony/ai/nav"
	"colony/orders/internal/container"
	"colony/orders/internal/marks"
	"colony/world"
)

const unreachable nav.Cost = 1 << 30

// distances is how far marks are from home. The first few are each found by a search
// of their own. Once those have cost enough, one search measures every tile instead.
// Both ways give the same result.
type distances struct {
	byMark   map[*marks.Mark]nav.Cost
	searched int                         // tiles, by the searches for single marks
	byTile   container.TileMap[nav.Cost] // empty until every tile is measured
}

func newDistances(w *world.World) distances {
	return distances{byMark: map[*marks.Mark]nav.Cost{}, byTile: container.NewTileMap[nav.Cost](w)}
}

func (d *distances) reset() {
	clear(d.byMark)
	d.byTile.Clear()
	d.searched = 0
}

// byDistance orders marks from the nearest to home to the farthest.
func (g *Graph) byDistance(a, b *marks.Mark) int {
	return cmp.Or(cmp.Compare(g.distance(a), g.distance(b)), marks.ByPosition(a, b))
}

func (g *Graph) distance(m *marks.Mark) nav.Cost {
	cost, known := g.distances.byMark[m]
	if !known {
		cost = g.measureDistance(m)
		g.distances.byMark[m] = cost
	}
	return cost
}

// measureDistance returns the time from home to a mark. The tiles between the mark
// and its worker count as if they were flown.
func (g *Graph) measureDistance(m *marks.Mark) nav.Cost {
	const perTile, maxSearched = 500, 4000
	class := g.safety.Typical()
	view := g.safety.View(class)
	var goals []nav.Approach
	for stand := range g.safety.Stands(view, g.world.Known(), class, g.forecast.Work(m)) {
		if view.ReachedFromAny(g.safety.Homes(), stand) {
			dx, dy := stand.X-m.At.X, stand.Y-m.At.Y
			goals = append(goals, nav.Approach{Goal: stand, Cost: nav.Cost(max(dx, -dx)+max(dy, -dy)) * perTile})
		}
	}
	if g.distances.searched > maxSearched {
		return g.lookUpDistance(view, goals)
	}
	for approach := range view.Toward(goals...) {
		g.distances.searched++
		if g.homes.Contains(approach.From) {
			return approach.Cost
		}
	}
	return unreachable
}

func (g *Graph) lookUpDistance(view nav.View, goals []nav.Approach) nav.Cost {
	byTile := &g.distances.byTile
	if byTile.Len() == 0 {
		for p, cost := range view.Explore(g.safety.Homes()...) {
			byTile.Set(p, cost)
		}
	}
	least := unreachable
	for _, goal := range goals {
		least = min(least, byTile.Get(goal.Goal)+goal.Cost)
	}
	return least
}
