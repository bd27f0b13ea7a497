package loads

import (
	"slices"

	"colony/orders/internal/claims"
	"colony/orders/internal/marks"
	"colony/world"
)

// A builder is offered the materials that are nearest to itself. If its site is far off, any that lie
// nearer to that are better: they have been left there or sent ahead, and would otherwise be carried back.

// preferStacksNearSite trades a builder's claims on materials for claims on such stacks.
func (t *trip) preferStacksNearSite() {
	m := t.Marks.At(t.target.At)
	if m == nil || m.NextBlueprint() == nil {
		return
	}
	for _, cost := range m.Build.Cost {
		far := t.looseStacks(t.worker, cost.Kind)
		if len(far) == 0 || t.World.Place(far[0]).Distance(m.At) <= marks.SiteRadius {
			continue
		}
		near, found := t.stackNearSite(cost, t.World.Place(far[0]))
		if !found {
			continue
		}
		for _, item := range far {
			t.Claims.Release(t.worker, claims.OnEntity(item))
		}
		t.Claims.Add(claims.Claim{Target: claims.OnEntity(near), Owner: t.worker, Count: cost.Count})
	}
}

// looseStacks lists the stacks of a kind that a worker has claimed, and must fetch.
func (t *trip) looseStacks(worker world.ID, kind *world.Kind) (stacks []world.ID) {
	for _, c := range t.Claims.Of(worker) {
		id := c.Target.Entity
		if c.Target.Kind == claims.Entity && t.World.Kind(id) == kind && t.World.Holder(id) == 0 {
			stacks = append(stacks, id)
		}
	}
	return stacks
}

// stackNearSite finds enough of a material nearer to the site than a source is, and little more out of the way.
func (t *trip) stackNearSite(wanted world.Stack, source world.Point) (stack world.ID, found bool) {
	const searchTicks, spareTiles = 400, 10
	w, site := t.World, t.target.At
	here := w.Place(t.worker)
	tilesBy := func(p world.Point) int { return here.Distance(p) + p.Distance(site) }
	for p, cost := range t.view.Explore(t.standNear(site)) {
		if cost.Ticks() > searchTicks {
			break
		}
		for item := range w.At(p) {
			isFree := w.Kind(item) == wanted.Kind && t.Claims.Unclaimed(item) >= wanted.Count && !t.Conveyors.ForWorkshop(item)
			isBetter := p.Distance(site) < source.Distance(site) && tilesBy(p) <= tilesBy(source)+spareTiles
			if isFree && isBetter && t.Physics.Resting(item) && t.mayVisit(p, source) {
				return item, true
			}
		}
	}
	return 0, false
}

// siteShare returns how many of a material are worth taking to the builder's site: what its marks need, less what
// the others there have. It is a few even so, or this builder would stand idle beside them.
func (t *trip) siteShare(kind *world.Kind) int {
	const few = 3
	var needed, brought int
	for m := range t.Marks.AtSite(t.target.At) {
		needed += m.Takes(kind)
		if m.Worker != 0 && m.Worker != t.worker {
			brought += t.carriedBy(m.Worker, kind)
		}
	}
	return max(needed-brought, min(needed, few))
}

// carriedBy counts what a worker holds of a kind, or is on its way to fetch.
func (t *trip) carriedBy(worker world.ID, kind *world.Kind) (count int) {
	w := t.World
	for _, item := range w.Held(worker) {
		if w.Kind(item) == kind {
			count += w.Count(item)
		}
	}
	for _, item := range t.looseStacks(worker, kind) {
		count += t.Claims.Share(worker, claims.OnEntity(item))
	}
	return count
}

// releaseBeyond gives up the builder's claims on a kind that it must fetch, down to a total.
func (t *trip) releaseBeyond(kind *world.Kind, total int) {
	for _, item := range slices.Backward(t.looseStacks(t.worker, kind)) {
		excess := t.claimed(kind) - total
		if excess <= 0 {
			return
		}
		kept := t.Claims.Release(t.worker, claims.OnEntity(item)) - excess
		if kept > 0 {
			t.Claims.Add(claims.Claim{Target: claims.OnEntity(item), Owner: t.worker, Count: kept})
		}
	}
}
