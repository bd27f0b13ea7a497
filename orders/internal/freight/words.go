package freight

import (
	"slices"

	"colony/ai"
	"colony/orders/internal/claims"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/world"
)

// RegisterWords adds the leaves that choose a conveyor and load it.
func (p *Planner) RegisterWords(library *ai.Library) {
	library.Leaves.Add("pick_conveyor", func(args *ai.Binder) ai.Leaf {
		to, as := args.In("to"), args.Out("as")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			stand, found := p.pick(c.Self, c.Get(to))
			if found {
				c.Set(as, ai.Tile(stand))
			}
			return ai.Outcome(found)
		})
	})
	library.Leaves.Add("load_conveyor", func(args *ai.Binder) ai.Leaf {
		const retryTicks = 10
		to := args.In("to")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			*c.Count++
			if *c.Count%retryTicks != 1 {
				return ai.Running
			}
			return p.load(c.Self, c.Get(to))
		})
	})
}

// pick returns where a worker should load what it has claimed, if anywhere.
func (p *Planner) pick(worker world.ID, destination ai.Value) (stand world.Point, found bool) {
	if !p.Any() || !p.Colonists.Contains(worker) {
		return stand, false
	}
	to, known := p.Walkers.Locate(destination)
	from, loose := p.source(worker)
	if !known || !loose {
		return stand, false
	}
	site, building := p.siteOf(worker)
	var shipment []world.Stack
	if building {
		shipment = p.shipment(worker, from, site)
	}
	if building && shipment == nil {
		return stand, false
	}
	stand, best := p.plan(worker, from, to)
	if best.legs == nil || !best.direct && p.goesAnyway(worker, from, best.legs[len(best.legs)-1].Exit) {
		return stand, false
	}
	if building {
		p.claimOnly(worker, shipment)
	}
	return stand, true
}

// source returns the tile of the first loose stack that a worker has claimed.
func (p *Planner) source(worker world.ID) (world.Point, bool) {
	for _, item := range p.claimedStacks(worker) {
		if p.World.Holder(item) == 0 {
			return p.World.Place(item), true
		}
	}
	return world.Point{}, false
}

// load puts the goods that a worker has claimed and holds into the conveyor beside it, for as long as that
// has room. It plans again first, since the conveyor may have stopped in the meantime.
func (p *Planner) load(worker world.ID, destination ai.Value) ai.Status {
	to, known := p.Walkers.Locate(destination)
	if !known || !p.Colonists.Contains(worker) {
		return ai.Failure
	}
	here := p.Walkers.Whereabouts(worker)
	_, best := p.plan(worker, here, to)
	legs := best.legs
	if legs == nil {
		return ai.Failure
	}
	mouth := p.Mouth(legs[0].Lane, here)
	if !p.WithinReach(here, mouth) {
		return ai.Failure
	}
	site, building := p.siteOf(worker)
	for _, item := range p.bundle(worker) {
		if !p.HasRoom(legs[0].Conveyor) {
			return ai.Running
		}
		p.Claims.Release(worker, claims.OnEntity(item))
		p.Claims.Evict(claims.OnEntity(item))
		p.Load(item, legs, mouth)
		if building {
			p.BookForSite(item, site)
		} else {
			p.Book(item, worker)
			p.Shelve(item, legs[len(legs)-1].Exit)
		}
	}
	p.World.Emit(world.Event{Kind: jobs.Done, Who: worker, At: here, Word: string(rules.Haul)})
	return ai.Success
}

// bundle merges what a worker has claimed and holds into as few stacks as it can, and lists them.
func (p *Planner) bundle(worker world.ID) (stacks []world.ID) {
	w := p.World
	for _, item := range items.Load(w, worker, new(items.Buffer)) {
		if p.Claims.Share(worker, claims.OnEntity(item)) == 0 {
			continue
		}
		p.Release(item)
		fits := func(stack world.ID) bool {
			return w.Kind(stack) == w.Kind(item) && w.Count(stack)+w.Count(item) <= w.Kind(item).Stack
		}
		if i := slices.IndexFunc(stacks, fits); i >= 0 {
			p.Claims.Release(worker, claims.OnEntity(item))
			w.Merge(item, stacks[i])
		} else {
			stacks = append(stacks, item)
		}
	}
	return stacks
}
