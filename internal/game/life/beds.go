package life

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/room"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

const bedTag = "bed"

// beds keeps who owns each bed, and chooses beds for sleepers.
type beds struct {
	world     *world.World
	orders    *orders.Orders
	rooms     *room.Rooms
	creatures *world.Table[creature]
	tied      func(a, b world.ID, tie string) bool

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
	c.bedGiven = false
	*b.owners.Add(bed) = id
}

// evictOwner takes a bed from its owner, if it has one.
func (b *beds) evictOwner(bed world.ID) {
	if owner := b.owner(bed); owner != nil {
		owner.bed = 0
		owner.bedGiven = false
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

// The ranks of a bed, from the least wanted. Within a rank the better room wins, and then the creature's own bed.
const (
	borrowedBed = iota // another's, which stays theirs
	commonBed          // its own or nobody's
	takenBed           // another's, in a private room, if it wishes for one and the owner does not
	privateBed         // its own or nobody's, in a private room
	partnersBed        // the same, beside its partner's
	givenBed           // what the player has given it
)

// rank says how much a creature wants a bed, which is in a room that may be nil.
func (b *beds) rank(id world.ID, c *creature, bed world.ID, r *room.Room, roomWish *WishSpec) int {
	owner := b.owner(bed)
	free := owner == nil || owner == c
	switch {
	case owner == c && c.bedGiven:
		return givenBed
	case free && b.sharesWithPartner(id, bed, r):
		return partnersBed
	case free && b.isPrivate(id, bed, r):
		return privateBed
	case free:
		return commonBed
	case c.wish == roomWish && owner.wish != roomWish && !owner.bedGiven && b.isPrivate(id, bed, r):
		return takenBed
	}
	return borrowedBed
}

// claimBest claims the unclaimed bed that a creature wants most, which becomes its own unless it is only borrowed.
// One that has been given a bed only borrows others.
func (b *beds) claimBest(id world.ID, c *creature, within nav.Cost, roomWish *WishSpec) ai.Value {
	score := func(bed world.ID) int {
		const perRank = 2 * (room.MaxQuality + 2)
		r := b.rooms.Around(bed)
		points := 1 + perRank*b.rank(id, c, bed, r, roomWish)
		if r != nil && r.Sort != nil {
			points += 2 * (1 + r.Quality)
		}
		if bed == c.bed {
			points++
		}
		return points
	}
	chosen := b.rooms.Best(id, room.Choice{Word: bedTag, Within: within, Score: score, Also: c.bed})
	if chosen.Empty() {
		chosen = b.nearest(id, within, b.isUnclaimed)
	}
	if chosen.Empty() {
		return chosen
	}
	bed := chosen.Entity()
	if !c.bedGiven && b.rank(id, c, bed, b.rooms.Around(bed), roomWish) != borrowedBed {
		b.assign(id, c, bed)
	}
	b.orders.Claim(id, bed, 1, false)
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
	library.Inputs.Add("bedtime", func(args *ai.Binder) ai.Input {
		args.Pure()
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num { return ai.Truth(l.beds.isBedtime(ctx.Self)) })
	})
	library.Inputs.Add("in_own_room", func(*ai.Binder) ai.Input {
		return l.creatureInput(func(ctx *ai.Context, c *creature) fixed.Num {
			here := l.world.Place(ctx.Self)
			return ai.Truth(c.bed != 0 && l.orders.BuildingAt(here) == c.bed && l.OwnRoom(ctx.Self) != nil)
		})
	})
	library.Sensors.Add("own_bed", func(args *ai.Binder) ai.Sensor {
		within := orders.Within(args)
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
			c := l.creatures.Get(ctx.Self)
			if c == nil || c.bed == 0 {
				return ai.Value{}
			}
			return l.orders.Nearest(ctx.Self, within, func(id world.ID) bool { return id == c.bed })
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
