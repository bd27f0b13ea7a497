package orders

import (
	"errors"
	"fmt"
	"iter"
	"math"

	"colony/ai"
	"colony/ai/nav"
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

// Stranded reports whether a colonist could not get home, when last asked.
func (o *Orders) Stranded(id world.ID) bool {
	c := o.colonists.Get(id)
	return c != nil && c.stranded
}

// SetTimid says which colonists keep out of dreaded areas.
func (o *Orders) SetTimid(timid func(world.ID) bool) { o.timid = timid }

// CallRoll brings up to date where a colonist may go.
func (o *Orders) CallRoll(id world.ID) { o.callRoll(id, o.colonists.Get(id)) }

// callRoll sees whether a colonist can get home. One whose only way there is
// dreaded or forbidden is excused until it is back, so that neither strands anyone.
func (o *Orders) callRoll(id world.ID, c *colonist) {
	profile, here, homes := o.walkers.Profile(id), o.walkers.Whereabouts(id), o.Homes()
	wary := !c.ordered && o.timid(id)
	getsHome := func(obeys, wary bool) bool {
		profile.Obeys, profile.Wary = obeys, wary
		return o.graph.For(profile).ReachesAny(here, homes)
	}
	stranded := !getsHome(true, wary) && !getsHome(true, false) && !getsHome(false, false)
	if stranded {
		profile.Obeys, profile.Wary = true, wary
	}
	o.walkers.SetProfile(id, profile)
	if stranded && !c.stranded {
		o.world.Logf(world.Bad, here, "%s cannot get home.", o.world.Subject(id))
	} else if c.stranded && !stranded {
		o.world.Logf(world.Good, here, "%s has a way home again.", o.world.Subject(id))
	}
	c.stranded = stranded
}

// shuns reports whether a colonist does no work in a tile, even if it is there.
func (o *Orders) shuns(profile nav.Profile, p world.Point) bool {
	return o.world.Forbidden(p) || profile.Wary && o.world.Dreaded(p)
}

// mayLand reports whether a creature can go to a tile without stranding itself.
func (o *Orders) mayLand(id world.ID, p world.Point) bool {
	action := o.minds.Doing(id)
	return o.mayVenture(id, p, action != nil && action.Rank == ai.Survival)
}

// mayVenture is mayLand for one who may be desperate, and so content with a way
// back that is forbidden or dreaded.
func (o *Orders) mayVenture(id world.ID, p world.Point, desperate bool) bool {
	if o.colonists.Get(id) == nil {
		return true
	}
	view, here, homes := o.walkers.View(id), o.walkers.Whereabouts(id), o.Homes()
	if view.Reaches(p, here) || view.ReachesAny(p, homes) {
		return true
	}
	if !desperate && view.ReachesAny(here, homes) {
		return false
	}
	// The roll call excuses whoever has no other way home, so that is a way to lose too.
	excused := o.walkers.Profile(id)
	excused.Obeys, excused.Wary = false, false
	view = o.graph.For(excused)
	return view.ReachesAny(p, homes) || !view.ReachesAny(here, homes)
}

// CheckMove returns an error unless a creature can be ordered to a tile.
func (o *Orders) CheckMove(id world.ID, to world.Point) error {
	if o.colonists.Get(id) == nil {
		return fmt.Errorf("%s takes no orders from the colony", o.world.Title(id))
	}
	profile := o.walkers.Profile(id)
	if profile.Wary = false; !o.graph.For(profile).Reaches(o.walkers.Whereabouts(id), to) {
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

// Duty is a kind of work that a colonist can be told to do or to leave.
type Duty struct {
	Action *ai.Action
	On     bool
}

// Duties lists the work that a colonist's kind can do.
func (o *Orders) Duties(id world.ID) (duties []Duty) {
	for _, action := range o.minds.BornWith(o.world.Kind(id)) {
		if action.Rank == ai.Work {
			duties = append(duties, Duty{action, o.minds.Has(id, action)})
		}
	}
	return duties
}

// Duty finds one of a colonist's duties by name.
func (o *Orders) Duty(id world.ID, name string) (Duty, error) {
	if o.colonists.Get(id) == nil {
		return Duty{}, errors.New(o.world.Title(id) + " takes no orders from the colony")
	}
	return world.Find("kind of work", name, o.Duties(id), func(d Duty) string { return d.Action.Name })
}

// Assign switches a duty on or off.
func (o *Orders) Assign(id world.ID, duty Duty) {
	if o.rematch = true; duty.On {
		o.minds.Grant(id, duty.Action)
		return
	}
	if o.minds.Revoke(id, duty.Action); o.minds.Doing(id) == duty.Action {
		o.minds.Interrupt(id)
	}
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
			if count++; dice.Below(count) == 0 {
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
