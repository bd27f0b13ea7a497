package combat

import (
	"colony/ai"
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
	return worn || f.target != 0 || f.converted || !c.orders.Commands(id) // a tamed beast needs no spear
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
	library.Inputs.Add("bold", c.fighters.pureTest(c.isBold))
	library.Sensors.Add("refuge", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value { return c.reader(ctx.Reader()).senseRefuge(ctx.Self) })
	})
	library.Leaves.Add("take_fright", func(args *ai.Binder) ai.Leaf {
		ticks := args.Int("ticks", 300, 0)
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			c.takeFright(ctx.Self, f, ticks)
			return ai.Success
		})
	})
}

func (c *Combat) senseRefuge(id world.ID) ai.Value {
	f := c.fighters.get(id)
	if f == nil || !c.walkers.Walks(id) {
		return ai.Value{}
	}
	foe := c.pursuer(id, f)
	if foe == 0 {
		return ai.Value{}
	}
	if refuge, found := c.findRefuge(id, foe); found {
		return ai.Tile(refuge)
	}
	return tileIf(c.findCover(id, foe))
}
