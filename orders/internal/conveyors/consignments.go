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
func (l *Lines) Book(item, worker world.ID) {
	kind := l.World.Kind(item)
	for _, c := range l.Claims.Of(worker) {
		if c.Item != kind {
			continue
		}
		c.Count = l.Claims.ReleaseKind(worker, c.Target, kind, l.World.Count(item))
		c.Owner = item
		l.Claims.Add(c)
		*l.consigned.Add(item) = consignment{until: l.World.Tick() + consignedTicks}
		return
	}
}

// BookForSite keeps a stack from stockpiles while builders need its kind.
func (l *Lines) BookForSite(item world.ID, site world.Point) {
	*l.consigned.Add(item) = consignment{until: l.World.Tick() + consignedTicks, forSite: true, site: site}
}

// Booking returns the claim that a stack has on a stockpile or a workshop.
func (l *Lines) Booking(item world.ID) (claims.Claim, bool) {
	if l.consigned.Get(item) == nil || len(l.Claims.Of(item)) == 0 {
		return claims.Claim{}, false
	}
	return l.Claims.Of(item)[0], true
}

// SiteOf returns the building site that a stack has been sent to.
func (l *Lines) SiteOf(item world.ID) (world.Point, bool) {
	if c := l.consigned.Get(item); c != nil {
		return c.site, c.forSite
	}
	return world.Point{}, false
}

// ForWorkshop reports whether a stack has been sent to a workshop.
func (l *Lines) ForWorkshop(item world.ID) bool {
	booking, booked := l.Booking(item)
	return booked && booking.Target.Kind == claims.Delivery
}

// Needed reports whether a stack has been sent to a workshop or a site, and so must not be put away.
func (l *Lines) Needed(item world.ID) bool {
	_, forSite := l.SiteOf(item)
	return forSite || l.ForWorkshop(item)
}

// IsConsigned reports whether an entity is a stack that has been sent, and is not yet there.
func (l *Lines) IsConsigned(id world.ID) bool { return l.consigned.Get(id) != nil }

// Consigned yields those stacks.
func (l *Lines) Consigned() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for item := range l.consigned.All() {
			if l.World.Alive(item) && !yield(item) {
				return
			}
		}
	}
}

// Adopt has a worker take over a stack's booking.
func (l *Lines) Adopt(worker, item world.ID) {
	if booking, booked := l.Booking(item); booked {
		l.Release(item)
		booking.Owner = worker
		l.Claims.Add(booking)
	}
}

// Release makes a stack ordinary goods again.
func (l *Lines) Release(item world.ID) {
	if l.IsConsigned(item) {
		l.releaseClaims(item)
		l.consigned.Delete(item)
	}
}

func (l *Lines) releaseClaims(item world.ID) {
	for len(l.Claims.Of(item)) > 0 {
		l.Claims.Release(item, l.Claims.Of(item)[0].Target)
	}
}

// reviewConsignments ends those that have lost their point, and keeps no room for what has been eaten or taken.
func (l *Lines) reviewConsignments() {
	w := l.World
	for item, c := range l.consigned.All() {
		if !w.Alive(item) || !l.stillBound(item, c) {
			l.Release(item)
			l.Jobs.MatchSoon = true
			continue
		}
		if booking, booked := l.Booking(item); booked && booking.Count > w.Count(item) {
			l.Claims.ReleaseKind(item, booking.Target, booking.Item, booking.Count-w.Count(item))
		}
		if holder := l.all.Get(w.Holder(item)); holder != nil && holder.stopped {
			c.until = min(c.until, w.Tick()+stoppedTicks)
		} else if holder != nil {
			c.until = w.Tick() + consignedTicks
		}
	}
}

func (l *Lines) stillBound(item world.ID, c *consignment) bool {
	const reachTicks = 50
	w := l.World
	booking, booked := l.Booking(item)
	switch {
	case w.Tick() >= c.until, c.forSite && l.Marks.MaterialNeeded(w.Kind(item)) == 0, !c.forSite && !booked:
		return false
	case w.Holder(item) != 0:
		return l.Contains(w.Holder(item))
	case !w.Due(item, reachTicks) || !l.Physics.Resting(item):
		return true
	case booked && booking.Target.Kind == claims.Stockpile && l.Stockpiles.PriorityOf(item) >= l.Stockpiles.At(booking.Target.At).Priority:
		return false
	}
	return l.anyoneReaches(w.Place(item))
}

func (l *Lines) anyoneReaches(p world.Point) bool {
	for id := range l.Colonists.Living() {
		if l.Colonists.FearlessView(id).Joined(l.Colonists.Walkers.Whereabouts(id), p) {
			return !l.World.Forbidden(p)
		}
	}
	return false
}
