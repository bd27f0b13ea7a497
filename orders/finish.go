package orders

import (
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
)

// Finish makes the changes whose work is done, one at a time, each only if it is
// still safe. It also takes back the offers that were not taken up.
func (o *Orders) Finish() {
	for id := range o.offers.All() {
		o.withdrawOffer(id)
	}
	if len(o.finishing) == 0 {
		return
	}
	o.world.Dispatch() // a tree may have changed a site in this very tick
	a := o.auditNow()
	for _, p := range o.finishing[:o.finishable()] {
		if m := o.marks.tiles.get(p); m != nil && m.building() != nil {
			// A builder looks into the site, and may find that it has no floor.
			o.world.LookFrom(p)
			o.world.Dispatch()
		}
		m := o.marks.tiles.get(p)
		if m == nil || !o.world.Alive(m.worker) || o.colonists.Get(m.worker) == nil {
			continue
		}
		a.begin()
		switch a.lastLook(m, m.worker) {
		case ai.Success:
			o.complete(m, m.worker)
			// The next check must see who has lost their footing.
			o.world.Dispatch()
			a.noteFalling(o, p)
		case ai.Failure:
			o.evict(target{kind: siteTarget, at: p}, everyone)
		case ai.Running:
		}
	}
	o.finishing = o.finishing[:0]
}

// finishable returns how many of the changes that are due are made in this tick. A
// crowd that was set to work all at once would finish all at once, again and again. Some
// of such a wave wait a tick or two, which breaks it up.
func (o *Orders) finishable() int {
	const leastAllowed, colonistsToAChange, wavesShare = 16, 50, 4
	due := len(o.finishing)
	if !o.Crowded() {
		return due
	}
	return min(due, max(leastAllowed, o.colonists.Len()/colonistsToAChange, due/wavesShare))
}

// lastLook says whether a change can be made now, should wait a moment for
// someone to pass, or must be given up.
func (a *audit) lastLook(m *mark, worker world.ID) ai.Status {
	c, stand, r := a.crewOf(a.walkers.Profile(worker)), a.walkers.Whereabouts(worker), a.riskOf(m)
	if c == nil || !a.canWorkFrom(a.world, c, m, stand) || !a.ready(m) || !a.carries(worker, m.building()) {
		return ai.Failure
	}
	if len(r.occupants) > 0 {
		return ai.Running
	}
	if m.forced() {
		return ai.Success
	}
	// A jump or a climb that is under way cannot allow for a change in its path.
	if r.reshapes && a.passing.anyThrough(m.at.Around(1)) || other(r.victims, worker) != 0 {
		return ai.Running
	}
	return ai.Outcome(len(r.victims) == 0 && !r.vetoed() && a.unhurt(c, r, stand) && a.yieldsTo(m) == nil)
}

// unhurt reports whether a change leaves its worker with a safe landing.
func (a *audit) unhurt(c *crew, r *risk, stand world.Point) bool {
	return !r.reshapes || stand.X != r.change.At.X || a.survives(a.view(c).Suppose(r.change), c, stand, true)
}

// carries reports whether a worker has the materials for a blueprint in hand.
func (o *Orders) carries(worker world.ID, b *Blueprint) bool {
	return b == nil || !slices.ContainsFunc(b.Cost, func(cost world.Stack) bool { return o.inside(worker, cost.Kind) < cost.Count })
}

// complete does a mark's next labour.
func (o *Orders) complete(m *mark, worker world.ID) {
	w, done, stand := o.world, *m, o.walkers.Whereabouts(worker)
	task, was, outcome := o.taskFor(m), w.Tile(m.at), o.outcome(m)
	o.releaseAll(worker)
	o.marks.edit(m.at, func(m *mark) {
		if m.clear == "" {
			m.build = nil
		}
		m.endClearing()
	})
	w.Emit(world.Event{Kind: WorkDone, Who: worker, At: done.at, Word: string(done.labour())})
	switch {
	case done.clear == Remove && o.covered.get(done.at) != 0:
		o.demolish(o.covered.get(done.at), stand)
	case done.clear == Remove:
		w.SetTile(done.at, outcome)
		o.refund(o.rules.tiles[was.ID].blueprint, stand)
	case task != nil:
		o.lay(done.at, outcome, stand)
		o.reap(done, was, task, worker)
		o.crumbleOffers(done.at, was, outcome, worker)
	default:
		o.erect(done, worker, stand)
	}
}

// reap leaves what a dug or harvested tile yields.
func (o *Orders) reap(done mark, was *world.Tile, t *task, worker world.ID) {
	heap := done.at
	if o.world.Tile(heap).Solid {
		heap = o.walkers.Whereabouts(worker)
	}
	for _, yield := range t.yields {
		if slices.Contains(was.Tags, "ore") && o.world.Stock(yield.Kind) == 0 {
			o.world.Logf(world.Good, done.at, "%s struck %s.", o.world.Subject(worker), yield.Kind.Label)
		}
		o.settleOn(heap, yield, string(done.clear))
	}
	if done.follow {
		o.followVein(done, was)
	}
}

// lay sets a tile, and moves aside whatever it leaves no room for.
func (o *Orders) lay(p world.Point, tile *world.Tile, aside world.Point) {
	w := o.world
	if tile.Solid {
		o.setStore(p, nil)
		for item := range w.At(p) {
			if w.Kind(item).Class == world.Item {
				o.physics.Teleport(item, aside)
			}
		}
	}
	if tile.Shape.Has(world.Watertight) {
		w.Displace(p)
	}
	w.SetTile(p, tile)
}

func (o *Orders) erect(done mark, worker world.ID, stand world.Point) {
	w, b := o.world, done.build
	for _, cost := range b.Cost {
		o.useUp(worker, cost, "built")
	}
	if b.tile != nil {
		o.lay(done.at, b.tile, stand)
		return
	}
	for p := range b.footprint(done.at).Points() {
		o.setStore(p, nil)
		w.SetTile(p, w.Air())
	}
	id := w.Spawn(b.kind, done.at.Foot())
	if b.spans && o.links.Join(id, done.goal) != nil {
		o.demolish(id, stand)
		return
	}
	w.Logf(world.Plain, done.at, "%s built %s.", w.Subject(worker), text.Indefinite(b.Look.Label))
}
