package combat

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

// isFit reports whether a creature has the health to look for a fight.
func (c *Combat) isFit(id world.ID) bool {
	const minHealth = 40 // percent
	return c.vitals.Health(id) >= minHealth
}

// isBold reports whether a fighter would rather fight than flee. An unarmed colonist is
// bold only when it has been ordered to attack.
func (c *Combat) isBold(id world.ID, f *fighter) bool {
	weapon, worn := c.weapon(id)
	if weapon == nil || !c.isFit(id) || f.afraidUntil > c.world.Tick() {
		return false
	}
	return worn || f.target != 0 || !c.orders.Commands(id)
}

// Travel times, in milliseconds, that bound the search for a refuge.
const (
	maxFleeCost  nav.Cost = 6000            // how far the fighter will run
	maxChaseCost nav.Cost = 2 * maxFleeCost // a tile that takes the foe longer is out of its reach
	minLead      nav.Cost = 500             // how much sooner than the foe the fighter must arrive
)

// findRefuge finds a tile that a fighter can get to well before its foe. It prefers one
// that the foe cannot follow it to, that is far from the foe, and that is toward home.
func (c *Combat) findRefuge(id, foe world.ID) (best world.Point, found bool) {
	const minGain = 3 // tiles farther from the foe than it is now
	// Scores are in milliseconds of the foe's chase.
	const (
		scorePerTileFromFoe  = 100
		scorePerTileFromHome = -50
		scoreForNoWayBack    = -int(maxFleeCost)
	)
	c.measureChase(foe)
	view := c.walkers.View(id)
	here := c.walkers.Whereabouts(id)
	foeTile := c.world.Place(foe)
	home := c.orders.Homes()[0]
	bestScore := 0
	for p, cost := range view.Explore(here) {
		if cost > maxFleeCost {
			break
		}
		chaseCost, inFoeReach := c.chaseCosts[p]
		if !inFoeReach {
			chaseCost = maxChaseCost
		}
		if chaseCost < cost+minLead || p.Distance(foeTile) < here.Distance(foeTile)+minGain {
			continue
		}
		score := int(chaseCost) + scorePerTileFromFoe*p.Distance(foeTile)
		if c.orders.Commands(id) {
			score += scorePerTileFromHome * p.Distance(home)
		}
		if !view.Reaches(p, here) {
			score += scoreForNoWayBack
		}
		if !found || score > bestScore {
			best, bestScore = p, score
			found = true
		}
	}
	return best, found
}

// findCover finds the nearest tile that is hidden from a foe that shoots, if the fighter's
// own is not.
func (c *Combat) findCover(id, foe world.ID) (cover world.Point, found bool) {
	weapon, _ := c.weapon(foe)
	here, there := c.walkers.Whereabouts(id), c.world.Place(foe)
	if weapon == nil || weapon.Missile == "" || !clearLine(c.world, there, here) {
		return world.Point{}, false
	}
	view := c.walkers.View(id)
	for p, cost := range view.Explore(here) {
		if cost > maxFleeCost {
			break
		}
		if !clearLine(c.world, there, p) && view.Reaches(p, here) {
			return p, true
		}
	}
	return world.Point{}, false
}

// measureChase fills chaseCosts with a foe's travel time to each tile within maxChaseCost.
func (c *Combat) measureChase(foe world.ID) {
	clear(c.chaseCosts)
	for p, cost := range c.walkers.View(foe).Explore(c.walkers.Whereabouts(foe)) {
		if cost > maxChaseCost {
			break
		}
		c.chaseCosts[p] = cost
	}
}

// takeFright keeps a badly hurt fighter from turning back for some ticks. One that fled
// only because it had no weapon is unaffected, and is bold as soon as it has one.
func (c *Combat) takeFright(id world.ID, f *fighter, ticks int) {
	if c.isFit(id) {
		return
	}
	c.breakOffAttack(id, f)
	f.afraidUntil = c.world.Tick() + ticks
	f.lastKnownUntil = 0
}

func (c *Combat) registerFleeWords(library *ai.Library) {
	library.Inputs.Add("bold", c.fighters.condition(c.isBold))
	library.Sensors.Add("refuge", func(*ai.Binder) ai.Sensor {
		return c.fighters.sensor(func(id world.ID, f *fighter) ai.Value {
			foe := c.pursuer(id, f)
			if foe == 0 || !c.walkers.Walks(id) {
				return ai.Value{}
			}
			if refuge, found := c.findRefuge(id, foe); found {
				return ai.Tile(refuge)
			}
			return tileIf(c.findCover(id, foe))
		})
	})
	library.Leaves.Add("take_fright", func(args *ai.Binder) ai.Leaf {
		ticks := args.Int("ticks", 300, 0)
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			c.takeFright(ctx.Self, f, ticks)
			return ai.Success
		})
	})
}
