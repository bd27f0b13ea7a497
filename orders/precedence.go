package orders

import (
	"cmp"
	"iter"
	"maps"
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
	if known || m.forced() || a.hand == nil {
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
	view := a.view(a.hand)
	for stand := range a.stands(view, a.world.Known(), a.hand, m) {
		if a.homely(view, stand) && (m.forced() || a.safeFrom(a.hand, m, stand, false) && !a.riskOf(m).vetoed()) {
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
func (a *audit) cutOffBy(m *mark) (cut []*mark) {
	r := a.riskOf(m)
	if !r.reshapes {
		return nil
	}
	before, now, then := a.view(a.hand), a.world.Known(), a.world.KnownAfter(r.change)
	after, harmless := before.Suppose(r.change), slices.Contains(r.harmless, a.hand)
	loses := func(next *mark) bool {
		// Without harm to routes, only a place that is itself taken away is lost.
		atRisk := !harmless
		for stand := range a.stands(before, now, a.hand, next) {
			atRisk = atRisk || !after.Rests(stand) || !a.canWorkFrom(then, a.hand, next, stand)
		}
		if !atRisk || !a.hasStand(before, now, next, func(p world.Point) bool { return a.homely(before, p) }) {
			return false
		}
		kept := func(p world.Point) bool { return harmless && before.Rests(p) && a.homely(before, p) }
		return !a.hasStand(after.View, then, next, kept) &&
			!a.hasStand(after.View, then, next, func(p world.Point) bool { return a.homely(after.View, p) })
	}
	consider := func(next *mark) {
		if next != m && loses(next) {
			cut = append(cut, next)
		}
	}
	if harmless {
		for next := range a.marks.within(m.at.Around(armsReach + a.hand.profile.Height)) {
			consider(next)
		}
	} else {
		for _, next := range a.marks.tiles.all() {
			consider(next)
		}
	}
	return cut
}

// hasStand reports whether a mark can be worked from a tile that suits. Standing
// on the very thing that is to go counts only if there is a floor right under it.
func (a *audit) hasStand(view nav.View, terrain world.Terrain, m *mark, suits func(world.Point) bool) bool {
	for stand := range a.stands(view, terrain, a.hand, m) {
		perched := m.clear != "" && m.clear != Harvest && (stand == m.at || stand == m.at.Above())
		if (!perched || a.hand.profile.Figure().Stands(terrain, m.at)) && suits(stand) {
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
	view := a.view(a.hand)
	if a.measure == nil {
		a.measure = maps.Collect(view.Explore(a.homes...))
	}
	least := nav.Cost(unreachable)
	for stand := range a.stands(view, a.world.Known(), a.hand, m) {
		if cost, reached := a.measure[stand]; reached {
			dx, dy := stand.X-m.at.X, stand.Y-m.at.Y
			least = min(least, cost+nav.Cost(max(dx, -dx)+max(dy, -dy))*perTile)
		}
	}
	return least
}
