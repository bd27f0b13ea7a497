// Package precedence puts marks in an order that lets all of them be done.
//
// Work that is safe can still spoil other work: a wall can shut off the dig behind
// it, and a bridge that is removed from its near end leaves the rest out of reach.
// Each mark therefore waits for those that it would spoil.
package precedence

import (
	"iter"
	"slices"

	"colony/ai/nav"
	"colony/orders/internal/buildings"
	"colony/orders/internal/container"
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
	blockers  map[*marks.Mark]*marks.Mark
	cutOff    map[*marks.Mark][]*marks.Mark
	distances distances

	// Scratch for marksNear.
	nearby []*marks.Mark
	listed container.TileMap[bool]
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
		blockers:  map[*marks.Mark]*marks.Mark{},
		cutOff:    map[*marks.Mark][]*marks.Mark{},
		listed:    container.NewTileMap[bool](forecast.World),
		distances: newDistances(forecast.World),
	}
}

// With returns a new graph of the same marks, which asks another safety check.
func (g *Graph) With(check *safety.Check) *Graph { return New(g.forecast, g.homes, check) }

// Reset drops all that has been worked out.
func (g *Graph) Reset() {
	clear(g.waits)
	clear(g.cutOff)
	clear(g.blockers)
	g.distances.reset()
}

// Blocker returns a mark that must be done before m, or nil. Marks that wait for
// each other in a cycle let the one farthest from home go ahead. So a blocker is either
// farther from home than m, or does not wait for m in turn.
func (g *Graph) Blocker(m *marks.Mark) *marks.Mark {
	if m.Forced() || g.safety.Typical() == nil {
		return nil
	}
	blocker, known := g.blockers[m]
	if !known {
		blocker = g.findBlocker(m)
		g.blockers[m] = blocker
	}
	return blocker
}

func (g *Graph) findBlocker(m *marks.Mark) *marks.Mark {
	for next := range g.fartherRemovals(m) {
		if g.feasible(next) {
			return next
		}
	}
	if farther := g.fartherCutOff(m, m); farther != nil {
		return farther
	}
	for _, next := range g.waitsFor(m) {
		if blocker := g.follow(m, next); blocker != nil {
			return blocker
		}
	}
	return nil
}

// follow goes along the waits from one of m's own, and returns nil if they lead back to m
// before they come to a mark that is farther from home, or that waits for nothing.
func (g *Graph) follow(m, first *marks.Mark) (blocker *marks.Mark) {
	visited := map[*marks.Mark]bool{first: true}
	for queue := []*marks.Mark{first}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if g.byDistance(here, m) > 0 {
			return here
		}
		if farther := g.fartherCutOff(here, m); farther != nil {
			return farther
		}
		if slices.Contains(g.cutOffBy(here), m) && g.feasible(m) {
			return nil
		}
		waits := g.waitsFor(here)
		if len(waits) == 0 {
			return here
		}
		g.safety.Charge(len(waits))
		for _, next := range waits {
			if next == m {
				return nil
			}
			if !visited[next] {
				visited[next] = true
				queue = append(queue, next)
			}
		}
	}
	return first
}

// fartherCutOff returns a feasible mark that m would cut off, and that is farther from
// home than limit; or nil. It judges few, where waitsFor might judge hundreds.
func (g *Graph) fartherCutOff(m, limit *marks.Mark) *marks.Mark {
	for _, next := range g.cutOffBy(m) {
		if g.byDistance(next, limit) > 0 && g.feasible(next) {
			return next
		}
	}
	return nil
}

// fartherRemovals yields, for a removal, those that touch it and are farther from home.
func (g *Graph) fartherRemovals(m *marks.Mark) iter.Seq[*marks.Mark] {
	return func(yield func(*marks.Mark) bool) {
		if m.Clear != rules.Remove {
			return
		}
		for next := range g.marks.Within(m.At.Around(1)) {
			if next.Clear == rules.Remove && g.byDistance(next, m) > 0 && !yield(next) {
				return
			}
		}
	}
}

// waitsFor lists the marks that could be done now, and that m should not go before:
// those that it would cut off, touching removals farther from home, and digging
// that needs it to stand on.
func (g *Graph) waitsFor(m *marks.Mark) []*marks.Mark {
	waits, known := g.waits[m]
	if known || m.Forced() {
		return waits
	}
	waits = slices.Clone(g.cutOffBy(m))
	for next := range g.fartherRemovals(m) {
		if !slices.Contains(waits, next) {
			waits = append(waits, next)
		}
	}
	waits = slices.DeleteFunc(waits, func(next *marks.Mark) bool { return !g.feasible(next) })
	if higher := g.diggingThatStandsOn(m); higher != nil && !slices.Contains(waits, higher) {
		waits = append(waits, higher)
	}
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
		if work.Forced || g.safety.SafeFrom(class, work, stand, false) && !g.safety.GroundRisk(work).Vetoed() {
			return true
		}
	}
	return false
}

// cutOffBy lists the marks that can be worked from a tile connected to home, and
// could not be after m.
func (g *Graph) cutOffBy(m *marks.Mark) []*marks.Mark {
	lost, known := g.cutOff[m]
	if !known && !m.Forced() {
		lost = g.findCutOff(m)
		g.cutOff[m] = lost
	}
	return lost
}

func (g *Graph) findCutOff(m *marks.Mark) (lost []*marks.Mark) {
	risk := g.safety.GroundRisk(g.forecast.Work(m))
	candidates := g.marksNear(risk)
	if len(candidates) == 0 {
		return nil
	}
	before := g.safety.View(g.safety.Typical())
	terrainAfter := g.world.Suppose(risk.Change, true)
	after := g.safety.Suppose(before, risk.Change)
	g.safety.Charge(len(candidates))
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
	g.nearby = g.nearby[:0]
	for _, cut := range risk.Cuts {
		if cut.Class == class && g.marks.AnyInReach(cut.At) {
			g.listNearby(cut.At.Around(worksite.Reach))
		}
	}
	if risk.Reshapes && risk.Change.To.Has(world.Solid) {
		g.listNearby(risk.Change.At.Around(worksite.Reach + class.Profile.Height))
	} else if risk.Reshapes && risk.Change.Loose > 0 {
		g.listNearby(risk.Change.Heap().Grow(worksite.Reach))
	}
	for _, m := range g.nearby {
		g.listed.Set(m.At, false)
	}
	slices.SortFunc(g.nearby, marks.ByPosition)
	return g.nearby
}

// listNearby adds the marks in an area that are not listed yet.
func (g *Graph) listNearby(area world.Rect) {
	for m := range g.marks.Within(area) {
		if !g.listed.Get(m.At) {
			g.listed.Set(m.At, true)
			g.nearby = append(g.nearby, m)
		}
	}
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
