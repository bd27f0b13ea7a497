package combat

import (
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

// findAttackTile returns a tile that a fighter can get to, and attack a creature from.
func (c *Combat) findAttackTile(id, foe world.ID) (tile world.Point, found bool) {
	// The search stays close to the foe, so a shooter with no clear line closes in as others do.
	const maxRadius = 2
	weapon, _ := c.weapon(id)
	if weapon == nil || !c.walkers.Walks(id) {
		return world.Point{}, false
	}
	view := c.walkers.View(id)
	here, there := c.walkers.Whereabouts(id), c.walkers.Whereabouts(foe)
	if view.Rests(there) && view.Reaches(here, there) {
		return there, true
	}
	radius := min(max(weapon.Reach, 1), maxRadius)
	for p := range there.Around(radius).Points() {
		if view.Rests(p) && clearLine(c.world, p, there) && view.Reaches(here, p) {
			return p, true
		}
	}
	return world.Point{}, false
}

// canAttack reports whether a fighter can attack a creature, now or by going to it.
func (c *Combat) canAttack(id, foe world.ID) bool {
	if !c.walkers.Walks(foe) || c.vitals.Downed(id) {
		return false
	}
	_, found := c.findAttackTile(id, foe)
	return found || c.inReach(id, foe)
}

// strike attacks a creature that is in reach, once the fighter is ready.
func (c *Combat) strike(id world.ID, f *fighter, foe world.ID) ai.Status {
	if foe == 0 || !c.inReach(id, foe) {
		return ai.Failure
	}
	if body, _ := c.physics.State(id); body.Reeling || c.world.Tick() < f.readyAt {
		return ai.Running
	}
	weapon, _ := c.weapon(id)
	f.readyAt = c.world.Tick() + max(weapon.Ticks, 1)
	c.useWeapon(id, weapon, foe)
	return ai.Success
}

// closeIn goes toward a creature until it is in reach. It fails if the fighter loses sight
// of the creature, unless that is its ordered target.
func (c *Combat) closeIn(ctx *ai.Context, f *fighter, foe world.ID, reckless bool) ai.Status {
	id := ctx.Self
	if foe == 0 {
		return ai.Failure
	}
	if c.inReach(id, foe) {
		c.walkers.Stop(id)
		return ai.Success
	}
	lost := foe != f.foe && foe != f.target
	if lost || !c.mayPursue(id, foe) {
		return ai.Failure
	}
	goal, found := c.findAttackTile(id, foe)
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
	library.Inputs.Add("can_attack", c.fighters.condition(func(id world.ID, f *fighter) bool {
		return c.Foe(id) != 0 && c.canAttack(id, f.foe) && c.mayPursue(id, f.foe)
	}))
	library.Inputs.Add("foe_at_hand", c.fighters.condition(func(id world.ID, f *fighter) bool {
		return c.Foe(id) != 0 && c.inReach(id, f.foe)
	}))
	library.Inputs.Add("wields", func(args *ai.Binder) ai.Input {
		tag := args.Word("tag", "")
		args.Fail(c.world.Catalog().CheckWord(world.Item, tag))
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num { return ai.Truth(c.wields(ctx.Self, tag)) })
	})
	library.Leaves.Add("close_in", func(args *ai.Binder) ai.Leaf {
		foe := args.In("foe")
		reckless := args.Flag("reckless")
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			return c.closeIn(ctx, f, c.creatureIn(ctx.Get(foe)), reckless)
		})
	})
	library.Leaves.Add("strike", func(args *ai.Binder) ai.Leaf {
		foe := args.In("foe")
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			return c.strike(ctx.Self, f, c.creatureIn(ctx.Get(foe)))
		})
	})
}
