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

// owner returns who has made a bed their own, or zero.
func (l *Life) owner(bed world.ID) world.ID {
	if owner := l.owners.Get(bed); owner != nil {
		return *owner
	}
	return 0
}

// nearestBed spares the search where there is no bed at all.
func (l *Life) nearestBed(id world.ID, within nav.Cost, suits func(world.ID) bool) ai.Value {
	if !slices.ContainsFunc(l.world.Catalog().Kinds(), func(kind *world.Kind) bool { return l.world.Census(kind) > 0 && kind.Is(bedTag) }) {
		return ai.Value{}
	}
	return l.orders.Nearest(id, within, suits)
}

// moveIn makes a bed a creature's own, in place of any that it had.
func (l *Life) moveIn(id world.ID, b *being, bed world.ID) {
	if former := l.beings.Get(l.owner(bed)); former != nil {
		former.bed = 0
	}
	l.owners.Delete(b.bed)
	b.bed, *l.owners.Add(bed) = bed, id
}

// pickBed claims the best bed that is free: one in a private room, else their own,
// else nobody's, else anybody's. One who has the wish for a room may take it from
// one who has not, or the room that the player built for them would be no use.
func (l *Life) pickBed(id world.ID, b *being, within nav.Cost, wish *WishSpec) ai.Value {
	free := func(bed world.ID) bool { return l.world.Kind(bed).Is(bedTag) && l.orders.Available(bed, false) > 0 }
	own := func(bed world.ID) bool { return free(bed) && bed == b.bed }
	vacant := func(bed world.ID) bool { return free(bed) && l.owner(bed) == 0 }
	private := func(bed world.ID) bool { return l.privateRoom(l.world.Place(bed)) }
	yielded := func(bed world.ID) bool {
		owner := l.beings.Get(l.owner(bed))
		return free(bed) && owner != nil && b.wish == wish && owner.wish != wish
	}
	bed := l.nearestBed(id, within, free)
	if bed.Empty() {
		return bed
	}
	for _, suits := range [...]func(world.ID) bool{
		func(bed world.ID) bool { return (own(bed) || vacant(bed)) && private(bed) },
		func(bed world.ID) bool { return yielded(bed) && private(bed) },
		own,
		vacant,
	} {
		if better := l.orders.Nearest(id, within, suits); !better.Empty() {
			bed = better
			l.moveIn(id, b, bed.Entity())
			break
		}
	}
	l.orders.Claim(id, bed.Entity(), 1, false)
	return bed
}

// bedtime reports whether it is a creature's hour to sleep. Some turn in before
// dusk, and some not until the night is half gone.
func (l *Life) bedtime(id world.ID) bool {
	const earliest, spread, window = 60, 25, 20 // hundredths of a day from dawn
	hour := l.world.Tick() % world.TicksPerDay * 100 / world.TicksPerDay
	return (hour-earliest-l.world.Nature(id, "bedtime").Below(spread)+200)%100 < window
}

// privateRoom reports whether a tile is in a room of its own: small, walled in,
// two tiles high, with a door and no second bed.
func (l *Life) privateRoom(at world.Point) bool {
	const largest = 48
	room, doors, beds := []world.Point{at}, 0, 0
	for i := 0; i < len(room) && len(room) <= largest; i++ {
		p := room[i]
		if id := l.orders.BuildingAt(p); id != 0 && l.world.Place(id) == p && l.world.Kind(id).Is(bedTag) {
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
	return len(room) <= largest && doors > 0 && beds == 1 && slices.Contains(room, at.Above())
}

func (l *Life) teachBeds() {
	library := &l.minds.Library
	library.Inputs.Add("bedtime", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(c *ai.Context) fixed.Num { return ai.Truth(l.bedtime(c.Self)) })
	})
	library.Inputs.Add("in_own_room", func(*ai.Binder) ai.Input {
		return l.gauge(func(c *ai.Context, b *being) fixed.Num {
			here := l.world.Place(c.Self)
			return ai.Truth(b.bed != 0 && l.orders.BuildingAt(here) == b.bed && l.privateRoom(here))
		})
	})
	library.Leaves.Add("pick_bed", func(args *ai.Binder) ai.Leaf {
		as, within := args.Out("as"), orders.Within(args)
		wish, err := l.wishNamed(args.Word("wish", "room"))
		args.Fail(err)
		return l.living(func(c *ai.Context, b *being) ai.Status {
			c.Set(as, l.pickBed(c.Self, b, within, wish))
			return ai.Outcome(!c.Get(as).Empty())
		})
	})
}
