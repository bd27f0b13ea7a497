package orders

import (
	"iter"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/claims"
	"colony/orders/internal/items"
	"colony/orders/internal/nearest"
	"colony/world"
)

// Nearest finds, by route, the nearest entity that suits among those that a
// creature can go to without stranding itself. Items that colonists carry or
// workshops hold count as being where those are.
func (o *Orders) Nearest(seeker world.ID, within nav.Cost, suits func(world.ID) bool) ai.Value {
	return o.nearest.Safe(seeker, within, false, suits)
}

// NearestHome returns the nearest home that a creature can reach, or else where it is.
func (o *Orders) NearestHome(id world.ID) world.Point { return o.nearest.Home(id) }

// Lure returns the nearest entity that suits, if a creature could go to it, but
// could not get back from it or from any other. Otherwise it returns zero.
func (o *Orders) Lure(seeker world.ID, suits func(world.ID) bool) world.ID {
	return o.nearest.OnlyUnsafe(seeker, suits)
}

// Within reads the argument that limits a search, in ticks of travel.
func Within(b *ai.Binder) nav.Cost { return nearest.Within(b) }

// Call is a shortlist of the colonists nearest to a few things that a whole crowd
// would otherwise search the map for, such as one spare spear. The zero Call is
// ready to use.
type Call struct{ shortlist nearest.Shortlist }

// Hears reports whether a colonist who wants some things should search for them.
// Unless the colony is [Orders.Crowded], all do.
func (o *Orders) Hears(c *Call, id world.ID, things iter.Seq[world.ID], wants func(world.ID) bool) bool {
	if !o.Crowded() || !o.colonists.Contains(id) {
		return true
	}
	return o.nearest.Shortlisted(&c.shortlist, id, things, wants)
}

// Available returns how much of a stack, or of a building, an owner could claim.
// An urgent claim may take what workers have claimed for their jobs.
func (o *Orders) Available(id world.ID, urgent bool) int { return o.items.Available(id, urgent) }

// Claim promises part of a stack, or the use of a building, to an owner until its
// action ends. It reports whether there was enough.
func (o *Orders) Claim(owner, id world.ID, count int, urgent bool) bool {
	return o.items.Claim(owner, id, count, urgent)
}

// Release gives up an owner's claim on an entity.
func (o *Orders) Release(owner, id world.ID) { o.claims.Release(owner, claims.OnEntity(id)) }

// DropLoad has a creature let go of all that it carries, where it is.
func (o *Orders) DropLoad(id world.ID) { items.DropLoad(o.world, id) }
