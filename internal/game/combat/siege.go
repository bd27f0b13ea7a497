package combat

import (
	"cmp"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// siege gives raiders the words to break doors and gates, dig toward a goal and leave with loot.
// It has no state of its own.
type siege struct {
	world   *world.World
	walkers *ai.Walkers
	orders  *orders.Orders
}

// breach is a tile to break through, and the tile to do that from.
type breach struct{ stand, tile world.Point }

// findDoor finds the first door on the route that a creature would take to a goal if it
// could open doors.
func (s siege) findDoor(id world.ID, goal world.Point) (door breach, found bool) {
	profile := s.walkers.Profile(id)
	profile.Doors = true
	steps, _, _ := s.walkers.Graph().For(profile).Route(s.walkers.Whereabouts(id), goal, nil)
	for _, step := range steps {
		swept := world.Span(step.From, step.To)
		swept.Min.Y -= profile.Height - 1
		for p := range swept.Points() {
			if s.world.Shape(p).Has(world.Door) {
				return breach{stand: step.From, tile: p}, true
			}
		}
	}
	return breach{}, false
}

// findTunnelFace finds where a creature should dig toward a goal. That is from the
// reachable tile nearest to the goal that has a neighbour toward it which can be opened.
// A step sideways is preferred to one up or down.
func (s siege) findTunnelFace(id world.ID, goal world.Point) (face breach, found bool) {
	manhattan := func(p world.Point) int { return max(p.X-goal.X, goal.X-p.X) + max(p.Y-goal.Y, goal.Y-p.Y) }
	for p := range s.walkers.View(id).Explore(s.walkers.Whereabouts(id)) {
		if found && manhattan(p) >= manhattan(face.stand) {
			continue
		}
		sideways := p.Shift(cmp.Compare(goal.X, p.X), 0)
		upOrDown := p.Shift(0, cmp.Compare(goal.Y, p.Y))
		for _, next := range [...]world.Point{sideways, upOrDown} {
			if next != p && s.canTunnelInto(next) {
				face = breach{stand: p, tile: next}
				found = true
				break
			}
		}
	}
	return face, found
}

// canTunnelInto reports whether a tile can be dug or given a ladder, and has no dangerous fluid.
func (s siege) canTunnelInto(p world.Point) bool {
	w := s.world
	return (s.isBreakable(p) || w.Tile(p) == w.Air()) && !w.Shape(p).Has(world.Deep|world.Hot)
}

func (s siege) isBreakable(p world.Point) bool {
	return s.world.Shape(p).Has(world.Door) || s.orders.Diggable(s.world.Tile(p))
}

// breakThrough opens a tile. If ladder is not nil, it places that wherever the creature
// needs one in order to go on into the tile.
func (s siege) breakThrough(id world.ID, p world.Point, ladder *world.Tile) {
	w := s.world
	here := w.Place(id)
	if s.isBreakable(p) {
		if w.Seen(p) && w.Shape(p).Has(world.Door) {
			w.LogAbout(id, world.Bad, p, "has broken down a door.")
		}
		w.SetTile(p, w.Air())
	}
	if ladder == nil {
		return
	}
	goingUp, goingDown := p.Y < here.Y, p.Y > here.Y
	if goingUp && w.Tile(here) == w.Air() {
		w.SetTile(here, ladder)
	}
	if w.Tile(p) == w.Air() && (goingDown || !s.walkers.Profile(id).Figure().Borne(w, p)) {
		w.SetTile(p, ladder)
	}
	w.Logf(world.Bad, p, "Someone is heard digging toward the colony.")
}

// escape removes a creature from the world, with all that it holds.
func (s siege) escape(id world.ID) {
	w := s.world
	for len(w.Held(id)) > 0 {
		item := w.Held(id)[0]
		if !w.Worn(item) {
			loot := world.Stack{Kind: w.Kind(item), Count: w.Count(item)}
			w.LogAbout(id, world.Bad, w.Place(item), "has made off with %v.", loot)
		}
		w.Remove(item, "stolen")
	}
	w.Remove(id, "has got away")
}

// findBreachLeaf defines a leaf that puts the breach that find returns on the blackboard.
func (s siege) findBreachLeaf(find func(id world.ID, goal world.Point) (breach, bool)) func(*ai.Binder) ai.Leaf {
	return func(args *ai.Binder) ai.Leaf {
		toward := args.In("toward")
		stand := args.Out("stand")
		tile := args.Out("breach")
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			goal, ok := s.walkers.Locate(ctx.Get(toward))
			if !ok || !s.walkers.Walks(ctx.Self) {
				return ai.Failure
			}
			b, found := find(ctx.Self, goal)
			ctx.Set(stand, ai.Tile(b.stand))
			ctx.Set(tile, ai.Tile(b.tile))
			return ai.Outcome(found)
		})
	}
}

// breakThroughLeaf works at a tile for some ticks, which it counts in ctx.Count, and then opens it.
func (s siege) breakThroughLeaf(args *ai.Binder) ai.Leaf {
	const reach = 4
	tile := args.In("breach")
	ticks := args.Int("ticks", 100, 1)
	var ladder *world.Tile
	if names := args.Words("ladder"); len(names) > 0 {
		var err error
		ladder, err = s.world.Catalog().Tile(names[0])
		args.Fail(err)
	}
	return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
		p, ok := ctx.Get(tile).Tile()
		*ctx.Count++
		switch {
		case !ok || !s.world.Contains(p) || !s.walkers.Walks(ctx.Self):
			return ai.Failure
		case p.Distance(s.world.Place(ctx.Self)) > reach:
			return ai.Failure
		case ladder == nil && !s.isBreakable(p):
			return ai.Success // another raider has opened it
		case int(*ctx.Count) < ticks:
			return ai.Running
		}
		s.breakThrough(ctx.Self, p, ladder)
		return ai.Success
	})
}

func (s siege) registerWords(library *ai.Library) {
	library.Inputs.Add("barred", func(args *ai.Binder) ai.Input {
		from := args.In("from")
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			goal, ok := s.walkers.Locate(ctx.Get(from))
			if !ok || !s.walkers.Walks(ctx.Self) {
				return 0
			}
			return ai.Truth(!s.walkers.View(ctx.Self).Reaches(s.walkers.Whereabouts(ctx.Self), goal))
		})
	})
	library.Leaves.Add("find_door", s.findBreachLeaf(s.findDoor))
	library.Leaves.Add("find_sap_head", s.findBreachLeaf(s.findTunnelFace))
	library.Leaves.Add("find_obstacle", s.findObstacleLeaf)
	library.Leaves.Add("break_through", s.breakThroughLeaf)
	library.Leaves.Add("make_off", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			s.escape(ctx.Self)
			return ai.Success
		})
	})
}
