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
		s.damage += int64(c.vitals.BlowDamage(id, weapon.Damage) * 100 / max(weapon.Ticks, 1))
		s.health += int64(c.vitals.HitPoints(id)) * int64(fixed.One) / int64(max(c.armourFactor(id), fixed.Epsilon))
	}
}

// sides caches the totals of one tick, which a crowd would otherwise each add up.
type sides struct {
	friends map[friendsKey]side
	foes    map[foesKey]side
}

type friendsKey struct {
	cell    world.Point
	against *world.Kind
}

type foesKey struct {
	foe     world.ID
	against *world.Kind
}

func newSides() sides { return sides{friends: map[friendsKey]side{}, foes: map[foesKey]side{}} }

func (s sides) clear() {
	clear(s.friends)
	clear(s.foes)
}

// friendsNear totals the bold colonists near a tile who would fight a kind of foe.
func (c *Combat) friendsNear(p world.Point, against *world.Kind) side {
	key := friendsKey{cellOf(p), against}
	total, known := c.sides.friends[key]
	if known {
		return total
	}
	for _, id := range c.grid.near(p, c.kinds.enemies[against.Index], 0, false) {
		if c.world.Alive(id) && c.orders.Commands(id) && c.isBold(id, c.fighters.get(id)) {
			c.addTo(&total, id)
		}
	}
	c.sides.friends[key] = total
	return total
}

// foesWith totals a foe, and the others in sight of it that would fight a kind of colonist.
func (c *Combat) foesWith(foe world.ID, against *world.Kind) side {
	key := foesKey{foe, against}
	total, known := c.sides.foes[key]
	if known {
		return total
	}
	there := c.world.Place(foe)
	c.addTo(&total, foe)
	for _, id := range c.grid.near(there, c.kinds.enemies[against.Index], 0, true) {
		if id != foe && c.world.Alive(id) && c.inLineOfSight(id, there, dangerRadius) {
			c.addTo(&total, id)
		}
	}
	c.sides.foes[key] = total
	return total
}

// odds returns the strength of the bold colonists around one, against that of a foe and the
// others with it. It is 1 for an even fight, and at most maxOdds.
func (c *Combat) odds(id, foe world.ID) fixed.Num {
	const maxOdds = 100
	friends := c.friendsNear(c.world.Place(id), c.fighters.fightsAs(foe))
	if friends == (side{}) {
		c.addTo(&friends, id)
	}
	foes := c.foesWith(foe, c.fighters.fightsAs(id))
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

func (c *Combat) hasActions(id world.ID, names []string) bool {
	for _, name := range names {
		if action, err := c.minds.Action(name); err != nil || !c.minds.Has(id, action) {
			return false
		}
	}
	return true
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
		needed := args.Words("only_with")
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			id := ctx.Self
			f := c.fighters.get(id)
			if f == nil || !c.mayWeighOdds(id, f) || !c.hasActions(id, needed) {
				return fixed.Max
			}
			if foe := cmp.Or(c.Foe(id), c.provoker(f)); foe != 0 {
				return c.odds(id, foe)
			}
			return fixed.Max
		})
	})
}
