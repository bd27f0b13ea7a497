package life

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// A person who is hurt to below downedHealth lies helpless until healed to
// recoveredHealth. Its needs do not grow meanwhile, since it cannot get up to meet them.
const (
	downedHealth    = 15 * fixed.One
	recoveredHealth = 35 * fixed.One
)

// The events of being downed.
const (
	WentDown world.EventKind = "went_down" // Who, At, has been downed, by Other if any
	Rescued  world.EventKind = "rescued"   // Other has carried Who to the bed At
)

// knockedDown is the event that Who has been hurt to below downedHealth.
const knockedDown world.EventKind = "felled"

// Downed reports whether a creature lies helpless.
func (l *Life) Downed(id world.ID) bool {
	c := l.creatures.Get(id)
	return c != nil && c.downed
}

// shouldGoDown reports whether a creature that has just been hurt becomes downed. One
// that is starving stays on its feet, since food may yet come within reach.
func (c *creature) shouldGoDown() bool {
	return c.isPerson() && c.health < downedHealth && !c.downed && !c.hasFatalNeed()
}

func (l *Life) setDowned(id world.ID, c *creature, downed bool) {
	c.downed = downed
	if downed {
		l.downed.Add(id)
	} else {
		l.downed.Delete(id)
	}
}

func (l *Life) onKnockedDown(e world.Event) {
	c := l.creatures.Get(e.Who)
	if !l.world.Alive(e.Who) || c.downed {
		return
	}
	l.setDowned(e.Who, c, true)
	if l.world.Exists(e.Other) && e.Other != e.Who {
		l.logColonist(e.Who, world.Bad, "is down, felled by %s, and needs help.", l.world.Title(e.Other))
	} else {
		l.logColonist(e.Who, world.Bad, "is down, and needs help.")
	}
	l.addBiography(c, "Was struck down, and nearly died.")
	l.minds.Interrupt(e.Who)
	l.world.Emit(world.Event{Kind: WentDown, Who: e.Who, Other: e.Other, At: l.world.Place(e.Who)})
}

func (l *Life) getUpIfHealed(id world.ID, c *creature) {
	if c.downed && c.health >= recoveredHealth {
		l.setDowned(id, c, false)
		l.logColonist(id, world.Good, "is up again.")
	}
}

// needsRescue reports whether an entity is a downed colonist that is not in bed, and
// that no rescuer has claimed.
func (l *Life) needsRescue(id world.ID) bool {
	return l.Downed(id) && !l.beds.isInBed(id) && l.orders.Commands(id) && l.orders.Available(id, false) > 0
}

// patientSensor returns a sensor for the nearest colonist that needs rescue.
func (l *Life) patientSensor(within nav.Cost) ai.Sensor {
	var shortlist orders.Call
	needsRescue := l.needsRescue
	canRescue := func(id world.ID) bool { return !l.Downed(id) }
	patients := l.patients
	return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
		if l.downed.Len() == 0 || l.hasDefected(ctx.Self) {
			return ai.Value{}
		}
		shortlisted := l.orders.Hears(&shortlist, ctx.Self, patients, canRescue)
		if shortlisted && l.anyNeedsRescue() {
			return l.orders.Nearest(ctx.Self, within, needsRescue)
		}
		return ai.Value{}
	})
}

// patients yields the living colonists that need rescue.
func (l *Life) patients(yield func(world.ID) bool) {
	for id := range l.downed.All() {
		if l.world.Alive(id) && l.needsRescue(id) && !yield(id) {
			return
		}
	}
}

func (l *Life) anyNeedsRescue() bool {
	for range l.patients {
		return true
	}
	return false
}

// carry takes hold of a downed creature that is in reach, and from then on keeps it with its
// rescuer. It follows a tick behind. Where it cannot be drawn straight there, as through a
// portal or round a corner, it is put in the rescuer's tile.
func (l *Life) carry(ctx *ai.Context, patient world.ID) ai.Status {
	const reach = 2
	const notHeld, held, delivered = 0, 1, 2 // the leaf's count
	rescuer := ctx.Self
	if !l.world.Alive(patient) || !l.Downed(patient) {
		return ai.Failure
	}
	inReach := l.distance(patient, rescuer) <= reach
	if *ctx.Count == notHeld && !inReach {
		return ai.Failure
	}
	*ctx.Count = max(*ctx.Count, held)
	if *ctx.Count == held && l.beds.isInBed(patient) {
		*ctx.Count = delivered
		l.world.Emit(world.Event{Kind: Rescued, Who: patient, Other: rescuer, At: l.world.Place(patient)})
	}
	figure := l.walkers.Profile(patient).Figure()
	from, to := l.world.Pos(patient), l.world.Pos(rescuer)
	switch {
	case inReach && figure.Passes(l.world, from, to):
		l.physics.Glide(patient, to.Sub(from))
	case figure.Fits(l.world, l.world.Place(rescuer)):
		l.physics.Teleport(patient, l.world.Place(rescuer))
		l.physics.Glide(patient, fixed.Vec{})
	case !inReach:
		return ai.Failure // it is too tall for the way
	}
	return ai.Running
}

func (l *Life) registerRescueWords(library *ai.Library) {
	library.Inputs.Add("downed", func(args *ai.Binder) ai.Input {
		args.Pure()
		return l.creatureInput(func(_ *ai.Context, c *creature) fixed.Num { return ai.Truth(c.downed) })
	})
	library.Sensors.Add("patient", func(args *ai.Binder) ai.Sensor {
		args.OnlyIf(func(world.ID) bool { return l.downed.Len() > 0 })
		return l.patientSensor(orders.Within(args))
	})
	library.Sensors.Add("vacant_bed", func(args *ai.Binder) ai.Sensor {
		within := orders.Within(args)
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
			return l.beds.nearest(ctx.Self, within, l.beds.isVacant)
		})
	})
	library.Leaves.Add("bear", func(args *ai.Binder) ai.Leaf {
		patient := args.In("patient")
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status { return l.carry(ctx, ctx.Get(patient).Entity()) })
	})
}
