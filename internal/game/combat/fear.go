package combat

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

// waryTag is on the actions in which a colonist that has fled keeps away from foes.
const waryTag = "wary"

// fearsomeTag is on the creatures that even a bold colonist goes near only when it is sent.
const fearsomeTag = "fearsome"

// fear is a colonist's memory of a foe that it has fled from, or has given up fighting.
type fear struct {
	foe     world.ID
	until   int  // the tick at which it is forgotten
	ticks   int  // how long that is after the foe was last in sight
	general bool // it was not bold, and would have fled any foe
	futile  bool // the fight went nowhere, so not even an attack is answered
}

// shaken reports whether a fighter still keeps away from a foe. One who was too hurt or
// too weak to fight stays so after that foe's death, while others are known.
func (c *Combat) shaken(f *fighter) bool {
	if c.world.Tick() >= f.fear.until {
		return false
	}
	return c.world.Alive(f.fear.foe) || f.fear.general && len(c.danger.sightings) > 0
}

func (c *Combat) givenUpOn(f *fighter, foe world.ID) bool {
	return f.fear.futile && f.fear.foe == foe && c.shaken(f)
}

// pursuer returns the foe to get away from: one that has just hit a fighter, or else the one in sight.
func (c *Combat) pursuer(id world.ID, f *fighter) world.ID { return cmp.Or(c.attacker(f), c.Foe(id)) }

// shun has a colonist keep away from its pursuer, until it has not seen it for some ticks.
func (c *Combat) shun(id world.ID, f *fighter, ticks int) {
	if foe := c.pursuer(id, f); foe != 0 && c.orders.Commands(id) {
		f.fear = fear{foe: foe, until: c.world.Tick() + ticks, ticks: ticks, general: !c.isBold(id, f), futile: c.givenUpOn(f, foe)}
	}
}

// renewFear is called for each foe that a fighter sees. Besides the one that it fled, any
// that it is giving way to keeps the fear alive, or it would turn and walk into that one.
func (c *Combat) renewFear(id world.ID, f *fighter, seen world.ID) {
	if !c.shaken(f) {
		return
	}
	if f.fear.foe == seen || f.fear.general && !c.world.Alive(f.fear.foe) || c.givesWayTo(id, seen) {
		f.fear.until = c.world.Tick() + f.fear.ticks
	}
}

// givesWayTo reports whether a fighter is keeping away from a foe that could attack it.
func (c *Combat) givesWayTo(id, foe world.ID) bool {
	action := c.minds.Doing(id)
	return action != nil && action.Tagged(waryTag) && c.canAttack(foe, id)
}

// isTimid reports whether a colonist keeps out of dreaded tiles.
func (c *Combat) isTimid(id world.ID) bool {
	f := c.fighters.get(id)
	if len(c.danger.dreaded) == 0 || f == nil || c.vitals.Distress(id) != "" || c.leader() == id {
		return false
	}
	if action := c.minds.Doing(id); action != nil && action.Rank == ai.Survival || c.fighting(f, pauseTicks) {
		return false // the way to safety may lead through dreaded tiles
	}
	if !c.isBold(id, f) || c.shaken(f) {
		return true
	}
	return f.target == 0 && (c.sheltering(id, f) || !c.OnGuard(id) && c.knowsOfFearsomeFoe())
}

func (c *Combat) knowsOfFearsomeFoe() bool {
	return slices.ContainsFunc(c.danger.sightings, func(s sighting) bool {
		return c.world.Alive(s.foe) && c.world.Kind(s.foe).Is(fearsomeTag) && c.HostileToColony(s.foe)
	})
}

// updateWariness updates where a colonist may go as soon as it starts or ends an action that saves its life.
func (c *Combat) updateWariness(id world.ID, action *ai.Action) {
	if action.Rank == ai.Survival && len(c.danger.dreaded) > 0 && c.orders.Commands(id) && c.world.Alive(id) {
		c.orders.CallRoll(id)
	}
}

// passesFoe reports whether a route would put a colonist at the mercy of a foe that has
// been seen: by leaving a place that is safe from it, or else by coming nearer to it.
func (c *Combat) passesFoe(id world.ID, route []nav.Step) bool {
	here := c.walkers.Whereabouts(id)
	span := here.Around(0)
	for _, step := range route {
		span = span.Union(step.To.Around(0))
	}
	return slices.ContainsFunc(c.danger.sightings, func(s sighting) bool {
		limit := dangerRadius
		if c.danger.isRecent(s) {
			limit = world.SightRange
		}
		if !span.Grow(limit).Contains(s.at) {
			return false
		}
		if c.exposedTo(s, here) {
			limit = min(limit, s.at.Distance(here)-1)
		}
		return slices.ContainsFunc(route, func(step nav.Step) bool {
			return step.To.Distance(s.at) <= limit && c.exposedTo(s, step.To)
		})
	})
}

// exposedToAnother reports whether a tile is in danger from any foe that has been seen, but one.
func (c *Combat) exposedToAnother(p world.Point, foe world.ID) bool {
	return c.world.Dreaded(p) && slices.ContainsFunc(c.danger.sightings, func(s sighting) bool {
		return s.foe != foe && s.at.Distance(p) <= dangerRadius && c.exposedTo(s, p)
	})
}

func (c *Combat) exposedTo(s sighting, p world.Point) bool {
	if !isLivingCreature(c.world, c.walkers, s.foe) {
		return false
	}
	weapon, _ := c.weapon(s.foe)
	if weapon == nil || !clearLine(c.world, s.at, p) {
		return false
	}
	return p.Distance(s.at) <= max(weapon.Reach, 1) || c.walkers.View(s.foe).Reaches(c.walkers.Whereabouts(s.foe), p)
}

// findSafeSpot says where a colonist that has fled should be: where it is, if a foe is in
// the way home; or else past any dreaded tiles on that way.
func (c *Combat) findSafeSpot(id world.ID, f *fighter) (spot world.Point, found bool) {
	if !c.shaken(f) || !c.orders.Commands(id) || !c.isTimid(id) {
		return world.Point{}, false
	}
	here := c.walkers.Whereabouts(id)
	route, _, _ := c.walkers.View(id).Route(here, c.orders.NearestHome(id), nil)
	if c.passesFoe(id, route) {
		return here, true
	}
	for i, step := range slices.Backward(route) {
		if c.world.Dreaded(step.To) {
			return route[min(i+1, len(route)-1)].To, true
		}
	}
	return world.Point{}, false
}

func (c *Combat) registerFearWords(library *ai.Library) {
	library.Inputs.Add("cut_off", c.fighters.conditionIf(c.shaken, func(id world.ID, f *fighter) bool {
		spot, found := c.findSafeSpot(id, f)
		return found && spot == c.walkers.Whereabouts(id)
	}))
	library.Sensors.Add("safe_spot", func(args *ai.Binder) ai.Sensor {
		c.fighters.onlyIf(args, c.shaken)
		return c.fighters.sensor(func(id world.ID, f *fighter) ai.Value {
			const crowdTicks = 15 // it finds the whole way home, so those at work in a crowd take turns
			if doing := c.minds.Doing(id); c.orders.Crowded() && doing != nil && doing.Rank == ai.Work && !c.world.Due(id, crowdTicks) {
				return ai.Value{}
			}
			return tileIf(c.findSafeSpot(id, f))
		})
	})
	library.Leaves.Add("shun", func(args *ai.Binder) ai.Leaf {
		ticks := args.Int("ticks", 600, 0)
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			c.shun(ctx.Self, f, ticks)
			return ai.Success
		})
	})
}
