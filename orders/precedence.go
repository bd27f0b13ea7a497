package orders

import (
	"cmp"
	"iter"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// yieldsTo returns a mark that must be done before m, or nil. Marks that wait
// for each other in a ring let the one farthest from home go ahead.
func (a *audit) yieldsTo(m *mark) *mark {
	first := a.waitsFor(m)
	if len(first) == 0 {
		return nil
	}
	ring := slices.Clone(first)
	for i := 0; i < len(ring); i++ {
		next := a.waitsFor(ring[i])
		if len(next) == 0 {
			return ring[i]
		}
		for _, later := range next {
			if !slices.Contains(ring, later) {
				ring = append(ring, later)
			}
		}
	}
	if farthest := slices.MaxFunc(ring, a.byDistance); farthest != m {
		return farthest
	}
	return nil
}

// waitsFor lists the marks that could be done now, and that m should not go
// before: those that it would cut off, touching removals farther from home, and
// digging that needs it to stand on.
func (a *audit) waitsFor(m *mark) []*mark {
	waits, known := a.waits[m]
	if known || m.forced() || a.typical == nil {
		return waits
	}
	waits = a.cutOffBy(m)
	if m.clear == Remove {
		for next := range a.marks.within(m.at.Around(1)) {
			if next.clear == Remove && a.byDistance(next, m) > 0 && !slices.Contains(waits, next) {
				waits = append(waits, next)
			}
		}
	}
	waits = slices.DeleteFunc(waits, func(next *mark) bool { return !a.feasible(next) })
	if higher := a.scaffolds(m); higher != nil && !slices.Contains(waits, higher) {
		waits = append(waits, higher)
	}
	// The farthest is the likeliest to wait for nothing, which ends the search.
	slices.SortFunc(waits, func(b, c *mark) int { return a.byDistance(c, b) })
	a.waits[m] = waits
	return waits
}

// feasible reports whether a mark could be done safely, once nobody is in the way.
func (a *audit) feasible(m *mark) bool {
	if !a.ready(m) {
		return false
	}
	view := a.view(a.typical)
	for stand := range a.stands(view, a.world.Known(), a.typical, m) {
		if a.homely(view, stand) && (m.forced() || a.safeFrom(a.typical, m, stand, false) && !a.riskOf(m).vetoed()) {
			return true
		}
	}
	return false
}

// stands yields the tiles from which a mark can be worked.
func (a *audit) stands(view nav.View, terrain world.Terrain, c *crew, m *mark) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for p := range m.at.Around(armsReach).Points() {
			if view.Rests(p) && a.canWorkFrom(terrain, c, m, p) && !yield(p) {
				return
			}
		}
	}
}

// cutOffBy lists the marks that have a standing place joined to home, and would
// have none after m.
func (a *audit) cutOffBy(m *mark) (lost []*mark) {
	r := a.riskOf(m)
	// A standing place is lost if it is cut off, or if something comes between.
	near := a.near[:0]
	for _, c := range r.cuts {
		if c.crew == a.typical && a.marks.nearby.get(c.at) > 0 {
			near = slices.AppendSeq(near, a.marks.within(c.at.Around(armsReach)))
		}
	}
	if r.reshapes && r.change.To.Has(world.Solid) {
		near = slices.AppendSeq(near, a.marks.within(m.at.Around(armsReach+a.typical.profile.Height)))
	} else if r.reshapes && r.change.Loose > 0 {
		near = slices.AppendSeq(near, a.marks.within(r.change.Heap().Grow(armsReach)))
	}
	a.near = near
	if len(near) == 0 {
		return nil
	}
	slices.SortFunc(near, func(b, c *mark) int { return b.at.Compare(c.at) })
	before, then := a.view(a.typical), a.world.Suppose(r.change, true)
	after := before.Suppose(r.change)
	for _, next := range slices.Compact(near) {
		if next != m && !a.hasStand(after.View, &then, next) && a.hasStand(before, a.world.Known(), next) {
			lost = append(lost, next)
		}
	}
	return lost
}

// hasStand reports whether a mark can be worked from a tile joined to home. Standing
// on the very thing that is to go counts only if there is a floor right under it.
func (a *audit) hasStand(view nav.View, terrain world.Terrain, m *mark) bool {
	for stand := range a.stands(view, terrain, a.typical, m) {
		perched := m.clear != "" && m.clear != Harvest && (stand == m.at || stand == m.at.Above())
		if (!perched || a.typical.profile.Figure().Stands(terrain, m.at)) && a.homely(view, stand) {
			return true
		}
	}
	return false
}

// byDistance orders marks from the nearest to home to the farthest.
func (a *audit) byDistance(m, n *mark) int {
	return cmp.Or(cmp.Compare(a.distance(m), a.distance(n)), m.at.Compare(n.at))
}

// distance returns the time from home to a mark, going the last tiles as if
// through the air.
func (a *audit) distance(m *mark) nav.Cost {
	const perTile, unreachable = 500, 1 << 30
	if cost, known := a.distances[m]; known {
		return cost
	}
	view := a.view(a.typical)
	var goals []nav.Approach
	for stand := range a.stands(view, a.world.Known(), a.typical, m) {
		if dx, dy := stand.X-m.at.X, stand.Y-m.at.Y; view.ReachedFromAny(a.homes, stand) {
			goals = append(goals, nav.Approach{Goal: stand, Cost: nav.Cost(max(dx, -dx)+max(dy, -dy)) * perTile})
		}
	}
	a.distances[m] = unreachable
	for way := range view.Toward(goals...) {
		if a.isHome(way.From) {
			a.distances[m] = way.Cost
			break
		}
	}
	return a.distances[m]
}
