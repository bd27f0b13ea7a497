package freight

import (
	"slices"

	"colony/orders/internal/claims"
	"colony/orders/internal/marks"
	"colony/world"
)

// A builder must go to its site anyway, and takes an armful with it. So it sends ahead
// only what the sites there need beyond that, which would take it further trips.

// siteOf returns the mark that a worker has claimed.
func (p *Planner) siteOf(worker world.ID) (world.Point, bool) {
	for _, c := range p.Claims.Of(worker) {
		if c.Target.Kind == claims.Site {
			return c.Target.At, true
		}
	}
	return world.Point{}, false
}

// claimedStacks lists the stacks that a worker has a share of.
func (p *Planner) claimedStacks(worker world.ID) (stacks []world.ID) {
	for _, c := range p.Claims.Of(worker) {
		id := c.Target.Entity
		if c.Target.Kind == claims.Entity && p.World.Kind(id).Class == world.Item && !slices.Contains(stacks, id) {
			stacks = append(stacks, id)
		}
	}
	return stacks
}

// shipment returns what a builder who fetches from a tile should send ahead to its site.
func (p *Planner) shipment(worker world.ID, from, site world.Point) (stacks []world.Stack) {
	m := p.Marks.At(site)
	sentElsewhere := func(item world.ID) bool {
		other, forSite := p.SiteOf(item)
		return p.ForWorkshop(item) || forSite && other.Distance(site) > marks.SiteRadius
	}
	if m == nil || m.NextBlueprint() == nil || slices.ContainsFunc(p.claimedStacks(worker), sentElsewhere) {
		return nil
	}
	for _, cost := range m.Build.Cost {
		if count := p.shortfall(cost.Kind, from, site); count > 0 {
			stacks = append(stacks, world.Stack{Kind: cost.Kind, Count: min(count, cost.Kind.Stack)})
		}
	}
	return stacks
}

// shortfall counts what the marks round a site need of a kind, beyond what lies there or is on its way.
// Whatever is nearer to the source than to the site is left out.
func (p *Planner) shortfall(kind *world.Kind, from, site world.Point) (count int) {
	w := p.World
	area := site.Around(marks.SiteRadius).Clip(w.Bounds())
	there := func(at world.Point) bool { return at.Distance(site) < at.Distance(from) }
	for m := range p.Marks.AtSite(site) {
		if m.NextBlueprint() == nil || !there(m.At) {
			continue
		}
		count += m.Takes(kind)
		for _, item := range p.claimedStacks(m.Worker) {
			if w.Kind(item) == kind {
				count -= p.Claims.Share(m.Worker, claims.OnEntity(item))
			}
		}
	}
	for item := range w.Within(area) {
		if w.Kind(item) == kind && there(w.Place(item)) && w.Seen(w.Place(item)) && !p.Needed(item) {
			count -= p.Claims.Unclaimed(item)
		}
	}
	for item := range p.Consigned() {
		other, forSite := p.SiteOf(item)
		// What lies at the source has still to be sent on.
		if forSite && w.Kind(item) == kind && area.Contains(other) && (w.Holder(item) != 0 || there(w.Place(item))) {
			count -= p.Claims.Unclaimed(item)
		}
	}
	return count
}

// claimOnly changes a builder's claims on items to a shipment, as far as those stacks go.
func (p *Planner) claimOnly(worker world.ID, shipment []world.Stack) {
	for _, item := range p.claimedStacks(worker) {
		p.Claims.Release(worker, claims.OnEntity(item))
		i := slices.IndexFunc(shipment, func(s world.Stack) bool { return s.Kind == p.World.Kind(item) })
		if i < 0 || shipment[i].Count == 0 {
			continue
		}
		count := min(shipment[i].Count, p.Claims.Unclaimed(item))
		shipment[i].Count -= count
		p.Claims.Add(claims.Claim{Target: claims.OnEntity(item), Owner: worker, Count: count})
	}
}
