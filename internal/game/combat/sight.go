package combat

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

const (
	lookTicks      = 3   // the interval at which each fighter looks for foes
	lastKnownTicks = 900 // how long a fighter remembers where a foe was
	hearingRange   = 8   // tiles, through rock
)

// solidDoors is the terrain as sight and attacks meet it: a door stops both.
type solidDoors struct{ *world.World }

// Shape returns a tile's shape, with doors as solid.
func (t solidDoors) Shape(p world.Point) world.Shape {
	if shape := t.World.Shape(p); !shape.Has(world.Door) {
		return shape
	}
	return world.Solid
}

// clearLine reports whether no solid tile and no door lies between two tiles.
func clearLine(w *world.World, from, to world.Point) bool {
	return world.ClearLine(solidDoors{w}, from, to)
}

// inLineOfSight reports whether any tile of a creature's body is within a distance of a
// tile, with a clear line from it.
func (c *Combat) inLineOfSight(id world.ID, from world.Point, distance int) bool {
	feet := c.world.Place(id)
	for up := range c.walkers.Profile(id).Height {
		if part := feet.Shift(0, -up); part.Distance(from) <= distance && clearLine(c.world, from, part) {
			return true
		}
	}
	return false
}

// Foe returns the foe that a fighter has in sight, or zero.
func (c *Combat) Foe(id world.ID) world.ID {
	if f := c.fighters.get(id); f != nil && c.world.Alive(f.foe) {
		return f.foe
	}
	return 0
}

// lookForFoes sets a fighter's foe to the most urgent one that it can see, or to none.
func (c *Combat) lookForFoes(id world.ID, f *fighter) {
	var best world.ID
	var bestRank int
	ofColony := f.fightsAs.Faction == world.Colony
	for _, other := range c.possibleFoes(id, f, ofColony) {
		if !c.isVisibleFoe(id, f, other) {
			continue
		}
		if ofColony {
			c.reportSighting(id, other)
			c.renewFear(id, f, other)
		}
		if best != 0 && c.leastRank(id, f, other) >= bestRank {
			continue
		}
		if rank := c.foeRank(id, f, other); best == 0 || rank < bestRank {
			best, bestRank = other, rank
		}
	}
	if best != 0 {
		c.setLastKnown(f, c.walkers.Whereabouts(best))
		if best != f.foe {
			c.minds.Nudge(id)
		}
	}
	f.foe = best
}

// possibleFoes lists a fighter's target and the enemies near it. It skips the look-up if it has no
// target, and no creature that it is hostile to exists.
func (c *Combat) possibleFoes(id world.ID, f *fighter, onlyOutsiders bool) []world.ID {
	enemies := c.kinds.enemies[f.fightsAs.Index]
	exists := func(kind *world.Kind) bool { return c.world.Census(kind) > 0 || c.fighters.converts[kind.Index] > 0 }
	if f.target == 0 && !slices.ContainsFunc(enemies, exists) {
		return nil
	}
	return c.grid.near(c.world.Place(id), enemies, f.target, onlyOutsiders)
}

// isVisibleFoe reports whether another entity is a creature that a fighter would attack,
// and can see. The cheap tests come first.
func (c *Combat) isVisibleFoe(id world.ID, f *fighter, other world.ID) bool {
	if !c.world.Alive(other) || c.distance(id, other) > world.SightRange+1 || !c.walkers.Walks(other) {
		return false
	}
	if other != f.target && !c.hostile(id, other) {
		return false
	}
	return c.inLineOfSight(other, c.world.Place(id), world.SightRange)
}

// reportSighting tells the colony of a foe that one of its fighters sees, if the foe is
// hostile and can attack.
func (c *Combat) reportSighting(witness, foe world.ID) {
	if weapon, _ := c.weapon(foe); weapon != nil && c.hostile(foe, witness) {
		c.danger.addSighting(foe)
	}
}

// foeRank orders the foes that a fighter sees, the most urgent lowest. It is the distance
// in tiles, with adjustments.
func (c *Combat) foeRank(id world.ID, f *fighter, other world.ID) int {
	const (
		outOfReachPenalty = 20
		downedPenalty     = 40
	)
	rank := c.leastRank(id, f, other)
	// A fighter that is not bold cares only about foes that can attack it.
	fightPossible := c.canAttack(other, id) || c.isBold(id, f) && c.canAttack(id, other)
	if !fightPossible {
		rank += outOfReachPenalty
	}
	if c.vitals.Downed(other) {
		rank += downedPenalty
	}
	return rank
}

// leastRank is foeRank without its penalties, which are slow to work out.
func (c *Combat) leastRank(id world.ID, f *fighter, other world.ID) int {
	const currentFoeBonus = 2
	rank := c.distance(id, other)
	if other == f.foe || other == f.target || other == c.attacker(f) {
		rank -= currentFoeBonus
	}
	return rank
}

// isAggressive reports whether a foe is doing more than idling, has just attacked, or is
// close to a fighter. Without this test, colonists would hide all day from a beast that only grazes.
func (c *Combat) isAggressive(foe, toward world.ID) bool {
	const closeRange = 4
	action := c.minds.Doing(foe)
	busy := action != nil && action.Rank > ai.Leisure
	return busy || c.fighters.get(foe).readyAt > c.world.Tick() || c.distance(foe, toward) <= closeRange
}

func (c *Combat) threatened(id world.ID, f *fighter) bool {
	return c.Foe(id) != 0 && c.isAggressive(f.foe, id) && c.canAttack(f.foe, id)
}

// setLastKnown tells a fighter where a foe is.
func (c *Combat) setLastKnown(f *fighter, p world.Point) {
	f.lastKnown = p
	f.lastKnownUntil = c.world.Tick() + lastKnownTicks
}

func (f *fighter) forgetLastKnown() {
	f.lastKnown = world.Point{}
	f.lastKnownUntil = 0
}

// hearDigging tells a digger's foes where it is, if they are in hearing and have no foe
// in sight.
func (c *Combat) hearDigging(e world.Event) {
	digger := e.Who
	if e.Word != string(orders.Dig) || !c.world.Alive(digger) {
		return
	}
	for id := range c.fighters.outsiders.All() {
		f := c.fighters.get(id)
		if f.foe == 0 && c.world.Place(id).Distance(e.At) <= hearingRange && c.hostile(id, digger) {
			c.setLastKnown(f, c.walkers.Whereabouts(digger))
		}
	}
}

// Rally tells a fighter's allies within some tiles where it last knew a foe to be, unless
// they have one in sight. It returns how many it told.
func (c *Combat) Rally(id world.ID, tiles int) (allies int) {
	caller := c.fighters.get(id)
	if caller == nil || caller.lastKnownUntil <= c.world.Tick() {
		return 0
	}
	faction := c.world.Faction(id)
	for other, f := range c.fighters.all.All() {
		if other != id && f.foe == 0 && c.world.Faction(other) == faction && c.distance(other, id) <= tiles {
			c.setLastKnown(f, caller.lastKnown)
			allies++
		}
	}
	return allies
}

// SetMarchGoal gives a fighter a place to go to when it knows of no foe.
func (c *Combat) SetMarchGoal(id world.ID, goal world.Point) {
	if f := c.fighters.get(id); f != nil {
		f.marching = true
		f.marchGoal = goal
	}
}

func (c *Combat) registerSightWords(library *ai.Library) {
	library.Inputs.Add("sees_foe", c.fighters.pureTest(func(id world.ID, _ *fighter) bool {
		return c.Foe(id) != 0
	}))
	library.Inputs.Add("threatened", c.pureCondition((*Combat).threatened))
	library.Inputs.Add("foe_distance", func(args *ai.Binder) ai.Input {
		args.Pure()
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			if foe := c.Foe(ctx.Self); foe != 0 {
				return fixed.Int(c.distance(foe, ctx.Self))
			}
			return fixed.Max
		})
	})
	library.Sensors.Add("foe", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		return c.fighters.sensor(func(id world.ID, _ *fighter) ai.Value {
			if foe := c.Foe(id); foe != 0 {
				return ai.Entity(foe)
			}
			return ai.Value{}
		})
	})
	library.Sensors.Add("trail", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		return c.fighters.sensor(func(_ world.ID, f *fighter) ai.Value {
			return tileIf(f.lastKnown, f.lastKnownUntil > c.world.Tick())
		})
	})
	library.Sensors.Add("march_goal", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		return c.fighters.sensor(func(_ world.ID, f *fighter) ai.Value { return tileIf(f.marchGoal, f.marching) })
	})
	library.Leaves.Add("lose_trail", func(*ai.Binder) ai.Leaf {
		return c.fighters.leaf(func(_ *ai.Context, f *fighter) ai.Status {
			f.forgetLastKnown()
			return ai.Success
		})
	})
}
