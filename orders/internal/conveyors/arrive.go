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
func (l *Lines) arrive(p *Parcel) {
	handsOn := len(p.Legs) > 1 && l.canHandOn(p.Legs[0].Lane, p.Legs[1].Lane)
	// Two that wait for each other would wait for ever, so a full one is passed by after a while.
	if handsOn && !l.HasRoom(p.Legs[1].Conveyor) && !l.World.Due(p.Item, longestQueue) {
		return
	}
	l.Moved += int64(l.World.Count(p.Item) * max(l.length(p.Legs[0].Conveyor)-p.skipped, 0))
	p.Stage = Leaving
	if handsOn && l.HasRoom(p.Legs[1].Conveyor) {
		next, _ := l.Ends(p.Legs[1].Lane)
		l.Load(p.Item, p.Legs[1:], next)
		return
	}
	p.Legs = p.Legs[:1]
	leg := &p.Legs[0]
	// A conveyor that runs has an exit that is dry.
	if exits := slices.DeleteFunc(l.Exits(leg.Lane), l.flooded); !slices.Contains(exits, leg.Exit) {
		leg.Exit = exits[0]
	}
	leg.Exit = l.Shelve(p.Item, leg.Exit)
}

// longestQueue is the most ticks that a parcel waits for room in the next conveyor.
const longestQueue = 300

func (l *Lines) canHandOn(from, to Lane) bool {
	return slices.Contains(l.lanesOf(to.Conveyor), to) && l.HandsOn(from, to) && l.Runs(to.Conveyor)
}

// HandsOn reports whether one lane ends so near the start of another that goods pass by themselves.
func (l *Lines) HandsOn(from, to Lane) bool {
	_, outlet := l.Ends(from)
	inlet, _ := l.Ends(to)
	return from.Conveyor != to.Conveyor && l.WithinReach(outlet, inlet)
}

// Shelve moves the room that is kept for a stack to the stockpile at an exit, if that is as good.
// It returns where the stack is to be set down.
func (l *Lines) Shelve(item world.ID, exit world.Point) world.Point {
	booking, booked := l.Booking(item)
	if !booked || booking.Target.Kind != claims.Stockpile {
		return exit
	}
	booking.Count = l.World.Count(item)
	p, found := l.ShelfFor(booking, exit)
	if !found {
		return exit
	}
	l.releaseClaims(item)
	booking.Target = claims.OnStockpile(p)
	l.Claims.Add(booking)
	return p
}

// ShelfFor returns the best tile at an exit for goods that have a claim on some stockpile: one of
// as high a priority, with room for them all. It prefers one that has a stack started.
func (l *Lines) ShelfFor(claim claims.Claim, exit world.Point) (best world.Point, found bool) {
	bestPriority, bestRoom := l.Stockpiles.At(claim.Target.At).Priority, claim.Item.Stack+1
	for _, p := range l.Shelf(exit) {
		priority, room := l.Stockpiles.At(p).Priority, l.Stockpiles.RoomFor(claim.Owner, p, claim.Item)
		if room >= claim.Count && cmp.Or(priority-bestPriority, bestRoom-room) > 0 {
			best, bestPriority, bestRoom, found = p, priority, room, true
		}
	}
	return best, found
}

// letOut moves the parcels that have passed the outlet, and sets down those that are there.
func (l *Lines) letOut(id world.ID, c *line) {
	for i := range c.parcels {
		p := &c.parcels[i]
		if p.Stage != Leaving || !l.holds(id, p.Item) {
			continue
		}
		next := approach(p.Pos, p.Legs[0].Exit, leavingPace)
		obstructed := !l.open(world.TileAt(next))
		if !obstructed {
			p.Pos = next
		}
		if obstructed || p.Pos == p.Legs[0].Exit.Foot() {
			l.setDown(p.Item, l.openTileNear(*p))
		}
	}
}

// setDown leaves a stack in a tile, or in the workshop there that it is for.
func (l *Lines) setDown(item world.ID, p world.Point) {
	delivery := world.Event{
		Kind: machinery.Delivered, Who: l.World.Holder(item), At: p,
		Word: l.World.Kind(item).Name, Amount: fixed.Int(l.World.Count(item)),
	}
	l.Jobs.MatchSoon = true
	l.Claims.Evict(claims.OnEntity(item))
	booking, booked := l.Booking(item)
	if booked && booking.Target.Kind == claims.Delivery && booking.Count == l.World.Count(item) && l.Feeds(p, booking.Target.Entity) {
		l.Release(item)
		l.World.Give(item, booking.Target.Entity)
		delivery.Other = booking.Target.Entity
		l.World.Emit(delivery)
		return
	}
	l.World.Emit(delivery)
	if booked && booking.Target == claims.OnStockpile(p) {
		l.Release(item)
	}
	l.World.Drop(item, p.Foot())
	l.Physics.Teleport(item, p)
	// Merging would end the stack, and with it what it is for.
	if l.consigned.Get(item) == nil {
		l.Items.Merge(item, p)
	}
}

// openTileNear returns a parcel's tile or, if that has been filled in, the nearest open one on its conveyor.
func (l *Lines) openTileNear(parcel Parcel) world.Point {
	here := world.TileAt(parcel.Pos)
	if l.open(here) {
		return here
	}
	best, _ := l.Ends(parcel.Legs[0].Lane)
	for _, p := range l.Track(parcel.Legs[0].Conveyor) {
		if l.open(p) && (!l.open(best) || p.Distance(here) < best.Distance(here)) {
			best = p
		}
	}
	return best
}
