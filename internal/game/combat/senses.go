package combat

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

const (
	glanceTicks = 3
	trailTicks  = 900 // how long a hunter keeps to a trail
	earshot     = 8   // tiles, through rock
)

// opaque is the terrain as eyes and blows meet it: a door stops both.
type opaque struct{ *world.World }

func (o opaque) Shape(p world.Point) world.Shape {
	if shape := o.World.Shape(p); !shape.Has(world.Door) {
		return shape
	}
	return world.Solid
}

// exposed reports whether any of a creature is within some tiles of p, in a clear line.
func (c *Combat) exposed(id world.ID, p world.Point, tiles int) bool {
	feet := c.world.Place(id)
	for up := range c.walkers.Profile(id).Height {
		if part := feet.Shift(0, -up); part.Distance(p) <= tiles && world.ClearLine(opaque{c.world}, p, part) {
			return true
		}
	}
	return false
}

func (c *Combat) sees(id, other world.ID) bool {
	return c.exposed(other, c.world.Place(id), world.SightRange)
}

// Foe returns the foe that a fighter has in sight, or zero.
func (c *Combat) Foe(id world.ID) world.ID {
	if f := c.fighters.Get(id); f != nil && c.world.Alive(f.foe) {
		return f.foe
	}
	return 0
}

// glance picks the most pressing of the foes that a fighter can see.
func (c *Combat) glance(id world.ID, f *fighter) {
	w, best, least := c.world, world.ID(0), 0
	here, kind := w.Place(id), w.Kind(id)
	consider := func(other world.ID) {
		if !w.Alive(other) || w.Place(other).Distance(here) > world.SightRange+1 || !c.walkers.Walks(other) ||
			other != f.mark && !c.hostile(kind, w.Kind(other)) || !c.sees(id, other) {
			return
		}
		if kind.Faction == world.Colony {
			c.noteSighting(other, id)
		}
		if remoteness := c.remoteness(id, f, other); best == 0 || remoteness < least {
			best, least = other, remoteness
		}
	}
	if f.mark != 0 || slices.ContainsFunc(c.enemies[kind.Index], func(enemy *world.Kind) bool { return w.Census(enemy) > 0 }) {
		for _, other := range c.lookout.around(here, kind.Faction == world.Colony) {
			consider(other)
		}
	}
	if best != 0 {
		c.track(f, c.walkers.Whereabouts(best))
		if best != f.foe {
			c.minds.Nudge(id)
		}
	}
	f.foe = best
	c.reviewOrders(id, f)
}

// remoteness is how little a foe matters: its distance, with allowances.
func (c *Combat) remoteness(id world.ID, f *fighter, other world.ID) int {
	const loyalty, beyondReach, helpless = 2, 20, 40
	remoteness := c.world.Place(other).Distance(c.world.Place(id))
	if other == f.foe || other == f.mark {
		remoteness -= loyalty
	}
	// One that is running away attends only to what can hurt it.
	if !c.menaces(other, id) && !(c.bold(id, f) && c.menaces(id, other)) {
		remoteness += beyondReach
	}
	if c.vitals.Downed(other) {
		remoteness += helpless
	}
	return remoteness
}

// roused reports whether a foe is a present danger: close by, or plainly up to
// something. Nobody cowers all day from a boar that is grazing.
func (c *Combat) roused(foe, id world.ID) bool {
	const closeBy = 4
	action := c.minds.Doing(foe)
	return action != nil && action.Rank > ai.Leisure || c.fighters.Get(foe).readyAt > c.world.Tick() || c.world.Place(foe).Distance(c.world.Place(id)) <= closeBy
}

func (c *Combat) track(f *fighter, p world.Point) {
	f.trail, f.trailUntil = p, c.world.Tick()+trailTicks
}

// hear puts those who would fight a digger on the trail of its noise.
func (c *Combat) hear(e world.Event) {
	if e.Word != string(orders.Dig) || !c.world.Alive(e.Who) {
		return
	}
	for id := range c.outsiders.All() {
		if f := c.fighters.Get(id); f.foe == 0 && c.world.Place(id).Distance(e.At) <= earshot && c.hostile(c.world.Kind(id), c.world.Kind(e.Who)) {
			c.track(f, c.walkers.Whereabouts(e.Who))
		}
	}
}

// Rally puts a fighter's allies within some tiles on its trail, and counts them.
func (c *Combat) Rally(id world.ID, tiles int) (allies int) {
	caller, w := c.fighters.Get(id), c.world
	if caller == nil || caller.trailUntil <= w.Tick() {
		return 0
	}
	for other, f := range c.fighters.All() {
		if other != id && f.foe == 0 && w.Kind(other).Faction == w.Kind(id).Faction && w.Place(other).Distance(w.Place(id)) <= tiles {
			c.track(f, caller.trail)
			allies++
		}
	}
	return allies
}

// SetMarchGoal gives a fighter a place to make for when it has nothing to hunt.
func (c *Combat) SetMarchGoal(id world.ID, goal world.Point) {
	if f := c.fighters.Get(id); f != nil {
		f.marching, f.goal = true, goal
	}
}

func (c *Combat) teachSenses() {
	library := &c.minds.Library
	c.fact("sees_foe", func(id world.ID, _ *fighter) bool { return c.Foe(id) != 0 })
	c.fact("threatened", func(id world.ID, f *fighter) bool {
		return c.Foe(id) != 0 && c.roused(f.foe, id) && c.menaces(f.foe, id)
	})
	c.fact("can_attack", func(id world.ID, f *fighter) bool {
		return c.Foe(id) != 0 && c.menaces(id, f.foe) && c.inWard(id, f.foe)
	})
	c.fact("foe_at_hand", func(id world.ID, f *fighter) bool { return c.Foe(id) != 0 && c.inReach(id, f.foe) })
	library.Inputs.Add("foe_distance", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			if foe := c.Foe(ctx.Self); foe != 0 {
				return fixed.Int(c.world.Place(foe).Distance(c.world.Place(ctx.Self)))
			}
			return fixed.Max
		})
	})
	library.Sensors.Add("foe", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(id world.ID, _ *fighter) ai.Value {
			if foe := c.Foe(id); foe != 0 {
				return ai.Entity(foe)
			}
			return ai.Value{}
		})
	})
	library.Sensors.Add("trail", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(_ world.ID, f *fighter) ai.Value {
			if f.trailUntil > c.world.Tick() {
				return ai.Tile(f.trail)
			}
			return ai.Value{}
		})
	})
	library.Sensors.Add("march_goal", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(_ world.ID, f *fighter) ai.Value {
			if f.marching {
				return ai.Tile(f.goal)
			}
			return ai.Value{}
		})
	})
	library.Leaves.Add("lose_trail", func(*ai.Binder) ai.Leaf {
		return c.fighting(func(_ *ai.Context, f *fighter) ai.Status {
			f.trail, f.trailUntil = world.Point{}, 0
			return ai.Success
		})
	})
}
