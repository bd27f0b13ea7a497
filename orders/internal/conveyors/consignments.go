package conveyors

import (
	"iter"

	"colony/orders/internal/claims"
	"colony/world"
)

// consignment is what a stack that has been sent is for. It lasts until the stack is there, or in a
// hauler's hands, so that no more is sent than is wanted, and nothing is sent back.
//
// A stack for a stockpile or a workshop owns a claim on that: its booking.
type consignment struct {
	until   int // the tick at which it is given up
	forSite bool
	site    world.Point
}

const (
	consignedTicks = 6000 // the longest that room is kept
	stoppedTicks   = 100  // the same, in a conveyor that has stopped
)

// Book has a stack take over a worker's claim on a stockpile or a workshop, as far as that is for its kind.
func (n *Network) Book(item, worker world.ID) {
	kind := n.World.Kind(item)
	for _, c := range n.Claims.Of(worker) {
		if c.Item != kind {
			continue
		}
		c.Count = n.Claims.ReleaseKind(worker, c.Target, kind, n.World.Count(item))
		c.Owner = item
		n.Claims.Add(c)
		*n.consigned.Add(item) = consignment{until: n.World.Tick() + consignedTicks}
		return
	}
}

// BookForSite keeps a stack from stockpiles while builders need its kind.
func (n *Network) BookForSite(item world.ID, site world.Point) {
	*n.consigned.Add(item) = consignment{until: n.World.Tick() + consignedTicks, forSite: true, site: site}
}

// Booking returns the claim that a stack has on a stockpile or a workshop.
func (n *Network) Booking(item world.ID) (claims.Claim, bool) {
	if n.consigned.Get(item) == nil || len(n.Claims.Of(item)) == 0 {
		return claims.Claim{}, false
	}
	return n.Claims.Of(item)[0], true
}

// SiteOf returns the building site that a stack has been sent to.
func (n *Network) SiteOf(item world.ID) (world.Point, bool) {
	if c := n.consigned.Get(item); c != nil {
		return c.site, c.forSite
	}
	return world.Point{}, false
}

// ForWorkshop reports whether a stack has been sent to a workshop.
func (n *Network) ForWorkshop(item world.ID) bool {
	booking, booked := n.Booking(item)
	return booked && booking.Target.Kind == claims.Delivery
}

// Needed reports whether a stack has been sent to a workshop or a site, and so must not be put away.
func (n *Network) Needed(item world.ID) bool {
	_, forSite := n.SiteOf(item)
	return forSite || n.ForWorkshop(item)
}

// IsConsigned reports whether an entity is a stack that has been sent, and is not yet there.
func (n *Network) IsConsigned(id world.ID) bool { return n.consigned.Get(id) != nil }

// Consigned yields those stacks.
func (n *Network) Consigned() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for item := range n.consigned.All() {
			if n.World.Alive(item) && !yield(item) {
				return
			}
		}
	}
}

// Adopt has a worker take over a stack's booking.
func (n *Network) Adopt(worker, item world.ID) {
	if booking, booked := n.Booking(item); booked {
		n.Release(item)
		booking.Owner = worker
		n.Claims.Add(booking)
	}
}

// Release makes a stack ordinary goods again.
func (n *Network) Release(item world.ID) {
	if n.IsConsigned(item) {
		n.releaseClaims(item)
		n.consigned.Delete(item)
	}
}

func (n *Network) releaseClaims(item world.ID) {
	for len(n.Claims.Of(item)) > 0 {
		n.Claims.Release(item, n.Claims.Of(item)[0].Target)
	}
}

// reviewConsignments ends those that have lost their point, and keeps no room for what has been eaten or taken.
func (n *Network) reviewConsignments() {
	w := n.World
	for item, c := range n.consigned.All() {
		if !w.Alive(item) || !n.stillBound(item, c) {
			n.Release(item)
			n.Jobs.MatchSoon = true
			continue
		}
		if booking, booked := n.Booking(item); booked && booking.Count > w.Count(item) {
			n.Claims.ReleaseKind(item, booking.Target, booking.Item, booking.Count-w.Count(item))
		}
		if holder := n.all.Get(w.Holder(item)); holder != nil && holder.stopped {
			c.until = min(c.until, w.Tick()+stoppedTicks)
		} else if holder != nil {
			c.until = w.Tick() + consignedTicks
		}
	}
}

func (n *Network) stillBound(item world.ID, c *consignment) bool {
	const reachTicks = 50
	w := n.World
	booking, booked := n.Booking(item)
	switch {
	case w.Tick() >= c.until, c.forSite && n.Marks.MaterialNeeded(w.Kind(item)) == 0, !c.forSite && !booked:
		return false
	case w.Holder(item) != 0:
		return n.Contains(w.Holder(item))
	case !w.Due(item, reachTicks) || !n.Physics.Resting(item):
		return true
	case booked && booking.Target.Kind == claims.Stockpile && n.Stockpiles.PriorityOf(item) >= n.Stockpiles.At(booking.Target.At).Priority:
		return false
	}
	return n.anyoneReaches(w.Place(item))
}

func (n *Network) anyoneReaches(p world.Point) bool {
	for id := range n.Colonists.Living() {
		if n.Colonists.FearlessView(id).Joined(n.Colonists.Walkers.Whereabouts(id), p) {
			return !n.World.Forbidden(p)
		}
	}
	return false
}
