package life

import (
	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// A person who is hurt to below downedHealth lies helpless until healed to
// risenHealth. Needs stand still meanwhile, since there is no getting up to meet them.
const (
	downedHealth = 15 * fixed.One
	risenHealth  = 35 * fixed.One

	felled world.EventKind = "felled"
)

// Downed reports whether a creature lies helpless.
func (l *Life) Downed(id world.ID) bool {
	b := l.beings.Get(id)
	return b != nil && b.downed
}

// Heal gives a creature back some percent of its health.
func (l *Life) Heal(id world.ID, percent fixed.Num) {
	if b := l.beings.Get(id); b != nil {
		b.health = min(b.health+min(max(percent, 0), full), full)
	}
}

func (l *Life) setDowned(id world.ID, b *being, downed bool) {
	b.downed = downed
	if downed {
		l.patients.Add(id)
	} else {
		l.patients.Delete(id)
	}
}

func (l *Life) fell(e world.Event) {
	if b := l.beings.Get(e.Who); l.world.Alive(e.Who) && !b.downed {
		l.setDowned(e.Who, b, true)
		l.report(e.Who, world.Bad, "%s is down, and needs help.")
		l.remember(b, "Was struck down, and nearly died.")
		l.minds.Interrupt(e.Who)
	}
}

func (l *Life) reviewDowned(id world.ID, b *being) {
	if b.downed && b.health >= risenHealth {
		l.setDowned(id, b, false)
		l.report(id, world.Good, "%s is up again.")
	}
}

func (l *Life) abed(id world.ID) bool {
	bed := l.orders.BuildingAt(l.world.Place(id))
	return bed != 0 && l.world.Kind(bed).Is(bedTag)
}

// nursing returns how many times faster than usual a creature heals.
func (l *Life) nursing(id world.ID, b *being) fixed.Num {
	const inBed = 4
	if b.health < full && l.abed(id) {
		return inBed
	}
	return 1
}

// vacant reports whether an entity is a bed that nobody has claimed or lies helpless in.
func (l *Life) vacant(bed world.ID) bool {
	if !l.world.Kind(bed).Is(bedTag) || l.orders.Available(bed, false) == 0 {
		return false
	}
	for id := range l.world.At(l.world.Place(bed)) {
		if l.Downed(id) {
			return false
		}
	}
	return true
}

func (l *Life) teachRescue() {
	library := &l.minds.Library
	library.Inputs.Add("downed", func(*ai.Binder) ai.Input {
		return l.gauge(func(_ *ai.Context, b *being) fixed.Num { return ai.Truth(b.downed) })
	})
	library.Sensors.Add("patient", func(args *ai.Binder) ai.Sensor {
		within := orders.Within(args)
		waits := func(id world.ID) bool {
			return l.Downed(id) && !l.abed(id) && l.orders.Commands(id) && l.orders.Available(id, false) > 0
		}
		waiting := func(yield func(world.ID) bool) {
			for id := range l.patients.All() {
				if l.world.Alive(id) && waits(id) && !yield(id) {
					return
				}
			}
		}
		var call orders.Call
		return ai.SensorFunc(func(c *ai.Context) ai.Value {
			if l.patients.Len() == 0 || !l.orders.Hears(&call, c.Self, waiting, func(id world.ID) bool { return !l.Downed(id) }) {
				return ai.Value{}
			}
			for range waiting {
				return l.orders.Nearest(c.Self, within, waits)
			}
			return ai.Value{}
		})
	})
	library.Sensors.Add("vacant_bed", func(args *ai.Binder) ai.Sensor {
		within := orders.Within(args)
		return ai.SensorFunc(func(c *ai.Context) ai.Value { return l.nearestBed(c.Self, within, l.vacant) })
	})
	// The patient is drawn along a tick behind, so physics keeps it out of the rock.
	library.Leaves.Add("bear", func(args *ai.Binder) ai.Leaf {
		const armsLength = 2
		port := args.In("patient")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			id := c.Get(port).Entity()
			if !l.world.Alive(id) || !l.Downed(id) || l.world.Place(id).Distance(l.world.Place(c.Self)) > armsLength {
				return ai.Failure
			}
			l.physics.Glide(id, l.world.Pos(c.Self).Sub(l.world.Pos(id)))
			return ai.Running
		})
	})
}
