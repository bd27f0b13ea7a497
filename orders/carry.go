package orders

import (
	"slices"

	"colony/ai"
	"colony/world"
)

// keepsLoadTag marks the actions during which a builder holds on to spare
// materials.
const keepsLoadTag = "keeps_load"

// load appends what an entity holds and does not wear.
func (o *Orders) load(id world.ID, load []world.ID) []world.ID {
	for _, item := range o.world.Held(id) {
		if !o.world.Worn(item) {
			load = append(load, item)
		}
	}
	return load
}

// armful is room for most loads, which spares an allocation.
type armful [24]world.ID

func (o *Orders) laden(id world.ID) bool {
	return slices.ContainsFunc(o.world.Held(id), func(item world.ID) bool { return !o.world.Worn(item) })
}

// inside counts the items of a kind in an entity's load.
func (o *Orders) inside(id world.ID, kind *world.Kind) (count int) {
	for _, item := range o.world.Held(id) {
		if o.world.Kind(item) == kind && !o.world.Worn(item) {
			count += o.world.Count(item)
		}
	}
	return count
}

// useUp consumes items from an entity's load.
func (o *Orders) useUp(id world.ID, stack world.Stack, cause string) {
	for _, item := range o.load(id, new(armful)[:0]) {
		if n := min(stack.Count, o.world.Count(item)); o.world.Kind(item) == stack.Kind && n > 0 {
			o.evict(target{entity: item}, everyone)
			o.world.Consume(item, n, cause)
			stack.Count -= n
		}
	}
}

// shed has a colonist put down what it has no more use for, once it is on a floor.
// What another has claimed is put down too, so that nobody has to give chase.
func (o *Orders) shed(id world.ID) {
	for _, item := range o.load(id, new(armful)[:0]) {
		action := o.minds.Doing(id)
		if action == nil {
			return
		}
		wanted := o.ledger.share(id, target{entity: item}) > 0 || action.Tagged(keepsLoadTag) && o.marks.materials[o.world.Kind(item).Index] > 0
		if here := o.world.Place(id); !wanted && o.physics.Resting(id) && o.hasFloor(here) {
			// Piling ends an entity, and with it any claim on it.
			o.world.Drop(item, here.Foot())
			if o.unclaimed(item) == o.world.Count(item) {
				o.pile(item, here)
			}
		}
	}
}

// DropLoad has a creature let go of all that it carries, where it is.
func (o *Orders) DropLoad(id world.ID) {
	for _, item := range o.load(id, new(armful)[:0]) {
		o.world.Drop(item, o.world.Pos(id))
	}
}

func (o *Orders) teachCarrying() {
	library := &o.minds.Library
	library.Sensors.Add("nearest_item", o.nearestOf(world.Item))
	library.Sensors.Add("nearest_building", o.nearestOf(world.Building))
	library.Leaves.Add("claim", func(b *ai.Binder) ai.Leaf {
		thing, count, urgent := b.In("thing"), b.Int("count", 1, 1), b.Flag("urgent")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			return ai.Outcome(o.Claim(c.Self, c.Get(thing).Entity(), count, urgent))
		})
	})
	library.Leaves.Add("next_claimed", func(b *ai.Binder) ai.Leaf {
		as := b.Out("as")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			for _, claim := range o.ledger.of(c.Self) {
				if id := claim.entity; claim.kind == entityTarget && o.world.Kind(id).Class == world.Item && o.world.Holder(id) != c.Self {
					c.Set(as, ai.Entity(id))
					return ai.Success
				}
			}
			return ai.Failure
		})
	})
	library.Leaves.Add("pick_up", func(b *ai.Binder) ai.Leaf {
		item := b.In("item")
		b.Out("item") // the part of a stack that is picked up is a new entity
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			held := o.pickUp(c.Self, c.Get(item).Entity())
			c.Set(item, ai.Entity(held))
			return ai.Outcome(held != 0)
		})
	})
	library.Leaves.Add("put_down", func(b *ai.Binder) ai.Leaf {
		to := b.In("to")
		return ai.LeafFunc(func(c *ai.Context) ai.Status { return ai.Outcome(o.putDown(c.Self, c.Get(to))) })
	})
}

// pickUp takes as much of a stack as the taker has claimed or, if it has claimed
// none, as much as nobody has. It returns what is then held, or zero.
func (o *Orders) pickUp(taker, item world.ID) world.ID {
	w, t := o.world, target{entity: item}
	if !w.Alive(item) || w.Kind(item).Class != world.Item || w.Worn(item) || w.Place(item).Distance(w.Place(taker)) > 1 {
		return 0
	}
	count := o.ledger.drop(taker, t)
	if count == 0 {
		count = o.unclaimed(item)
	}
	if count == 0 {
		return 0
	}
	held := w.Split(item, count)
	w.Give(held, taker)
	o.ledger.add(claim{target: target{entity: held}, owner: taker, count: count})
	return held
}

// putDown leaves all that a carrier has claimed and holds in a tile or a building.
func (o *Orders) putDown(carrier world.ID, to ai.Value) bool {
	w := o.world
	p, ok := o.walkers.Locate(to)
	if !ok || p.Distance(w.Place(carrier)) > 1 || w.Shape(p).Has(world.Solid) {
		return false
	}
	for _, item := range o.load(carrier, new(armful)[:0]) {
		if o.ledger.drop(carrier, target{entity: item}) == 0 {
			continue
		}
		o.evict(target{entity: item}, everyone)
		if building := to.Entity(); building != 0 && w.Kind(building).Class == world.Building {
			w.Give(item, building)
			continue
		}
		w.Drop(item, p.Foot())
		o.physics.Teleport(item, p)
		o.pile(item, p)
	}
	if o.colonists.Get(carrier) != nil {
		w.Emit(world.Event{Kind: WorkDone, Who: carrier, At: p, Word: string(Haul)})
	}
	return true
}

// settleOn puts new items in a tile, on top of their like if there is room.
func (o *Orders) settleOn(p world.Point, stack world.Stack, cause string) {
	for stack.Count > 0 {
		part := world.Stack{Kind: stack.Kind, Count: min(stack.Count, stack.Kind.Stack)}
		o.pile(o.world.Make(part, p.Foot(), cause), p)
		stack.Count -= part.Count
	}
}

// pile merges an unclaimed item that has just been put in p with one that lies there.
func (o *Orders) pile(item world.ID, p world.Point) {
	w := o.world
	for other := range w.At(p) {
		if other != item && w.Kind(other) == w.Kind(item) && o.physics.Resting(other) && w.Count(other)+w.Count(item) <= w.Kind(item).Stack {
			w.Merge(item, other)
			return
		}
	}
}
