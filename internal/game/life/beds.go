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

// beds keeps who owns each bed, and chooses beds for sleepers.
type beds struct {
	world     *world.World
	orders    *orders.Orders
	creatures *world.Table[creature]

	owners world.Table[world.ID] // by bed; derived from each creature's bed
}

func (b *beds) isBed(id world.ID) bool { return b.world.Kind(id).Is(bedTag) }

func (b *beds) isUnclaimed(id world.ID) bool {
	return b.isBed(id) && b.orders.Available(id, false) > 0
}

func (b *beds) isInBed(id world.ID) bool {
	building := b.orders.BuildingAt(b.world.Place(id))
	return building != 0 && b.isBed(building)
}

// owner returns the creature that owns a bed, or nil.
func (b *beds) owner(bed world.ID) *creature {
	if owner := b.owners.Get(bed); owner != nil {
		return b.creatures.Get(*owner)
	}
	return nil
}

// assign makes a creature the owner of a bed, in place of any bed that it had.
func (b *beds) assign(id world.ID, c *creature, bed world.ID) {
	b.evictOwner(bed)
	b.owners.Delete(c.bed)
	c.bed = bed
	*b.owners.Add(bed) = id
}

// evictOwner takes a bed from its owner, if it has one.
func (b *beds) evictOwner(bed world.ID) {
	if owner := b.owner(bed); owner != nil {
		owner.bed = 0
		b.owners.Delete(bed)
	}
}

// nearest is [orders.Orders.Nearest], but skips the search if the world has no beds.
func (b *beds) nearest(id world.ID, within nav.Cost, suits func(world.ID) bool) ai.Value {
	for _, kind := range b.world.Catalog().Kinds() {
		if b.world.Census(kind) > 0 && kind.Is(bedTag) {
			return b.orders.Nearest(id, within, suits)
		}
	}
	return ai.Value{}
}

// claimBest claims the best unclaimed bed for a creature. In order of preference, it is:
//
//  1. in a private room, and the creature's own or nobody's;
//  2. in a private room, if the creature has roomWish and the bed's owner has not.
//     Otherwise the room that the player built to grant the wish would be no use;
//  3. the creature's own;
//  4. nobody's;
//  5. anybody's. Such a bed is only borrowed; the others become the creature's own.
func (b *beds) claimBest(id world.ID, c *creature, within nav.Cost, roomWish *WishSpec) ai.Value {
	chosen := b.nearest(id, within, b.isUnclaimed)
	if chosen.Empty() {
		return chosen
	}
	own := func(bed world.ID) bool { return b.isUnclaimed(bed) && bed == c.bed }
	unowned := func(bed world.ID) bool { return b.isUnclaimed(bed) && b.owner(bed) == nil }
	private := func(bed world.ID) bool { return b.isPrivateRoom(b.world.Place(bed)) }
	mayTakeOver := func(bed world.ID) bool {
		owner := b.owner(bed)
		return b.isUnclaimed(bed) && owner != nil && c.wish == roomWish && owner.wish != roomWish
	}
	preferences := [...]func(world.ID) bool{
		func(bed world.ID) bool { return (own(bed) || unowned(bed)) && private(bed) },
		func(bed world.ID) bool { return mayTakeOver(bed) && private(bed) },
		own,
		unowned,
	}
	for _, suits := range preferences {
		if better := b.orders.Nearest(id, within, suits); !better.Empty() {
			chosen = better
			b.assign(id, c, chosen.Entity())
			break
		}
	}
	b.orders.Claim(id, chosen.Entity(), 1, false)
	return chosen
}

// isBedtime reports whether it is a creature's time to go to sleep. Each has its own,
// from before dusk until the night is half gone.
func (b *beds) isBedtime(id world.ID) bool {
	// Times are in hundredths of a day, from dawn.
	const (
		earliest = 60
		spread   = 25
		duration = 20
	)
	now := b.world.Tick() % world.TicksPerDay * 100 / world.TicksPerDay
	start := earliest + b.world.Nature(id, "bedtime").Below(spread)
	sinceStart := (now - start + 100) % 100
	return sinceStart < duration
}

// isPrivateRoom reports whether a bed's tile is in a room that is small, walled in and
// two tiles high, with a door and no second bed.
func (b *beds) isPrivateRoom(at world.Point) bool {
	const maxTiles = 48
	var doors, beds int
	room := []world.Point{at}
	for i := 0; i < len(room) && len(room) <= maxTiles; i++ {
		p := room[i]
		if id := b.orders.BuildingAt(p); id != 0 && b.world.Place(id) == p && b.isBed(id) {
			beds++
		}
		for _, next := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0), p.Above(), p.Below()} {
			if shape := b.world.Shape(next); shape.Has(world.Door) {
				doors++
			} else if !shape.Has(world.Solid) && !slices.Contains(room, next) {
				room = append(room, next)
			}
		}
	}
	return len(room) <= maxTiles && doors > 0 && beds == 1 && slices.Contains(room, at.Above())
}

// isVacant reports whether an entity is a bed that nobody has claimed or lies downed in.
func (b *beds) isVacant(bed world.ID) bool {
	if !b.isUnclaimed(bed) {
		return false
	}
	for id := range b.world.At(b.world.Place(bed)) {
		if c := b.creatures.Get(id); c != nil && c.downed {
			return false
		}
	}
	return true
}

func (l *Life) registerBedWords(library *ai.Library) {
	library.Inputs.Add("bedtime", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num { return ai.Truth(l.beds.isBedtime(ctx.Self)) })
	})
	library.Inputs.Add("in_own_room", func(*ai.Binder) ai.Input {
		return l.creatureInput(func(ctx *ai.Context, c *creature) fixed.Num {
			here := l.world.Place(ctx.Self)
			return ai.Truth(c.bed != 0 && l.orders.BuildingAt(here) == c.bed && l.beds.isPrivateRoom(here))
		})
	})
	library.Leaves.Add("pick_bed", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		within := orders.Within(args)
		roomWish, err := l.rules.findWish(args.Word("wish", "room"))
		args.Fail(err)
		return l.creatureLeaf(func(ctx *ai.Context, c *creature) ai.Status {
			if l.hasDefected(ctx.Self) {
				return ai.Failure
			}
			bed := l.beds.claimBest(ctx.Self, c, within, roomWish)
			ctx.Set(as, bed)
			return ai.Outcome(!bed.Empty())
		})
	})
}
