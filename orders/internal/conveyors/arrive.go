package conveyors

import (
	"cmp"
	"slices"

	"colony/internal/machinery"
	"colony/orders/internal/claims"
	"colony/world"
	"colony/world/fixed"
)

// leavingPace is how fast goods go from an outlet to where they are set down, in tiles a tick.
const leavingPace = fixed.One

// arrive sends a parcel on from its outlet: into the next conveyor, or toward a floor.
// It stays while the next is full.
func (n *Network) arrive(p *Parcel) {
	handsOn := len(p.Legs) > 1 && n.canHandOn(p.Legs[0].Lane, p.Legs[1].Lane)
	// Two that wait for each other would wait for ever, so a full one is passed by after a while.
	if handsOn && !n.HasRoom(p.Legs[1].Conveyor) && !n.World.Due(p.Item, longestQueue) {
		return
	}
	n.Moved += int64(n.World.Count(p.Item) * max(n.length(p.Legs[0].Conveyor)-p.skipped, 0))
	p.Stage = Leaving
	if handsOn && n.HasRoom(p.Legs[1].Conveyor) {
		next, _ := n.Ends(p.Legs[1].Lane)
		n.Load(p.Item, p.Legs[1:], next)
		return
	}
	p.Legs = p.Legs[:1]
	leg := &p.Legs[0]
	// A conveyor that runs has an exit that is dry.
	if exits := slices.DeleteFunc(n.Exits(leg.Lane), n.flooded); !slices.Contains(exits, leg.Exit) {
		leg.Exit = exits[0]
	}
	leg.Exit = n.Shelve(p.Item, leg.Exit)
}

// longestQueue is the most ticks that a parcel waits for room in the next conveyor.
const longestQueue = 300

func (n *Network) canHandOn(from, to Lane) bool {
	return slices.Contains(n.lanesOf(to.Conveyor), to) && n.HandsOn(from, to) && n.Runs(to.Conveyor)
}

// HandsOn reports whether one lane ends so near the start of another that goods pass by themselves.
func (n *Network) HandsOn(from, to Lane) bool {
	_, outlet := n.Ends(from)
	inlet, _ := n.Ends(to)
	return from.Conveyor != to.Conveyor && n.WithinReach(outlet, inlet)
}

// Shelve moves the room that is kept for a stack to the stockpile at an exit, if that is as good.
// It returns where the stack is to be set down.
func (n *Network) Shelve(item world.ID, exit world.Point) world.Point {
	booking, booked := n.Booking(item)
	if !booked || booking.Target.Kind != claims.Stockpile {
		return exit
	}
	booking.Count = n.World.Count(item)
	p, found := n.ShelfFor(booking, exit)
	if !found {
		return exit
	}
	n.releaseClaims(item)
	booking.Target = claims.OnStockpile(p)
	n.Claims.Add(booking)
	return p
}

// ShelfFor returns the best tile at an exit for goods that have a claim on some stockpile: one of
// as high a priority, with room for them all. It prefers one that has a stack started.
func (n *Network) ShelfFor(claim claims.Claim, exit world.Point) (best world.Point, found bool) {
	bestPriority, bestRoom := n.Stockpiles.At(claim.Target.At).Priority, claim.Item.Stack+1
	for _, p := range n.Shelf(exit) {
		priority, room := n.Stockpiles.At(p).Priority, n.Stockpiles.RoomFor(claim.Owner, p, claim.Item)
		if room >= claim.Count && cmp.Or(priority-bestPriority, bestRoom-room) > 0 {
			best, bestPriority, bestRoom, found = p, priority, room, true
		}
	}
	return best, found
}

// letOut moves the parcels that have passed the outlet, and sets down those that are there.
func (n *Network) letOut(id world.ID, c *conveyor) {
	for i := range c.parcels {
		p := &c.parcels[i]
		if p.Stage != Leaving || !n.holds(id, p.Item) {
			continue
		}
		next := approach(p.Pos, p.Legs[0].Exit, leavingPace)
		obstructed := !n.open(world.TileAt(next))
		if !obstructed {
			p.Pos = next
		}
		if obstructed || p.Pos == p.Legs[0].Exit.Foot() {
			n.setDown(p.Item, n.openTileNear(*p))
		}
	}
}

// setDown leaves a stack in a tile, or in the workshop there that it is for.
func (n *Network) setDown(item world.ID, p world.Point) {
	delivery := world.Event{
		Kind: machinery.Delivered, Who: n.World.Holder(item), At: p,
		Word: n.World.Kind(item).Name, Amount: fixed.Int(n.World.Count(item)),
	}
	n.Jobs.MatchSoon = true
	n.Claims.Evict(claims.OnEntity(item))
	booking, booked := n.Booking(item)
	if booked && booking.Target.Kind == claims.Delivery && booking.Count == n.World.Count(item) && n.Feeds(p, booking.Target.Entity) {
		n.Release(item)
		n.World.Give(item, booking.Target.Entity)
		delivery.Other = booking.Target.Entity
		n.World.Emit(delivery)
		return
	}
	n.World.Emit(delivery)
	if booked && booking.Target == claims.OnStockpile(p) {
		n.Release(item)
	}
	n.World.Drop(item, p.Foot())
	n.Physics.Teleport(item, p)
	// Merging would end the stack, and with it what it is for.
	if n.consigned.Get(item) == nil {
		n.Items.Merge(item, p)
	}
}

// openTileNear returns a parcel's tile or, if that has been filled in, the nearest open one on its conveyor.
func (n *Network) openTileNear(parcel Parcel) world.Point {
	here := world.TileAt(parcel.Pos)
	if n.open(here) {
		return here
	}
	best, _ := n.Ends(parcel.Legs[0].Lane)
	for _, p := range n.Track(parcel.Legs[0].Conveyor) {
		if n.open(p) && (!n.open(best) || p.Distance(here) < best.Distance(here)) {
			best = p
		}
	}
	return best
}
