package orders

import (
	"fmt"
	"iter"
	"math"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

const (
	rollCallTicks = 10
	lookTicks     = 2
	// moveAction is what a move order grants.
	moveAction = "move"
)

type colonist struct {
	stranded bool
	ordered  bool // it has been told to go to post
	post     world.Point
}

type colonists struct{ *Orders }

func (o colonists) Attach(id world.ID, _ *world.Kind) {
	o.colonists.Add(id)
	o.rematch = true
}

func (o colonists) Detach(id world.ID) { o.colonists.Delete(id) }

// Colonists yields the living creatures that take orders.
func (o *Orders) Colonists() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range o.colonists.All() {
			if o.world.Alive(id) && !yield(id) {
				return
			}
		}
	}
}

// Commands reports whether a creature takes orders.
func (o *Orders) Commands(id world.ID) bool { return o.colonists.Get(id) != nil }

// CheckMove returns an error unless a creature can be ordered to a tile.
func (o *Orders) CheckMove(id world.ID, to world.Point) error {
	if o.colonists.Get(id) == nil {
		return fmt.Errorf("%s takes no orders from the colony", o.world.Title(id))
	}
	profile := o.walkers.Profile(id)
	profile.Wary = false
	if !o.graph.For(profile).Reaches(o.walkers.Whereabouts(id), to) {
		return fmt.Errorf("%s has no route to %v", o.world.Title(id), to)
	}
	_, err := o.minds.Action(moveAction)
	return err
}

// Move orders a colonist to a tile that CheckMove has passed.
func (o *Orders) Move(id world.ID, to world.Point) {
	action, _ := o.minds.Action(moveAction)
	c := o.colonists.Get(id)
	c.ordered, c.post = true, to
	o.callRoll(id, c)
	if o.minds.Doing(id) == action {
		o.minds.Interrupt(id)
	}
	o.minds.Grant(id, action)
}

func (o *Orders) working(id world.ID) bool {
	action := o.minds.Doing(id)
	return action != nil && action.Rank == ai.Work || o.offers.Get(id) != nil
}

// inTheWay reports whether standing in a tile could hold up work.
func (o *Orders) inTheWay(p world.Point) bool {
	here, below := o.marks.tiles.get(p), o.marks.tiles.get(p.Below())
	return here != nil && here.clear != Harvest || below != nil && below.clear != ""
}

// haunt draws a place to pass the time: near home, and out of the way.
func (o *Orders) haunt(id world.ID) (spot world.Point, found bool) {
	const near, enough = 16, 4 // ticks from home; places to choose among
	view, here := o.walkers.View(id), o.walkers.Whereabouts(id)
	centre, least := here, math.MaxInt
	for _, home := range o.Homes() {
		if home.Distance(here) < least && view.Reaches(here, home) {
			centre, least = home, home.Distance(here)
		}
	}
	figure, dice, count := o.walkers.Profile(id).Figure(), o.world.Dice(id, "haunt"), 0
	for p, cost := range view.Explore(centre) {
		if cost.Ticks() > near && (count >= enough || found && cost.Ticks() > 4*near) {
			break
		}
		if figure.Stands(o.world, p) && !o.inTheWay(p) && !o.world.Forbidden(p) && view.Reaches(p, centre) {
			count++
			if dice.Below(count) == 0 {
				spot, found = p, true
			}
		}
	}
	return spot, found
}

func (o *Orders) teachColonists() {
	library := &o.minds.Library
	library.Sensors.Add("ordered_tile", func(*ai.Binder) ai.Sensor {
		return ai.SensorFunc(func(c *ai.Context) ai.Value {
			if colonist := o.colonists.Get(c.Self); colonist != nil && colonist.ordered {
				return ai.Tile(colonist.post)
			}
			return ai.Value{}
		})
	})
	library.Leaves.Add("dismiss", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			if colonist := o.colonists.Get(c.Self); colonist != nil {
				colonist.ordered, colonist.post = false, world.Point{}
			}
			o.minds.Revoke(c.Self, o.minds.Doing(c.Self))
			return ai.Success
		})
	})
	library.Leaves.Add("pick_haunt", func(b *ai.Binder) ai.Leaf {
		as := b.Out("as")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			if !o.walkers.Walks(c.Self) {
				return ai.Failure
			}
			spot, found := o.haunt(c.Self)
			c.Set(as, ai.Tile(spot))
			return ai.Outcome(found)
		})
	})
	library.Inputs.Add("in_the_way", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(c *ai.Context) fixed.Num { return ai.Truth(o.inTheWay(o.world.Place(c.Self))) })
	})
	library.Inputs.Add("tiles_from_home", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(c *ai.Context) fixed.Num {
			nearest := world.MaxWidth
			for _, home := range o.Homes() {
				nearest = min(nearest, home.Distance(o.world.Place(c.Self)))
			}
			return fixed.Int(nearest)
		})
	})
}
