package life

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

const bedTag = "bed"

func (l *Life) isBed(id world.ID) bool { return l.world.Kind(id).Is(bedTag) }

func (l *Life) isUnclaimedBed(id world.ID) bool {
	return l.isBed(id) && l.orders.Available(id, false) > 0
}

func (l *Life) isInBed(id world.ID) bool {
	building := l.orders.BuildingAt(l.world.Place(id))
	return building != 0 && l.isBed(building)
}

// bedOwner returns the creature that owns a bed, or nil.
func (l *Life) bedOwner(bed world.ID) *creature {
	if owner := l.bedOwners.Get(bed); owner != nil {
		return l.creatures.Get(*owner)
	}
	return nil
}

// assignBed makes a creature the owner of a bed, in place of any bed that it had.
func (l *Life) assignBed(id world.ID, c *creature, bed world.ID) {
	l.evictOwner(bed)
	l.bedOwners.Delete(c.bed)
	c.bed = bed
	*l.bedOwners.Add(bed) = id
}

// evictOwner takes a bed from its owner, if it has one.
func (l *Life) evictOwner(bed world.ID) {
	if owner := l.bedOwner(bed); owner != nil {
		owner.bed = 0
		l.bedOwners.Delete(bed)
	}
}

// nearestBed is [orders.Orders.Nearest], but skips the search if the world has no beds.
func (l *Life) nearestBed(id world.ID, within nav.Cost, suits func(world.ID) bool) ai.Value {
	for _, kind := range l.world.Catalog().Kinds() {
		if l.world.Census(kind) > 0 && kind.Is(bedTag) {
			return l.orders.Nearest(id, within, suits)
		}
	}
	return ai.Value{}
}

// claimBed claims the best unclaimed bed for a creature. In order of preference, it is:
//
//  1. in a private room, and the creature's own or nobody's;
//  2. in a private room, if the creature has roomWish and the bed's owner has not.
//     Otherwise the room that the player built to grant the wish would be no use;
//  3. the creature's own;
//  4. nobody's;
//  5. anybody's. Such a bed is only borrowed; the others become the creature's own.
func (l *Life) claimBed(id world.ID, c *creature, within nav.Cost, roomWish *WishSpec) ai.Value {
	chosen := l.nearestBed(id, within, l.isUnclaimedBed)
	if chosen.Empty() {
		return chosen
	}
	own := func(bed world.ID) bool { return l.isUnclaimedBed(bed) && bed == c.bed }
	unowned := func(bed world.ID) bool { return l.isUnclaimedBed(bed) && l.bedOwner(bed) == nil }
	private := func(bed world.ID) bool { return l.isPrivateRoom(l.world.Place(bed)) }
	mayTakeOver := func(bed world.ID) bool {
		owner := l.bedOwner(bed)
		return l.isUnclaimedBed(bed) && owner != nil && c.wish == roomWish && owner.wish != roomWish
	}
	preferences := [...]func(world.ID) bool{
		func(bed world.ID) bool { return (own(bed) || unowned(bed)) && private(bed) },
		func(bed world.ID) bool { return mayTakeOver(bed) && private(bed) },
		own,
		unowned,
	}
	for _, suits := range preferences {
		if better := l.orders.Nearest(id, within, suits); !better.Empty() {
			chosen = better
			l.assignBed(id, c, chosen.Entity())
			break
		}
	}
	l.orders.Claim(id, chosen.Entity(), 1, false)
	return chosen
}

// isBedtime reports whether it is a creature's time to go to sleep. Each has its own,
// from before dusk until the night is half gone.
func (l *Life) isBedtime(id world.ID) bool {
	// Times are in hundredths of a day, from dawn.
	const (
		earliest = 60
		spread   = 25
		duration = 20
	)
	now := l.world.Tick() % world.TicksPerDay * 100 / world.TicksPerDay
	start := earliest + l.world.Nature(id, "bedtime").Below(spread)
	sinceStart := (now - start + 100) % 100
	return sinceStart < duration
}

// isPrivateRoom reports whether a bed's tile is in a room that is small, walled in and
// two tiles high, with a door and no second bed.
func (l *Life) isPrivateRoom(at world.Point) bool {
	const maxTiles = 48
	var doors, beds int
	room := []world.Point{at}
	for i := 0; i < len(room) && len(room) <= maxTiles; i++ {
		p := room[i]
		if id := l.orders.BuildingAt(p); id != 0 && l.world.Place(id) == p && l.isBed(id) {
			beds++
		}
		for _, next := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0), p.Above(), p.Below()} {
			if shape := l.world.Shape(next); shape.Has(world.Door) {
				doors++
			} else if !shape.Has(world.Solid) && !slices.Contains(room, next) {
				room = append(room, next)
			}
		}
	}
	return len(room) <= maxTiles && doors > 0 && beds == 1 && slices.Contains(room, at.Above())
}

func (l *Life) registerBedWords(library *ai.Library) {
	library.Inputs.Add("bedtime", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num { return ai.Truth(l.isBedtime(ctx.Self)) })
	})
	library.Inputs.Add("in_own_room", func(*ai.Binder) ai.Input {
		return l.creatureInput(func(ctx *ai.Context, c *creature) fixed.Num {
			here := l.world.Place(ctx.Self)
			return ai.Truth(c.bed != 0 && l.orders.BuildingAt(here) == c.bed && l.isPrivateRoom(here))
		})
	})
	library.Leaves.Add("pick_bed", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		within := orders.Within(args)
		roomWish, err := l.rules.findWish(args.Word("wish", "room"))
		args.Fail(err)
		return l.creatureLeaf(func(ctx *ai.Context, c *creature) ai.Status {
			bed := l.claimBed(ctx.Self, c, within, roomWish)
			ctx.Set(as, bed)
			return ai.Outcome(!bed.Empty())
		})
	})
}
