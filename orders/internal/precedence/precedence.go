// Package precedence puts marks in an order that lets all of them be done.
//
// Work that is safe can still spoil other work: a wall can shut off the dig behind
// it, and a bridge that is removed from its near end leaves the rest out of reach.
// Each mark therefore waits for those that it would spoil.
package precedence

import (
	"cmp"
	"slices"

	"colony/ai/nav"
	"colony/orders/internal/buildings"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Graph is the waits between marks at one moment. It caches what it works out, so
// call Reset whenever its safety check forgets its risks.
type Graph struct {
	world    *world.World
	marks    *marks.Book
	forecast *marks.Forecast
	homes    *buildings.Homes
	safety   *safety.Check

	waits     map[*marks.Mark][]*marks.Mark
	distances map[*marks.Mark]nav.Cost
	nearby    []*marks.Mark // scratch
}

// New returns the waits between the marks of a forecast.
func New(forecast *marks.Forecast, homes *buildings.Homes, check *safety.Check) *Graph {
	return &Graph{
		world:     forecast.World,
		marks:     forecast.Marks,
		forecast:  forecast,
		homes:     homes,
		safety:    check,
		waits:     map[*marks.Mark][]*marks.Mark{},
		distances: map[*marks.Mark]nav.Cost{},
	}
}

// Reset drops all that has been worked out.
func (g *Graph) Reset() {
	clear(g.waits)
	clear(g.distances)
}

// Blocker returns a mark that must be done before m, or nil. Marks that wait for
// each other in a cycle let the one farthest from home go ahead.
func (g *Graph) Blocker(m *marks.Mark) *marks.Mark {
	first := g.waitsFor(m)
	if len(first) == 0 {
		return nil
	}
	reached := slices.Clone(first)
	for i := 0; i < len(reached); i++ {
		next := g.waitsFor(reached[i])
		if len(next) == 0 {
			return reached[i]
		}
		for _, later := range next {
			if !slices.Contains(reached, later) {
				reached = append(reached, later)
			}
		}
	}
	if farthest := slices.MaxFunc(reached, g.byDistance); farthest != m {
		return farthest
	}
	return nil
}

// waitsFor lists the marks that could be done now, and that m should not go before:
// those that it would cut off, touching removals farther from home, and digging
// that needs it to stand on.
func (g *Graph) waitsFor(m *marks.Mark) []*marks.Mark {
	waits, known := g.waits[m]
	if known || m.Forced() || g.safety.Typical() == nil {
		return waits
	}
	waits = g.cutOffBy(m)
	if m.Clear == rules.Remove {
		for next := range g.marks.Within(m.At.Around(1)) {
			if next.Clear == rules.Remove && g.byDistance(next, m) > 0 && !slices.Contains(waits, next) {
				waits = append(waits, next)
			}
		}
	}
	waits = slices.DeleteFunc(waits, func(next *marks.Mark) bool { return !g.feasible(next) })
	if higher := g.diggingThatStandsOn(m); higher != nil && !slices.Contains(waits, higher) {
		waits = append(waits, higher)
	}
	// The farthest is the likeliest to wait for nothing, which ends the search.
	slices.SortFunc(waits, func(a, b *marks.Mark) int { return g.byDistance(b, a) })
	g.waits[m] = waits
	return waits
}

// feasible reports whether a mark could be done safely, once nobody is in the way.
func (g *Graph) feasible(m *marks.Mark) bool {
	if !g.forecast.Ready(m) {
		return false
	}
	class := g.safety.Typical()
	view := g.safety.View(class)
	work := g.forecast.Work(m)
	for stand := range g.safety.Stands(view, g.world.Known(), class, work) {
		if !g.safety.ConnectedToHome(view, stand) {
			continue
		}
		if work.Forced || g.safety.SafeFrom(class, work, stand, false) && !g.safety.Risk(work).Vetoed() {
			return true
		}
	}
	return false
}

// cutOffBy lists the marks that can be worked from a tile connected to home, and
// could not be after m.
func (g *Graph) cutOffBy(m *marks.Mark) (lost []*marks.Mark) {
	risk := g.safety.Risk(g.forecast.Work(m))
	candidates := g.marksNear(risk)
	if len(candidates) == 0 {
		return nil
	}
	before := g.safety.View(g.safety.Typical())
	terrainAfter := g.world.Suppose(risk.Change, true)
	after := before.Suppose(risk.Change)
	for _, next := range candidates {
		if next != m && !g.hasStand(after.View, &terrainAfter, next) && g.hasStand(before, g.world.Known(), next) {
			lost = append(lost, next)
		}
	}
	return lost
}

// marksNear lists the marks that a change might leave with nowhere to stand, by
// cutting the place off or by coming between. The list is good until the next call.
func (g *Graph) marksNear(risk *safety.Risk) []*marks.Mark {
	class := g.safety.Typical()
	near := g.nearby[:0]
	for _, cut := range risk.Cuts {
		if cut.Class == class && g.marks.AnyInReach(cut.At) {
			near = slices.AppendSeq(near, g.marks.Within(cut.At.Around(worksite.Reach)))
		}
	}
	if risk.Reshapes && risk.Change.To.Has(world.Solid) {
		near = slices.AppendSeq(near, g.marks.Within(risk.Change.At.Around(worksite.Reach+class.Profile.Height)))
	} else if risk.Reshapes && risk.Change.Loose > 0 {
		near = slices.AppendSeq(near, g.marks.Within(risk.Change.Heap().Grow(worksite.Reach)))
	}
	g.nearby = near
	slices.SortFunc(near, marks.ByPosition)
	return slices.Compact(near)
}

// hasStand reports whether a mark can be worked from a tile connected to home. Standing
// on the very thing that is to go counts only if there is a floor right under it.
func (g *Graph) hasStand(view nav.View, terrain world.Terrain, m *marks.Mark) bool {
	class := g.safety.Typical()
	takesFooting := m.Clear != "" && m.Clear != rules.Harvest
	for stand := range g.safety.Stands(view, terrain, class, g.forecast.Work(m)) {
		standsOnIt := takesFooting && (stand == m.At || stand == m.At.Above())
		if standsOnIt && !class.Profile.Figure().Stands(terrain, m.At) {
			continue
		}
		if g.safety.ConnectedToHome(view, stand) {
			return true
		}
	}
	return false
}

// byDistance orders marks from the nearest to home to the farthest.
func (g *Graph) byDistance(a, b *marks.Mark) int {
	return cmp.Or(cmp.Compare(g.distance(a), g.distance(b)), marks.ByPosition(a, b))
}

func (g *Graph) distance(m *marks.Mark) nav.Cost {
	cost, known := g.distances[m]
	if !known {
		cost = g.measureDistance(m)
		g.distances[m] = cost
	}
	return cost
}

// measureDistance returns the time from a mark to home. The tiles between the mark
// and its worker count as if they were flown.
func (g *Graph) measureDistance(m *marks.Mark) nav.Cost {
	const perTile, unreachable = 500, 1 << 30
	class := g.safety.Typical()
	view := g.safety.View(class)
	var goals []nav.Approach
	for stand := range g.safety.Stands(view, g.world.Known(), class, g.forecast.Work(m)) {
		if view.ReachedFromAny(g.safety.Homes(), stand) {
			dx, dy := stand.X-m.At.X, stand.Y-m.At.Y
			goals = append(goals, nav.Approach{Goal: stand, Cost: nav.Cost(max(dx, -dx)+max(dy, -dy)) * perTile})
		}
	}
	for approach := range view.Toward(goals...) {
		if g.homes.Contains(approach.From) {
			return approach.Cost
		}
	}
	return unreachable
}
