package freight

import (
	"slices"

	"colony/ai"
	"colony/internal/stacks"
	"colony/orders/internal/claims"
	"colony/orders/internal/rules"
	"colony/world"
)

// goesAnyway reports whether a hauler would only follow its load to an exit, to take it up again: nobody
// else is on that side, and the haulers on this side can carry all that is left to store in one trip.
func (p *Planner) goesAnyway(worker world.ID, from, exit world.Point) bool {
	if !p.stores(worker) {
		return false
	}
	companions := 0
	for other := range p.Colonists.Living() {
		if other == worker || !p.Jobs.IsSetTo(other, rules.Haul) {
			continue
		}
		at := p.World.Place(other)
		if at.Distance(exit) < at.Distance(from) {
			return false
		}
		if doing := p.Jobs.Minds.Doing(other); p.stores(other) || doing == nil || doing.Rank == ai.Leisure {
			companions++
		}
	}
	return p.loadsLeft(from, exit) <= companions
}

// stores reports whether a worker has a claim on a stockpile.
func (p *Planner) stores(worker world.ID) bool {
	return slices.ContainsFunc(p.Claims.Of(worker), func(c claims.Claim) bool { return c.Target.Kind == claims.Stockpile })
}

// loadsLeft estimates how many more trips it takes to store what lies round a tile, short of halfway to an exit.
// A load has a stack each of several kinds, so the commonest kind decides.
func (p *Planner) loadsLeft(from, exit world.Point) (loads int) {
	const radius = 24
	w := p.World
	counts := make([]int, len(w.Catalog().Kinds()))
	for item := range w.Within(from.Around(radius).Clip(w.Bounds())) {
		at := w.Place(item)
		if w.Kind(item).Class == world.Item && at.Distance(from) < at.Distance(exit) && p.Stockpiles.PriorityOf(item) < p.Stockpiles.HighestPriority() {
			counts[w.Kind(item).Index] += p.Claims.Unclaimed(item)
		}
	}
	for _, kind := range w.Catalog().Kinds() {
		if count := counts[kind.Index]; count > 0 && !p.Stockpiles.Full(kind) {
			loads = max(loads, stacks.Count(kind, count))
		}
	}
	return loads
}
