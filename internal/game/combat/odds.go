package combat

import (
	"cmp"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// side totals some fighters. By Lanchester's square law, the side with the greater product
// of damage and health wins.
type side struct {
	damage int64 // in a hundred ticks
	health int64 // the damage that it takes to kill them, allowing for armour
}

func (s side) strength() int64 { return s.damage * s.health }

func (c *Combat) addTo(s *side, id world.ID) {
	if weapon, _ := c.weapon(id); weapon != nil {
		s.damage += int64(weapon.Damage * 100 / max(weapon.Ticks, 1))
		s.health += int64(c.vitals.HitPoints(id)) * int64(fixed.One) / int64(max(c.armourFactor(id), fixed.Epsilon))
	}
}

// odds returns the strength of a colonist and the bold ones near it, against that of a foe
// and the others that are in sight of it. It is 1 for an even fight, and at most maxOdds.
func (c *Combat) odds(id, foe world.ID) fixed.Num {
	const maxOdds = 100
	var friends, foes side
	here, there := c.world.Place(id), c.world.Place(foe)
	c.addTo(&friends, id)
	for _, other := range c.grid.near(here, c.kinds.enemies[c.world.Kind(foe).Index], 0, false) {
		if other != id && c.world.Alive(other) && c.orders.Commands(other) && c.isBold(other, c.fighters.get(other)) {
			c.addTo(&friends, other)
		}
	}
	c.addTo(&foes, foe)
	for _, other := range c.grid.near(there, c.kinds.enemies[c.world.Kind(id).Index], 0, true) {
		if other != foe && c.world.Alive(other) && c.inLineOfSight(other, there, dangerRadius) {
			c.addTo(&foes, other)
		}
	}
	if friends.strength() >= maxOdds*foes.strength() {
		return fixed.Int(maxOdds)
	}
	return fixed.Ratio(int(100*friends.strength()/foes.strength()), 100)
}

// mayWeighOdds reports whether a fighter is free to decline a fight: it is a colonist, and
// has been ordered neither to hold a post nor to go in.
func (c *Combat) mayWeighOdds(id world.ID, f *fighter) bool {
	return c.orders.Commands(id) && !c.OnGuard(id) && (f.target == 0 || c.awaitsComrades(id, f))
}

// canEscape reports whether a fighter could get away from its foe: it is as fast, or is
// not yet in reach.
func (c *Combat) canEscape(id world.ID, f *fighter) bool {
	foe := c.Foe(id)
	return foe == 0 || !c.walkers.Walks(id) || c.walkers.Profile(id).Speed >= c.walkers.Profile(foe).Speed || !c.inReach(foe, id)
}

func (c *Combat) registerOddsWords(library *ai.Library) {
	library.Inputs.Add("can_escape", c.fighters.condition(c.canEscape))
	library.Inputs.Add("odds", func(args *ai.Binder) ai.Input {
		args.Late()
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			id := ctx.Self
			f := c.fighters.get(id)
			if f == nil || !c.mayWeighOdds(id, f) {
				return fixed.Max
			}
			if foe := cmp.Or(c.Foe(id), c.provoker(f)); foe != 0 {
				return c.odds(id, foe)
			}
			return fixed.Max
		})
	})
}
