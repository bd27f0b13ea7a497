package combat

import (
	"slices"

	"colony/ai"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// trailLength is how many past positions of a missile are kept for drawing.
const trailLength = 5

// missileGrounded is the event that the missile Who has hit terrain.
const missileGrounded world.EventKind = "missile_grounded"

// missile is a hit in flight.
type missile struct {
	hit     hit
	shooter *world.Kind // that the shooter fights as
	target  world.ID    // what it was aimed at, which it hits even if that is no foe of the shooter
	heading fixed.Vec   // its motion in each tick, if it is guided
	trail   []fixed.Vec
}

// missiles is the missile component. It launches missiles and handles their impacts.
type missiles struct {
	world    *world.World
	physics  *physics.Engine
	walkers  *ai.Walkers
	kinds    *kindTable
	specs    map[string]MissileSpec // by the name of a kind
	applyHit func(h hit, victim world.ID)
	fightsAs func(world.ID) *world.Kind

	all world.Table[missile]
}

// Attach implements [world.Component].
func (ms *missiles) Attach(id world.ID, kind *world.Kind) {
	ms.all.Add(id).shooter = kind
	body, _ := ms.physics.State(id)
	body.Figure.Doors = false
	body.Figure.Hovers = ms.specs[kind.Name].Guided
	ms.physics.SetFigure(id, body.Figure)
}

// Detach implements [world.Component].
func (ms *missiles) Detach(id world.ID) { ms.all.Delete(id) }

// MissileTrail returns where a missile has lately been, oldest first.
func (c *Combat) MissileTrail(id world.ID) []fixed.Vec {
	if m := c.missiles.all.Get(id); m != nil {
		return slices.Clone(m.trail)
	}
	return nil
}

// chest returns the point of an entity that missiles leave from, and are aimed at.
func (ms *missiles) chest(id world.ID) fixed.Vec {
	return ms.world.Pos(id).Sub(fixed.Vec{Y: fixed.One * 2 / 5})
}

func (ms *missiles) spawn(kind *world.Kind, at fixed.Vec, h hit, shooter world.ID) (world.ID, *missile) {
	id := ms.world.Spawn(kind, at)
	m := ms.all.Get(id)
	m.hit = h
	m.shooter = ms.fightsAs(shooter)
	return id, m
}

// shoot launches a missile from one entity at another.
func (ms *missiles) shoot(kind *world.Kind, h hit, shooter, target world.ID) {
	spec := ms.specs[kind.Name]
	from := ms.chest(shooter)
	id, m := ms.spawn(kind, from, h, shooter)
	m.target = target
	offset := ms.chest(target).Sub(from)
	speed := max(spec.Speed, fixed.One) / world.TicksPerSecond
	if spec.Guided {
		m.heading = withLength(offset, speed)
		return
	}
	// Aim for the arc that comes down on the target after a flight at the missile's speed.
	ticks := fixed.Num(max(offset.Len().Div(speed).Ceil(), 1))
	velocity := offset.Scale(world.TicksPerSecond, ticks)
	velocity.Y -= ms.physics.Gravity().Scale(ticks, 2*world.TicksPerSecond)
	ms.physics.Push(id, velocity)
}

// drop launches a missile straight down from a point.
func (ms *missiles) drop(kind *world.Kind, h hit, shooter world.ID, from fixed.Vec) {
	id, _ := ms.spawn(kind, from, h, shooter)
	ms.physics.Push(id, fixed.Vec{Y: ms.specs[kind.Name].Speed})
}

// withLength returns a vector of some length in the direction of another, or to the right
// if that is zero.
func withLength(direction fixed.Vec, length fixed.Num) fixed.Vec {
	if direction.Len() == 0 {
		return fixed.Vec{X: length}
	}
	return direction.Scale(length, direction.Len())
}

// onContact ends a missile that meets terrain, its target, or a foe of its shooter.
func (ms *missiles) onContact(e world.Event) {
	w := ms.world
	m := ms.all.Get(e.Who)
	if m == nil || !w.Alive(e.Who) {
		return
	}
	if e.Other == 0 {
		// Physics reports terrain before the creatures that the missile met on its way there.
		// Removing it in a later event lets those contacts be handled first.
		w.Emit(world.Event{Kind: missileGrounded, Who: e.Who})
		return
	}
	if !isLivingCreature(w, ms.walkers, e.Other) {
		return
	}
	if e.Other == m.target || ms.kinds.hostile(m.shooter, ms.fightsAs(e.Other)) {
		h := m.hit
		h.shot = true
		ms.applyHit(h, e.Other)
		w.Remove(e.Who, "spent")
	}
}

func (ms *missiles) onGrounded(e world.Event) { ms.world.Remove(e.Who, "spent") }

// scanCone returns the first foe of a missile's shooter in a cone ahead of it, or zero.
func (ms *missiles) scanCone(id world.ID, m *missile, tiles int, cosine fixed.Num) world.ID {
	from := ms.world.Pos(id)
	cast := physics.Cast{
		From:   from,
		To:     from.Add(withLength(m.heading, fixed.Int(tiles))),
		Groups: physics.AllGroups,
	}
	for _, other := range ms.physics.ConeScan(cast, cosine) {
		if ms.walkers.Walks(other) && ms.kinds.hostile(m.shooter, ms.fightsAs(other)) {
			return other
		}
	}
	return 0
}

// steer turns a guided missile toward a creature, and keeps its speed. Turn is the pull
// toward the creature, as a fraction of that speed.
func (ms *missiles) steer(id world.ID, m *missile, target world.ID, turn fixed.Num) {
	speed := m.heading.Len()
	toTarget := ms.chest(target).Sub(ms.world.Pos(id))
	pull := withLength(toTarget, speed.Mul(turn))
	m.heading = withLength(m.heading.Add(pull), speed)
}

// leaf returns a leaf that fails for anything but a missile.
func (ms *missiles) leaf(tick func(*ai.Context, *missile) ai.Status) ai.Leaf {
	return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
		if m := ms.all.Get(ctx.Self); m != nil {
			return tick(ctx, m)
		}
		return ai.Failure
	})
}

func (ms *missiles) registerWords(library *ai.Library) {
	library.Leaves.Add("scan_cone", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		tiles := min(args.Int("tiles", 8, 1), 2*world.SightRange)
		cosine := args.Number("cosine", fixed.One*7/10)
		return ms.leaf(func(ctx *ai.Context, m *missile) ai.Status {
			foe := ms.scanCone(ctx.Self, m, tiles, cosine)
			if foe == 0 {
				return ai.Running
			}
			ctx.Set(as, ai.Entity(foe))
			return ai.Success
		})
	})
	library.Leaves.Add("steer", func(args *ai.Binder) ai.Leaf {
		toward := args.In("toward")
		turn := args.Number("turn", fixed.One/4).Limit(4 * fixed.One)
		return ms.leaf(func(ctx *ai.Context, m *missile) ai.Status {
			target := ctx.Get(toward).Entity()
			if !isLivingCreature(ms.world, ms.walkers, target) {
				return ai.Failure
			}
			ms.steer(ctx.Self, m, target, turn)
			return ai.Running
		})
	})
	library.Leaves.Add("fly_on", func(*ai.Binder) ai.Leaf {
		return ms.leaf(func(ctx *ai.Context, m *missile) ai.Status {
			ms.physics.Glide(ctx.Self, m.heading)
			return ai.Running
		})
	})
	library.Leaves.Add("leave_trail", func(*ai.Binder) ai.Leaf {
		return ms.leaf(func(ctx *ai.Context, m *missile) ai.Status {
			m.trail = append(m.trail, ms.world.Pos(ctx.Self))
			m.trail = m.trail[max(0, len(m.trail)-trailLength):]
			return ai.Running
		})
	})
	library.Leaves.Add("despawn", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			ms.world.Vanish(ctx.Self)
			return ai.Success
		})
	})
	library.Leaves.Add("vanish", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			ms.world.Remove(ctx.Self, "vanished")
			return ai.Success
		})
	})
}
