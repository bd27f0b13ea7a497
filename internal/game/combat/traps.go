package combat

import (
	"colony/ai"
	"colony/internal/game/life"
	"colony/world"
	"colony/world/fixed"
)

// findIntruder returns a foe that is in the tiles of a building with a trigger body, or zero.
func (c *Combat) findIntruder(building world.ID) world.ID {
	for _, other := range c.physics.Touching(building) {
		if isLivingCreature(c.world, c.walkers, other) && c.hostile(building, other) {
			return other
		}
	}
	return 0
}

// dropOn lets a missile fall on a creature from the ceiling above it. The weapon's damage
// is multiplied by the height in tiles.
func (c *Combat) dropOn(trap world.ID, weapon *Weapon, missile *world.Kind, foe world.ID) {
	const maxHeight = 6
	terrain := solidDoors{c.world}
	top := c.world.Place(foe)
	height := 1
	for height < maxHeight && !terrain.Shape(top.Above()).Has(world.Solid) {
		top = top.Above()
		height++
	}
	h := c.newHit(trap, weapon)
	h.damage *= height
	h.means = life.ByGravity
	c.missiles.drop(missile, h, trap, fixed.Vec{X: c.world.Pos(foe).X, Y: top.Centre().Y})
}

func (c *Combat) registerTrapWords(library *ai.Library) {
	library.Leaves.Add("await_intruder", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		orSignal := args.Flag("or_signal")
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			foe := c.findIntruder(ctx.Self)
			if foe == 0 && orSignal && c.signals.On(ctx.Self) {
				foe = ctx.Self
			}
			if foe == 0 || c.signals.HeldOff(ctx.Self) {
				return ai.Running
			}
			ctx.Set(as, ai.Entity(foe))
			return ai.Success
		})
	})
	library.Leaves.Add("drop_from_above", func(args *ai.Binder) ai.Leaf {
		on := args.In("on")
		missile, err := c.world.Catalog().Kind(args.Word("missile", ""), world.Missile)
		args.Fail(err)
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			foe := c.creatureIn(ctx.Get(on))
			if ctx.Get(on).Entity() == ctx.Self {
				foe = ctx.Self
			}
			if f.spec.Weapon == nil || foe == 0 {
				return ai.Failure
			}
			c.dropOn(ctx.Self, f.spec.Weapon, missile, foe)
			return ai.Success
		})
	})
}
