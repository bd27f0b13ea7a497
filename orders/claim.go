package orders

import (
	"slices"

	"colony/world"
)

type targetKind uint8

const (
	entityTarget   targetKind = iota // some of a stack, or the use of a building
	siteTarget                       // the work on a tile
	shelfTarget                      // room on a stockpile's tile
	deliveryTarget                   // an ingredient that a workshop waits for
)

// target is something that can be claimed.
type target struct {
	kind   targetKind
	at     world.Point
	entity world.ID
}

// claim is a share of a target that is promised to its owner.
type claim struct {
	target
	owner world.ID
	item  *world.Kind // what goes on a shelf or into a workshop
	count int
}

// releaseAll gives up an owner's claims, but not those of a job that it has
// just been offered.
func (o *Orders) releaseAll(owner world.ID) {
	offer := o.offers.Get(owner)
	var few [8]claim
	for _, c := range append(few[:0], o.ledger.of(owner)...) {
		if offer == nil || !slices.ContainsFunc(offer.claims, func(offered claim) bool { return offered.target == c.target }) {
			o.ledger.drop(owner, c.target)
		}
	}
}

func everyone(world.ID) bool { return true }

// evict takes a target from some of its owners, whose actions then end.
func (o *Orders) evict(t target, whom func(owner world.ID) bool) {
	var few [8]claim
	for _, c := range append(few[:0], o.ledger.on(t)...) {
		if whom(c.owner) && o.ledger.drop(c.owner, t) > 0 {
			o.world.Emit(world.Event{Kind: claimLost, Who: c.owner})
		}
	}
}

// unclaimed returns how much of a stack, or of a building, is promised to nobody.
func (o *Orders) unclaimed(id world.ID) int {
	return o.world.Count(id) - o.ledger.total(target{entity: id}, nil)
}

// Available returns how much of a stack, or of a building, an owner could claim.
// Need beats work: an urgent claim may take what was to be hauled.
func (o *Orders) Available(id world.ID, urgent bool) int {
	count := o.world.Count(id)
	for _, c := range o.ledger.on(target{entity: id}) {
		if !urgent || !o.working(c.owner) {
			count -= c.count
		}
	}
	return count
}

// Claim promises part of a stack, or the use of a building, to an owner until its
// action ends. It reports whether there was enough.
func (o *Orders) Claim(owner, id world.ID, count int, urgent bool) bool {
	if !o.world.Alive(id) || count < 1 || o.Available(id, urgent) < count {
		return false
	}
	t := target{entity: id}
	o.evict(t, func(other world.ID) bool { return o.working(other) && o.unclaimed(id) < count })
	o.ledger.add(claim{target: t, owner: owner, count: count})
	return true
}

// Release gives up an owner's claim on an entity.
func (o *Orders) Release(owner, id world.ID) { o.ledger.drop(owner, target{entity: id}) }
