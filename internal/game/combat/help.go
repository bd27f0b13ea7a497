package combat

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

const (
	provokedTicks    = 100 // how long a colonist answers an attack
	underAttackTicks = 50  // longer than any weapon of the base game takes between blows
	callTicks        = 10  // the shortest time between two calls of one colonist
	callRangeTicks   = 60  // of travel: twenty tiles, with a ladder or two
)

// callProfile is how a call for help travels, whatever the caller can do: it walks, jumps, climbs and opens doors.
var callProfile = nav.Profile{Speed: 4 * fixed.One, Height: 1, Rise: 2, Gap: 2, Fall: 4, Climb: true, Doors: true, Known: true}

// provocation is an attack that a colonist has suffered, or has been called to help with.
type provocation struct {
	foe    world.ID
	tick   int
	own    bool // the colonist itself was hit
	atHome bool // the victim was near a hearth
}

// provoker returns the foe whose attack a fighter may answer, or zero.
func (c *Combat) provoker(f *fighter) world.ID {
	if c.world.Alive(f.provoked.foe) && c.world.Tick() < f.provoked.tick+provokedTicks {
		return f.provoked.foe
	}
	return 0
}

// attacker returns the foe that has just hit a fighter, or zero.
func (c *Combat) attacker(f *fighter) world.ID {
	if f.provoked.own && c.world.Tick() < f.provoked.tick+underAttackTicks {
		return c.provoker(f)
	}
	return 0
}

// onColonistHit notes who has attacked a colonist, and calls the armed ones near it. The
// call goes by route, so a door does not stop it and a wall does.
func (c *Combat) onColonistHit(victim, foe world.ID) {
	f := c.fighters.get(victim)
	if f == nil || !isLivingCreature(c.world, c.walkers, foe) || c.fighters.get(foe) == nil {
		return
	}
	if !c.hostile(victim, foe) && foe != f.target {
		return
	}
	now, here := c.world.Tick(), c.walkers.Whereabouts(victim)
	call := provocation{foe: foe, tick: now, atHome: c.nearHome(here, homeRadius)}
	f.provoked = call
	f.provoked.own = true
	c.minds.Nudge(victim)
	if now < f.calledAt+callTicks {
		return
	}
	f.calledAt = now
	for p, cost := range c.walkers.Graph().For(callProfile).Explore(here) {
		if cost > nav.CostOf(callRangeTicks) {
			break
		}
		for id := range c.world.NonItemsWithin(p.Around(0)) {
			if other := c.fighters.get(id); other != nil && c.orders.Commands(id) && c.attacker(other) == 0 {
				other.provoked = call
			}
		}
	}
}

// fearlessView returns a creature's routes as they are with no foe about.
func (c *Combat) fearlessView(id world.ID) nav.View {
	profile := c.walkers.Profile(id)
	profile.Wary = false
	return c.walkers.Graph().For(profile)
}

// canAnswer reports whether a fighter can and may attack whoever has provoked it.
func (c *Combat) canAnswer(id world.ID, f *fighter) bool {
	foe := c.provoker(f)
	return foe != 0 && c.canAttack(id, foe) && c.mayPursue(id, foe)
}

func (c *Combat) registerHelpWords(library *ai.Library) {
	library.Inputs.Add("under_attack", c.fighters.conditionIf(c.isProvoked, func(id world.ID, f *fighter) bool {
		return c.attacker(f) != 0 && c.canAttack(f.provoked.foe, id)
	}))
	library.Inputs.Add("under_fire", c.fighters.pureTest(func(_ world.ID, f *fighter) bool {
		return c.attacker(f) != 0 && c.shoots(f.provoked.foe)
	}))
	library.Inputs.Add("can_answer", c.fighters.conditionIf(c.isProvoked, c.canAnswer))
	library.Sensors.Add("provoker", func(args *ai.Binder) ai.Sensor {
		c.fighters.onlyIf(args, c.isProvoked)
		return c.fighters.sensor(func(id world.ID, f *fighter) ai.Value {
			if c.canAnswer(id, f) {
				return ai.Entity(f.provoked.foe)
			}
			return ai.Value{}
		})
	})
}

func (c *Combat) isProvoked(f *fighter) bool { return c.provoker(f) != 0 }
