package life

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

const bedTag = "bed"

// owned reports whether anyone has made a bed their own.
func (l *Life) owned(bed world.ID) bool {
	for _, b := range l.beings.All() {
		if b.bed == bed {
			return true
		}
	}
	return false
}

// bedtime reports whether it is a creature's hour to sleep. Some turn in before
// dusk, and some not until the night is half gone.
func (l *Life) bedtime(id world.ID) bool {
	const earliest, spread, window = 60, 25, 20 // hundredths of a day from dawn
	hour := l.World.Tick() % world.TicksPerDay * 100 / world.TicksPerDay
	return (hour-earliest-l.World.Nature(id, "bedtime").Below(spread)+200)%100 < window
}

// privateRoom reports whether a tile is in a room of its own: small, walled in,
// two tiles high, with a door and no second bed.
func (l *Life) privateRoom(at world.Point) bool {
	const largest = 48
	room, doors, beds := []world.Point{at}, 0, 0
	for i := 0; i < len(room) && len(room) <= largest; i++ {
		p := room[i]
		if id := l.Orders.BuildingAt(p); id != 0 && l.World.Place(id) == p && l.World.Kind(id).Is(bedTag) {
			beds++
		}
		for _, next := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0), p.Above(), p.Below()} {
			if shape := l.World.Shape(next); shape.Has(world.Door) {
				doors++
			} else if !shape.Has(world.Solid) && !slices.Contains(room, next) {
				room = append(room, next)
			}
		}
	}
	return len(room) <= largest && doors > 0 && beds == 1 && slices.Contains(room, at.Above())
}

func (l *Life) teachBeds() {
	library := &l.Minds.Library
	library.Inputs.Add("bedtime", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(c *ai.Context) fixed.Num { return ai.Truth(l.bedtime(c.Self)) })
	})
	library.Inputs.Add("in_private_room", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(c *ai.Context) fixed.Num { return ai.Truth(l.privateRoom(l.World.Place(c.Self))) })
	})
	library.Leaves.Add("pick_bed", func(args *ai.Binder) ai.Leaf {
		as, within := args.Out("as"), orders.Within(args)
		return l.living(func(c *ai.Context, b *being) ai.Status {
			free := func(id world.ID) bool { return l.World.Kind(id).Is(bedTag) && l.Orders.Available(id, false) > 0 }
			// A better room is worth moving to; otherwise their own bed, then
			// nobody's, then anybody's.
			for _, suits := range [...]func(world.ID) bool{
				func(id world.ID) bool {
					return free(id) && (id == b.bed || !l.owned(id)) && l.privateRoom(l.World.Place(id))
				},
				func(id world.ID) bool { return free(id) && id == b.bed },
				func(id world.ID) bool { return free(id) && !l.owned(id) },
				free,
			} {
				if bed := l.Orders.Nearest(c.Self, within, suits); l.Orders.Claim(c.Self, bed.Entity(), 1, false) {
					if !l.owned(bed.Entity()) {
						b.bed = bed.Entity()
					}
					c.Set(as, bed)
					return ai.Success
				}
			}
			return ai.Failure
		})
	})
}
