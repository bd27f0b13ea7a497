package orders

import (
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// A worker waits this long for a creature to get out of the way.
const patienceTicks = 30

func (o *Orders) teachWork() {
	library := &o.minds.Library
	library.Sensors.Add("job", func(b *ai.Binder) ai.Sensor {
		b.Word("labour", "") // it has no default
		return jobSensor{o, Labour(b.Choice("labour", o.Labours()...))}
	})
	library.Leaves.Add("take_job", func(b *ai.Binder) ai.Leaf {
		stand, entity, to := b.Out("stand"), b.Out("thing"), b.Out("to")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			j := o.offers.Get(c.Self)
			if j == nil {
				return ai.Failure
			}
			c.Set(stand, ai.Tile(j.stand))
			c.Set(entity, ai.Entity(j.entity))
			c.Set(to, j.to)
			o.offers.Delete(c.Self)
			return ai.Success
		})
	})
	library.Leaves.Add("go_to_site", func(b *ai.Binder) ai.Leaf {
		site, stand := b.In("site"), b.In("stand")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			m := o.claimedSite(c, site)
			goal, ok := c.Get(stand).Tile()
			if m == nil || !ok {
				return ai.Failure
			}
			return o.walkers.Travel(c, goal, m.forced())
		})
	})
	library.Leaves.Add("work_site", func(b *ai.Binder) ai.Leaf {
		site := b.In("site")
		return ai.LeafFunc(func(c *ai.Context) ai.Status { return o.work(c, o.claimedSite(c, site)) })
	})
}

func (o *Orders) claimedSite(c *ai.Context, site ai.Port) *mark {
	p, _ := c.Get(site).Tile()
	if m := o.marks.tiles.get(p); m != nil && m.worker == c.Self {
		return m
	}
	return nil
}

// work is one tick of work on a mark. The count is of the ticks spent waiting to
// strike the last blow.
func (o *Orders) work(c *ai.Context, m *mark) ai.Status {
	if m == nil {
		return ai.Outcome(*c.Count > 0) // Finish has made the change
	}
	here := o.walkers.Whereabouts(c.Self)
	if here.Distance(m.at) > armsReach || *c.Count > patienceTicks {
		return ai.Failure
	}
	if !o.physics.Resting(c.Self) {
		return ai.Running
	}
	needed := fixed.Int(o.workFor(m))
	if m.progress = min(m.progress+o.rate(c.Self, m.labour()), needed); m.progress == needed {
		*c.Count++
		o.finishing = append(o.finishing, m.at)
	}
	return ai.Running
}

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
		switch a.begin(); a.lastLook(m, m.worker) {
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
		o.withdrawOffers(done.at, was, outcome, worker)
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
