package ai

import (
	"math"

	"colony/world"
	"colony/world/fixed"
)

// Teach registers the words for movement in a library: the input route_ticks, and the
// leaves move_to and pick_nearby.
func (ws *Walkers) Teach(library *Library) {
	library.prepareReaders = ws.PrepareReaders
	if library.wakeTree != nil {
		ws.wakeTree = library.wakeTree
	}
	library.Inputs.Add("route_ticks", func(b *Binder) Input {
		to := b.In("to")
		b.Late()
		return InputFunc(func(c *Context) fixed.Num { return fixed.Ratio(ws.ticksTo(c.Self, c.Get(to)), 1) })
	})
	library.Leaves.Add("move_to", func(b *Binder) Leaf {
		return moveTo{walkers: ws, to: b.In("to"), reckless: b.Flag("reckless")}
	})
	library.Leaves.Add("pick_nearby", func(b *Binder) Leaf {
		spot := b.Out("as")
		ticks := b.Int("within", 20, 1)
		return LeafFunc(func(c *Context) Status {
			p, found := ws.pickNearby(c.Self, ticks)
			c.Set(spot, Tile(p))
			return Outcome(found)
		})
	})
}

// Locate returns the tile that a value stands for: itself, or where an entity is.
func (ws *Walkers) Locate(v Value) (world.Point, bool) {
	switch id := v.Entity(); {
	case !ws.world.Alive(id):
		return v.Tile()
	case ws.Walks(id):
		return ws.Whereabouts(id), true
	default:
		return ws.world.Place(id), true
	}
}

// pickNearby picks at random a tile, within some ticks of travel, that a creature can
// stand or cling in, and come back from.
func (ws *Walkers) pickNearby(id world.ID, ticks int) (spot world.Point, found bool) {
	if !ws.Walks(id) {
		return spot, false
	}
	view := ws.View(id)
	here := ws.Whereabouts(id)
	figure := ws.Profile(id).Figure()
	dice := ws.world.Dice(id, "nearby")
	count := 0
	for p, cost := range view.Explore(here) {
		if cost.Ticks() > ticks {
			break
		}
		if (figure.Hovers || figure.Stands(ws.world, p) || view.Holds(p)) && view.Reaches(p, here) {
			count++
			roll := dice.Below(count) // reservoir sampling
			if roll == 0 {
				spot = p
			}
		}
	}
	return spot, count > 0
}

// moveTo goes to a tile, or to an entity wherever that goes.
type moveTo struct {
	walkers  *Walkers
	to       Port
	reckless bool
}

func (leaf moveTo) Tick(c *Context) Status {
	goal, ok := leaf.walkers.Locate(c.Get(leaf.to))
	if !ok {
		leaf.Halt(c)
		return Failure
	}
	status := leaf.walkers.Travel(c, goal, leaf.reckless)
	if status == Running && !leaf.walkers.Walks(c.Get(leaf.to).Entity()) {
		leaf.walkers.SleepOnTheWay(c)
	}
	return status
}

func (leaf moveTo) Halt(c *Context) { leaf.walkers.Stop(c.Self) }

// Travel is one tick of a leaf that goes to a tile. It uses the leaf's count.
func (ws *Walkers) Travel(c *Context, goal world.Point, reckless bool) Status {
	const (
		rerouteTicks = decideTicks // how often it follows a goal that moves
		maxSwimTicks = 50          // a swimmer follows no route, and may find no shore
	)
	if !ws.Walks(c.Self) {
		return Failure
	}
	if ws.At(c.Self, goal) {
		ws.Stop(c.Self)
		return Success
	}
	oldGoal, going := ws.Goal(c.Self)
	starting := *c.Count == 0
	if starting || going && oldGoal != goal && ws.world.Due(c.Self, rerouteTicks) {
		*c.Count = 1
		going = false
		if reckless || ws.mayLand(c.Self, goal) {
			going = ws.goSoon(c.Self, goal, reckless)
		}
	}
	if ws.swimming(c.Self, ws.walkers.Get(c.Self)) {
		*c.Count++
	}
	if !going || ws.Profile(c.Self).Speed == 0 || *c.Count > maxSwimTicks {
		ws.Stop(c.Self)
		return Failure
	}
	return Running
}

// SleepOnTheWay is [Context.Sleep] for a leaf whose [Walkers.Travel] is running. The tree wakes when the walker stops.
func (ws *Walkers) SleepOnTheWay(c *Context) {
	if !ws.swimming(c.Self, ws.walkers.Get(c.Self)) {
		c.Sleep(maxSleepTicks)
	}
}

// ticksTo returns the travel time to a value. A built-in sensor has measured it
// already, and for anything else it takes a search.
func (ws *Walkers) ticksTo(id world.ID, v Value) int {
	const never = math.MaxInt16
	goal, located := ws.Locate(v)
	if v.cost > 0 || !located || !ws.Walks(id) {
		return v.cost.Ticks()
	}
	if _, cost, found := ws.View(id).Route(ws.Whereabouts(id), goal, nil); found {
		return cost.Ticks()
	}
	return never
}
