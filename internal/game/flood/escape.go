package flood

import (
	"cmp"
	"math"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// peril is how a coming flood bears on one colonist.
type peril struct {
	threat  *threat     // the tile that leaves it the least time, or nil if it is in no peril
	spare   int         // the ticks by which it would pass there before the flood
	exit    world.Point // the first tile of its way home that is clear of the flood
	hasExit bool
}

// escapes reports whether the colonist can get clear by its way home.
func (p peril) escapes() bool { return p.hasExit && p.spare >= 0 }

// isClear reports whether a tile will stay dry, and keep a way home for a colonist.
func (w *Watch) isClear(id world.ID, p world.Point) bool {
	careful := w.walkers.Profile(id)
	careful.Obeys, careful.Wary = true, false
	return !w.world.Cordoned(p) && w.walkers.Graph().For(careful).ReachesAny(p, w.orders.Homes())
}

// assess follows a colonist's way home, and times it against the flood.
func (w *Watch) assess(id world.ID) peril {
	result := peril{spare: math.MaxInt}
	if len(w.cordon) == 0 || !w.orders.Commands(id) {
		return result
	}
	here := w.walkers.Whereabouts(id)
	if w.isClear(id, here) {
		return result
	}
	pass := func(p world.Point, cost nav.Cost) {
		t := w.threatAt(p)
		if t == nil {
			if !result.hasExit {
				result.exit, result.hasExit = p, true
			}
			return
		}
		result.hasExit = false
		if spare := w.spareTicks(t, cost); spare < result.spare {
			result.threat, result.spare = t, spare
		}
	}
	pass(here, 0)
	view := w.walkers.View(id)
	var cost nav.Cost
	for _, step := range w.routeHome(view, here) {
		_, stepCost, _ := view.Current(step)
		cost += stepCost
		pass(step.To, cost)
	}
	return result
}

// spareTicks returns how long before the flood a tile is reached, after a travel time.
func (w *Watch) spareTicks(t *threat, travel nav.Cost) int {
	return t.Tick - w.world.Tick() - travel.Ticks()
}

// routeHome returns the quickest route to one of the nearest homes. It takes one that will flood only if it must.
func (w *Watch) routeHome(view nav.View, from world.Point) (best []nav.Step) {
	const floodedHomeCost, maxHomes = math.MaxInt32 / 2, 4
	homes := slices.DeleteFunc(slices.Clone(w.orders.Homes()), func(home world.Point) bool { return !view.Reaches(from, home) })
	slices.SortStableFunc(homes, func(a, b world.Point) int { return a.Distance(from) - b.Distance(from) })
	bestCost := nav.Cost(math.MaxInt32)
	for _, home := range homes[:min(len(homes), maxHomes)] {
		route, cost, found := view.Route(from, home, nil)
		if w.world.Cordoned(home) {
			cost += floodedHomeCost
		}
		if found && cost < bestCost {
			best, bestCost = route, cost
		}
	}
	return best
}

// findRefuge returns where a colonist in peril should go, unless it is best off where it is.
// In order of preference, that is:
//
//  1. along its way home, if it would be in time;
//  2. by any other way that is in time, to a tile that keeps a way home;
//  3. to the nearest ground that will stay dry;
//  4. along its way home, though it looks too late;
//  5. to where the flood will come last.
func (w *Watch) findRefuge(id world.ID, p peril) (refuge world.Point, found bool) {
	if p.escapes() {
		return p.exit, true
	}
	here := w.walkers.Whereabouts(id)
	tiles := w.reachedInTime(id, here)
	keepsWayHome := func(tile world.Point) bool { return w.isClear(id, tile) }
	staysDry := func(tile world.Point) bool { return !w.world.Cordoned(tile) }
	for _, suits := range [...]func(world.Point) bool{keepsWayHome, staysDry} {
		if i := slices.IndexFunc(tiles, suits); i >= 0 {
			return tiles[i], tiles[i] != here
		}
	}
	if p.hasExit {
		return p.exit, true
	}
	last := slices.MaxFunc(tiles, func(a, b world.Point) int { return w.threatAt(a).Tick - w.threatAt(b).Tick })
	return last, last != here
}

// reachedInTime lists the tiles that a colonist can get to ahead of the flood, the nearest
// first. It begins with the one that it starts from.
func (w *Watch) reachedInTime(id world.ID, start world.Point) (tiles []world.Point) {
	const (
		maxTiles        = 1024
		maxTilesInCrowd = 64
	)
	limit := maxTiles
	if w.orders.Crowded() {
		limit = maxTilesInCrowd
	}
	type arrival struct {
		at   world.Point
		cost nav.Cost
	}
	view := w.walkers.View(id)
	pending := []arrival{{at: start}} // sorted by cost
	reached := map[world.Point]bool{}
	for len(pending) > 0 && len(tiles) < limit {
		from := pending[0]
		pending = pending[1:]
		if reached[from.at] {
			continue
		}
		reached[from.at] = true
		tiles = append(tiles, from.at)
		for step, cost := range view.Steps(from.at) {
			next := arrival{step.To, from.cost + cost}
			if t := w.threatAt(next.at); reached[next.at] || t != nil && w.spareTicks(t, next.cost) < 0 {
				continue
			}
			i, _ := slices.BinarySearchFunc(pending, next, func(a, b arrival) int {
				return cmp.Or(cmp.Compare(a.cost, b.cost), a.at.Compare(b.at))
			})
			pending = slices.Insert(pending, i, next)
		}
	}
	return tiles
}

// Threat returns the flood that is about to reach a colonist or to cut its way home, if any.
func (w *Watch) Threat(id world.ID) (world.Flooding, bool) {
	if t := w.assess(id).threat; t != nil {
		return t.Flooding, true
	}
	return world.Flooding{}, false
}
