package combat

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// isStanding reports whether a creature is on the ground and not reeling.
func (c *Combat) isStanding(id world.ID) bool {
	body, _ := c.physics.State(id)
	return c.walkers.Walks(id) && body.Grounded && !body.Reeling
}

// foesInRow lists the foes within some tiles to one side of a creature, nearest first.
// Side is -1 or 1. The row ends at a door, or where the creature could not stand.
func (c *Combat) foesInRow(id world.ID, side, tiles int) (foes []world.ID) {
	view := c.walkers.View(id)
	here := c.world.Place(id)
	for ahead := 1; ahead <= tiles; ahead++ {
		p := here.Shift(side*ahead, 0)
		if !view.Rests(p) || c.world.Shape(p).Has(world.Door) {
			break
		}
		for other := range c.world.NonItemsWithin(p.Around(0)) {
			if c.walkers.Walks(other) && c.hostile(id, other) {
				foes = append(foes, other)
			}
		}
	}
	return foes
}

// findDashEnd looks to each side for a row of at least minFoes. It returns the tile of
// the last of them, counting no more than maxFoes.
func (c *Combat) findDashEnd(id world.ID, tiles, minFoes, maxFoes int) (end world.Point, found bool) {
	if !c.isStanding(id) {
		return world.Point{}, false
	}
	for _, side := range [...]int{1, -1} {
		if foes := c.foesInRow(id, side, tiles); len(foes) >= minFoes {
			last := foes[min(len(foes), maxFoes)-1]
			return c.world.Place(last), true
		}
	}
	return world.Point{}, false
}

// dash runs along the floor to a tile, at a speed in tiles a tick, and hits up to maxHits
// of the foes that it passes. It keeps the number of hits so far in ctx.Count.
func (c *Combat) dash(ctx *ai.Context, to world.Point, speed fixed.Num, maxHits int) ai.Status {
	id := ctx.Self
	pos := c.world.Pos(id)
	if !c.isStanding(id) || pos.Y != to.Foot().Y {
		return ai.Failure
	}
	stride := (to.Foot().X - pos.X).Limit(speed)
	here := c.world.Place(id)
	next := world.TileAt(pos.Add(fixed.Vec{X: stride}))
	view := c.walkers.View(id)
	// A stride can pass right over the adjacent tile, which must be firm too.
	firm := view.Rests(next) && (view.Rests(here.Shift(stride.Sign(), 0)) || next == here)
	if !firm {
		return ai.Failure
	}
	if stride == 0 {
		return ai.Success
	}
	c.physics.Drive(id, stride)
	c.fighters.get(id).dash = Dash{Side: stride.Sign(), Hits: maxHits > 0, tick: c.world.Tick()}
	weapon, _ := c.weapon(id)
	for _, foe := range c.foesInRow(id, stride.Sign(), next.Distance(here)) {
		if weapon != nil && int(*ctx.Count) < maxHits {
			*ctx.Count++
			h := c.newHit(id, weapon)
			h.arm = c.arm(id)
			c.applyHit(h, foe)
		}
	}
	return ai.Running
}

func (c *Combat) registerDashWords(library *ai.Library) {
	library.Sensors.Add("foes_ahead", func(args *ai.Binder) ai.Sensor {
		tiles := min(args.Int("tiles", 4, 1), world.SightRange)
		minFoes := args.Int("least", 1, 1)
		maxFoes := args.Int("most", 3, 1)
		return c.fighters.sensor(func(id world.ID, _ *fighter) ai.Value {
			return tileIf(c.findDashEnd(id, tiles, minFoes, maxFoes))
		})
	})
	library.Leaves.Add("note_tile", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			ctx.Set(as, ai.Tile(c.world.Place(ctx.Self)))
			return ai.Success
		})
	})
	library.Leaves.Add("dash", func(args *ai.Binder) ai.Leaf {
		const maxSpeed = 2 * fixed.One // tiles a tick; dash checks only two tiles of a stride
		to := args.In("to")
		speed := min(args.Number("speed", 10*fixed.One)/world.TicksPerSecond, maxSpeed)
		maxHits := args.Int("pierce", 0, 0)
		return c.fighters.leaf(func(ctx *ai.Context, _ *fighter) ai.Status {
			p, ok := c.walkers.Locate(ctx.Get(to))
			if !ok || speed <= 0 {
				return ai.Failure
			}
			return c.dash(ctx, p, speed, maxHits)
		})
	})
}

// Dash is one stride of a dash. It is kept only to be shown: no rule reads it, so it is not saved.
type Dash struct {
	Side int  // -1 or 1
	Hits bool // it strikes the foes that it passes
	tick int
}

// Dashing returns the stride that a fighter has dashed in the last tick, if any.
func (c *Combat) Dashing(id world.ID) (dash Dash, dashing bool) {
	f := c.fighters.get(id)
	if f == nil || f.dash.Side == 0 || c.world.Tick()-f.dash.tick > 1 {
		return Dash{}, false
	}
	return f.dash, true
}
