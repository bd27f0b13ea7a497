package combat

import (
	"slices"

	"colony/ai"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

const (
	trailLength = 5

	grounded world.EventKind = "missile_grounded"
)

// missile is a blow on its way.
type missile struct {
	blow
	shooter *world.Kind
	target  world.ID  // that it was aimed at, which it hits even if no foe of the shooter's
	heading fixed.Vec // its stride, if it is guided
	trail   []fixed.Vec
}

type missiles struct{ *Combat }

func (c missiles) Attach(id world.ID, kind *world.Kind) {
	c.missiles.Add(id).shooter = kind
	body, _ := c.physics.State(id)
	body.Figure.Doors, body.Figure.Hovers = false, c.rules.Missiles[kind.Name].Guided
	c.physics.SetFigure(id, body.Figure)
}

func (c missiles) Detach(id world.ID) { c.missiles.Delete(id) }

// Trail returns where a missile has lately been, oldest first.
func (c *Combat) MissileTrail(id world.ID) []fixed.Vec {
	if m := c.missiles.Get(id); m != nil {
		return slices.Clone(m.trail)
	}
	return nil
}

// chest returns the point that missiles leave from, and are aimed at.
func (c *Combat) chest(id world.ID) fixed.Vec {
	return c.world.Pos(id).Sub(fixed.Vec{Y: fixed.One * 2 / 5})
}

func (c *Combat) shoot(id world.ID, weapon *Weapon, foe world.ID) {
	kind, _ := c.world.Catalog().Kind(weapon.Missile, world.Missile) // New has looked it up once
	spec, from := c.rules.Missiles[kind.Name], c.chest(id)
	shot, way := c.world.Spawn(kind, from), c.chest(foe).Sub(from)
	m := c.missiles.Get(shot)
	m.blow, m.shooter, m.target = c.blowBy(id, weapon), c.world.Kind(id), foe
	pace := max(spec.Speed, fixed.One) / world.TicksPerSecond
	if spec.Guided {
		m.heading = along(way, pace)
		return
	}
	// The arc that comes down on the foe after a flight at the missile's speed.
	ticks := fixed.Num(max(way.Len().Div(pace).Ceil(), 1))
	velocity := way.Scale(world.TicksPerSecond, ticks)
	velocity.Y -= c.physics.Gravity().Scale(ticks, 2*world.TicksPerSecond)
	c.physics.Push(shot, velocity)
}

// along returns a vector of some length in the direction of another.
func along(direction fixed.Vec, length fixed.Num) fixed.Vec {
	if direction.Len() == 0 {
		return fixed.Vec{X: length}
	}
	return direction.Scale(length, direction.Len())
}

// impact ends a missile that meets terrain, or a foe of whoever shot it.
func (c *Combat) impact(e world.Event) {
	w, m := c.world, c.missiles.Get(e.Who)
	if m == nil || !w.Alive(e.Who) {
		return
	}
	if e.Other == 0 {
		// Whatever it met on the way there is reported next, and must come first.
		w.Emit(world.Event{Kind: grounded, Who: e.Who})
	} else if w.Alive(e.Other) && c.walkers.Walks(e.Other) && (e.Other == m.target || c.hostile(m.shooter, w.Kind(e.Other))) {
		c.land(m.blow, e.Other)
		w.Remove(e.Who, "spent")
	}
}

func (c *Combat) flying(tick func(*ai.Context, *missile) ai.Status) ai.Leaf {
	return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
		if m := c.missiles.Get(ctx.Self); m != nil {
			return tick(ctx, m)
		}
		return ai.Failure
	})
}

func (c *Combat) teachMissiles() {
	leaves := &c.minds.Leaves
	leaves.Add("scan_cone", func(b *ai.Binder) ai.Leaf {
		as, tiles, cosine := b.Out("as"), b.Int("tiles", 8, 1), b.Number("cosine", fixed.One*7/10)
		return c.flying(func(ctx *ai.Context, m *missile) ai.Status {
			from := c.world.Pos(ctx.Self)
			cast := physics.Cast{From: from, To: from.Add(along(m.heading, fixed.Int(min(tiles, 2*world.SightRange)))), Groups: physics.AllGroups}
			for _, id := range c.physics.ConeScan(cast, cosine) {
				if c.walkers.Walks(id) && c.hostile(m.shooter, c.world.Kind(id)) {
					ctx.Set(as, ai.Entity(id))
					return ai.Success
				}
			}
			return ai.Running
		})
	})
	leaves.Add("steer", func(b *ai.Binder) ai.Leaf {
		toward, turn := b.In("toward"), b.Number("turn", fixed.One/4)
		return c.flying(func(ctx *ai.Context, m *missile) ai.Status {
			target := c.creature(ctx.Get(toward))
			if target == 0 {
				return ai.Failure
			}
			pace := m.heading.Len()
			m.heading = along(m.heading.Add(along(c.chest(target).Sub(c.world.Pos(ctx.Self)), pace.Mul(turn.Limit(4*fixed.One)))), pace)
			return ai.Running
		})
	})
	leaves.Add("fly_on", func(*ai.Binder) ai.Leaf {
		return c.flying(func(ctx *ai.Context, m *missile) ai.Status {
			c.physics.Glide(ctx.Self, m.heading)
			return ai.Running
		})
	})
	leaves.Add("leave_trail", func(*ai.Binder) ai.Leaf {
		return c.flying(func(ctx *ai.Context, m *missile) ai.Status {
			m.trail = append(m.trail[max(0, len(m.trail)-trailLength+1):], c.world.Pos(ctx.Self))
			return ai.Running
		})
	})
	leaves.Add("vanish", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			c.world.Remove(ctx.Self, "vanished")
			return ai.Success
		})
	})
}
