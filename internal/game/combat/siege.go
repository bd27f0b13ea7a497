package combat

import (
	"cmp"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// doorOnTheWay finds the first door between a creature and a goal, and the tile
// before it.
func (c *Combat) doorOnTheWay(id world.ID, goal world.Point) (stand, door world.Point, found bool) {
	profile := c.walkers.Profile(id)
	profile.Doors = true
	steps, _, _ := c.walkers.Graph().For(profile).Route(c.walkers.Whereabouts(id), goal, nil)
	for _, step := range steps {
		passed := world.Span(step.From, step.To)
		passed.Min.Y -= profile.Height - 1
		for p := range passed.Points() {
			if c.world.Shape(p).Has(world.Door) {
				return step.From, p, true
			}
		}
	}
	return stand, door, false
}

// sapHead finds the reachable tile that is nearest to a goal and has a next tile
// toward it that can be dug or laddered.
func (c *Combat) sapHead(id world.ID, goal world.Point) (stand, next world.Point, found bool) {
	apart := func(p world.Point) int { return max(p.X-goal.X, goal.X-p.X) + max(p.Y-goal.Y, goal.Y-p.Y) }
	for p := range c.walkers.View(id).Explore(c.walkers.Whereabouts(id)) {
		if found && apart(p) >= apart(stand) {
			continue
		}
		for _, q := range [...]world.Point{p.Shift(0, cmp.Compare(goal.Y, p.Y)), p.Shift(cmp.Compare(goal.X, p.X), 0)} {
			if q != p && (c.breakable(q) || c.world.Tile(q) == c.world.Air()) && !c.world.Shape(q).Has(world.Deep|world.Hot) {
				stand, next, found = p, q, true
			}
		}
	}
	return stand, next, found
}

func (c *Combat) breakable(p world.Point) bool {
	return c.world.Shape(p).Has(world.Door) || c.orders.Diggable(c.world.Tile(p))
}

// breakThrough opens a tile, and leaves ladders wherever the breaker needs them to
// go on into it. Ladder may be nil.
func (c *Combat) breakThrough(id world.ID, p world.Point, ladder *world.Tile) {
	w, here := c.world, c.world.Place(id)
	if c.breakable(p) {
		if w.Seen(p) && w.Shape(p).Has(world.Door) {
			w.Logf(world.Bad, p, "%s has broken down a door.", w.Subject(id))
		}
		w.SetTile(p, w.Air())
	}
	if ladder == nil {
		return
	}
	if p.Y < here.Y && w.Tile(here) == w.Air() {
		w.SetTile(here, ladder)
	}
	if w.Tile(p) == w.Air() && (p.Y > here.Y || !c.walkers.Profile(id).Figure().Borne(w, p)) {
		w.SetTile(p, ladder)
	}
	w.Logf(world.Bad, p, "Someone is heard digging toward the colony.")
}

func (c *Combat) teachSiege() {
	c.minds.Inputs.Add("barred", func(b *ai.Binder) ai.Input {
		from := b.In("from")
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			goal, ok := c.walkers.Locate(ctx.Get(from))
			return ai.Truth(ok && c.walkers.Walks(ctx.Self) && !c.walkers.View(ctx.Self).Reaches(c.walkers.Whereabouts(ctx.Self), goal))
		})
	})
	leaves := &c.minds.Leaves
	finder := func(find func(world.ID, world.Point) (stand, tile world.Point, found bool)) func(*ai.Binder) ai.Leaf {
		return func(b *ai.Binder) ai.Leaf {
			toward, standAt, breach := b.In("toward"), b.Out("stand"), b.Out("breach")
			return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
				goal, ok := c.walkers.Locate(ctx.Get(toward))
				if !ok || !c.walkers.Walks(ctx.Self) {
					return ai.Failure
				}
				stand, tile, found := find(ctx.Self, goal)
				ctx.Set(standAt, ai.Tile(stand))
				ctx.Set(breach, ai.Tile(tile))
				return ai.Outcome(found)
			})
		}
	}
	leaves.Add("find_door", finder(c.doorOnTheWay))
	leaves.Add("find_sap_head", finder(c.sapHead))
	leaves.Add("break_through", func(b *ai.Binder) ai.Leaf {
		const reach = 4
		breach, ticks := b.In("breach"), b.Int("ticks", 100, 1)
		var ladder *world.Tile
		if names := b.Words("ladder"); len(names) > 0 {
			var err error
			ladder, err = c.world.Catalog().Tile(names[0])
			b.Fail(err)
		}
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			p, ok := ctx.Get(breach).Tile()
			*ctx.Count++
			switch {
			case !ok || !c.world.Contains(p) || !c.walkers.Walks(ctx.Self) || p.Distance(c.world.Place(ctx.Self)) > reach:
				return ai.Failure
			case ladder == nil && !c.breakable(p):
				return ai.Success // another has done it
			case int(*ctx.Count) < ticks:
				return ai.Running
			}
			c.breakThrough(ctx.Self, p, ladder)
			return ai.Success
		})
	})
	leaves.Add("make_off", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			w := c.world
			for len(w.Held(ctx.Self)) > 0 {
				item := w.Held(ctx.Self)[0]
				if !w.Worn(item) {
					w.Logf(world.Bad, w.Place(item), "%s has made off with %v.", w.Subject(ctx.Self), world.Stack{Kind: w.Kind(item), Count: w.Count(item)})
				}
				w.Remove(item, "stolen")
			}
			w.Remove(ctx.Self, "has got away")
			return ai.Success
		})
	})
}
