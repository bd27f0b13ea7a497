package combat

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// intruders lists the foes of a building that are in its tiles.
func (c *Combat) intruders(id world.ID) (foes []world.ID) {
	for _, pair := range c.physics.Contacts() {
		if other := pair[0]; pair[1] == id && c.world.Alive(other) && c.walkers.Walks(other) && c.hostile(c.world.Kind(id), c.world.Kind(other)) {
			foes = append(foes, other)
		}
	}
	return foes
}

// dropOn lets a missile fall on a creature from the ceiling over it. The farther it
// falls, the more it hurts.
func (c *Combat) dropOn(id world.ID, weapon *Weapon, kind *world.Kind, foe world.ID) bool {
	const highest = 6
	if foe == 0 {
		return false
	}
	top, height := c.world.Place(foe), 1
	for ; height < highest && !(opaque{c.world}).Shape(top.Above()).Has(world.Solid); height++ {
		top = top.Above()
	}
	rock := c.world.Spawn(kind, fixed.Vec{X: c.world.Pos(foe).X, Y: top.Centre().Y})
	m := c.missiles.Get(rock)
	m.blow, m.shooter = c.blowBy(id, weapon), c.world.Kind(id)
	m.damage *= height
	c.physics.Push(rock, fixed.Vec{Y: c.rules.Missiles[kind.Name].Speed})
	return true
}

func (c *Combat) teachTraps() {
	library := &c.minds.Library
	library.Leaves.Add("await_intruder", func(b *ai.Binder) ai.Leaf {
		as := b.Out("as")
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			if foes := c.intruders(ctx.Self); len(foes) > 0 {
				ctx.Set(as, ai.Entity(foes[0]))
				return ai.Success
			}
			return ai.Running
		})
	})
	library.Leaves.Add("drop_from_above", func(b *ai.Binder) ai.Leaf {
		on := b.In("on")
		kind, err := c.world.Catalog().Kind(b.Word("missile", ""), world.Missile)
		b.Fail(err)
		return c.fighting(func(ctx *ai.Context, f *fighter) ai.Status {
			return ai.Outcome(f.Weapon != nil && c.dropOn(ctx.Self, f.Weapon, kind, c.creature(ctx.Get(on))))
		})
	})
}
