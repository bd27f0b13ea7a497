package combat

import (
	"iter"
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// inReach reports whether a fighter can attack a creature from where it is.
func (c *Combat) inReach(id, foe world.ID) bool {
	weapon, _ := c.weapon(id)
	return weapon != nil && c.inLineOfSight(foe, c.world.Place(id), max(weapon.Reach, 1))
}

// findAttackTile returns a tile that a fighter can get to, and attack a creature from: the
// nearest to that creature.
func (c *Combat) findAttackTile(id, foe world.ID) (tile world.Point, found bool) {
	weapon, _ := c.weapon(id)
	if weapon == nil || !c.walkers.Walks(id) {
		return world.Point{}, false
	}
	view := c.fearlessView(id)
	here, there := c.walkers.Whereabouts(id), c.walkers.Whereabouts(foe)
	if view.Rests(there) && view.Reaches(here, there) {
		return there, true
	}
	for radius := 1; radius <= max(weapon.Reach, 1); radius++ {
		for p := range ring(there, radius) {
			if view.Rests(p) && clearLine(c.world, p, there) && view.Reaches(here, p) {
				return p, true
			}
		}
	}
	return world.Point{}, false
}

// ring yields the tiles at one distance from a centre, in reading order.
func ring(centre world.Point, radius int) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for dy := -radius; dy <= radius; dy++ {
			stride := 2 * radius
			if dy == -radius || dy == radius {
				stride = 1
			}
			for dx := -radius; dx <= radius; dx += stride {
				if !yield(centre.Shift(dx, dy)) {
					return
				}
			}
		}
	}
}

// canAttack reports whether a fighter can attack a creature, now or by going to it.
func (c *Combat) canAttack(id, foe world.ID) bool {
	if !c.walkers.Walks(foe) || c.vitals.Downed(id) {
		return false
	}
	if c.inReach(id, foe) {
		return true
	}
	_, found := c.findAttackTile(id, foe)
	return found
}

// foeAtHand reports whether a fighter could strike its foe from where it is. A colonist
// leaves alone one that it has given up on, and unless it is bold, one that is no threat.
func (c *Combat) foeAtHand(id world.ID, f *fighter) bool {
	foe := c.Foe(id)
	if foe == 0 || !c.inReach(id, foe) {
		return false
	}
	if !c.orders.Commands(id) || c.attacker(f) == foe {
		return true
	}
	return !c.givenUpOn(f, foe) && (c.isBold(id, f) || c.threatened(id, f))
}

// strike attacks a creature that is in reach, once the fighter is ready.
func (c *Combat) strike(id world.ID, f *fighter, foe world.ID) ai.Status {
	if foe == 0 || !c.inReach(id, foe) {
		return ai.Failure
	}
	c.noteFighting(id, f, foe)
	if body, _ := c.physics.State(id); body.Reeling || c.world.Tick() < f.readyAt {
		return ai.Running
	}
	weapon, _ := c.weapon(id)
	f.readyAt = c.world.Tick() + max(weapon.Ticks, 1)
	f.duel.hasStruck = true
	c.useWeapon(id, weapon, foe)
	c.vitals.CountBlow(id)
	return ai.Success
}

// closeIn goes toward a creature until it is in reach, and within some tiles if it can get
// so near. It fails if the fighter loses sight of the creature, unless that is its ordered
// target or has provoked it.
func (c *Combat) closeIn(ctx *ai.Context, f *fighter, foe world.ID, within int, reckless bool) ai.Status {
	id := ctx.Self
	if foe == 0 {
		return ai.Failure
	}
	inReach := c.inReach(id, foe)
	if inReach && c.distance(id, foe) <= within {
		c.walkers.Stop(id)
		return ai.Success
	}
	lost := foe != f.foe && foe != f.target && foe != c.provoker(f)
	if lost || !c.mayPursue(id, foe) {
		return ai.Failure
	}
	c.noteFighting(id, f, foe)
	goal, found := c.findAttackTile(id, foe)
	if inReach && (!found || c.walkers.At(id, goal)) {
		return ai.Success
	}
	if !found {
		if foe == f.target {
			c.noticeNoWay(id, foe)
		}
		return ai.Failure
	}
	status := c.walkers.Travel(ctx, goal, reckless)
	if status == ai.Success {
		// The goal is where the foe will land, and it is still in the air. Reset Travel's
		// state, and wait.
		*ctx.Count = 0
		return ai.Running
	}
	return status
}

// wields reports whether a creature wears an item with a name or tag.
func (c *Combat) wields(id world.ID, tag string) bool {
	return slices.ContainsFunc(c.world.Held(id), func(item world.ID) bool {
		return c.world.Worn(item) && c.world.Kind(item).Is(tag)
	})
}

func (c *Combat) registerAttackWords(library *ai.Library) {
	const anyDistance = 99
	library.Inputs.Add("can_attack", c.fighters.condition(func(id world.ID, f *fighter) bool {
		return c.Foe(id) != 0 && c.canAttack(id, f.foe) && c.mayPursue(id, f.foe)
	}))
	library.Inputs.Add("foe_at_hand", c.fighters.condition(c.foeAtHand))
	library.Inputs.Add("wields", func(args *ai.Binder) ai.Input {
		tag := args.Word("tag", "")
		args.Fail(c.world.Catalog().CheckWord(world.Item, tag))
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num { return ai.Truth(c.wields(ctx.Self, tag)) })
	})
	library.Leaves.Add("close_in", func(args *ai.Binder) ai.Leaf {
		foe := args.In("foe")
		reckless := args.Flag("reckless")
		within := args.Int("tiles", anyDistance, 0)
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			return c.closeIn(ctx, f, c.creatureIn(ctx.Get(foe)), within, reckless)
		})
	})
	library.Leaves.Add("strike", func(args *ai.Binder) ai.Leaf {
		foe := args.In("foe")
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			return c.strike(ctx.Self, f, c.creatureIn(ctx.Get(foe)))
		})
	})
}
