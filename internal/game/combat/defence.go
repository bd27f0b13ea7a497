package combat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/world"
)

// The actions that the colony's orders for defence give and take away.
const (
	attackAction  = "attack"
	shelterAction = "shelter"
	guardAction   = "guard"
)

// lungeAction is the one way to fight that reports do not show as attackAction.
const lungeAction = "lunge"

// Targets lists the outsiders that the player's map shows.
func (c *Combat) Targets() (foes []world.ID) {
	for id := range c.outsiders.All() {
		if c.World.Seen(c.World.Place(id)) {
			foes = append(foes, id)
		}
	}
	return foes
}

// Volunteers returns who would answer an order to attack a creature: those who
// are fit and armed or, if nobody is armed, all who are fit.
func (c *Combat) Volunteers(foe world.ID) ([]world.ID, error) {
	if c.outsiders.Get(foe) == nil {
		return nil, fmt.Errorf("%s is not a foe", c.World.Title(foe))
	}
	if !c.World.Seen(c.World.Place(foe)) {
		return nil, errors.New("it is where nobody in the colony has seen")
	}
	var fit, armed []world.ID
	for id := range c.Orders.Colonists() {
		if weapon, worn := c.weapon(id); weapon != nil && c.Bodies.Health(id) >= fitHealth {
			fit = append(fit, id)
			if worn {
				armed = append(armed, id)
			}
		}
	}
	switch {
	case len(armed) > 0:
		return armed, nil
	case len(fit) > 0:
		return fit, nil
	}
	return nil, errors.New("nobody is fit to fight")
}

// Attack sets fighters on a creature.
func (c *Combat) Attack(fighters []world.ID, foe world.ID) {
	for _, id := range fighters {
		f := c.fighters.Get(id)
		if action := c.Minds.Doing(id); action != nil && action.Name == attackAction {
			c.Minds.Interrupt(id)
		}
		f.mark, f.shakenUntil = foe, 0
		c.reviewOrders(id, f)
		c.Orders.CallRoll(id)
		if !c.menaces(id, foe) {
			c.excuseNoWay(id, foe)
		}
	}
}

// Quarries returns where the foes are that colonists have been ordered to attack.
func (c *Combat) Quarries() (places []world.Point) {
	for _, f := range c.fighters.All() {
		if c.World.Alive(f.mark) && !slices.Contains(places, c.World.Place(f.mark)) {
			places = append(places, c.World.Place(f.mark))
		}
	}
	return places
}

// Alarm reports whether the alarm is on.
func (c *Combat) Alarm() bool { return c.alarm }

// SetAlarm sends everyone who is not on guard home, or lets them go again.
func (c *Combat) SetAlarm(on bool) {
	c.alarm = on
	c.reviewAllOrders()
}

// Guard posts armed colonists in an area. They are shared among all such areas.
func (c *Combat) Guard(area world.Rect) {
	if !slices.Contains(c.wards, area) {
		c.wards = append(c.wards, area)
	}
	c.reviewAllOrders()
}

// Wards lists the guarded areas.
func (c *Combat) Wards() []world.Rect { return slices.Clone(c.wards) }

// SetWards replaces the guarded areas.
func (c *Combat) SetWards(wards []world.Rect) {
	c.wards = wards
	c.reviewAllOrders()
}

// Guarded reports whether a tile is in a guarded area.
func (c *Combat) Guarded(p world.Point) bool {
	return slices.ContainsFunc(c.wards, func(ward world.Rect) bool { return ward.Contains(p) })
}

// StandDown ends the guard of every area that has one of some tiles, and the attack
// on any foe in them.
func (c *Combat) StandDown(tiles []world.Point) {
	for _, f := range c.fighters.All() {
		if c.World.Alive(f.mark) && slices.Contains(tiles, c.World.Place(f.mark)) {
			f.mark = 0
		}
	}
	c.wards = slices.DeleteFunc(c.wards, func(ward world.Rect) bool { return slices.ContainsFunc(tiles, ward.Contains) })
	c.reviewAllOrders()
}

// Posted reports whether a colonist is one of the guard.
func (c *Combat) Posted(id world.ID) bool {
	if len(c.wards) == 0 {
		return false
	}
	_, armed := c.weapon(id)
	return armed && c.Bodies.Health(id) >= fitHealth
}

// ward returns the area that a colonist is posted in, if any.
func (c *Combat) ward(id world.ID) (world.Rect, bool) {
	if !c.Orders.Commands(id) || !c.Posted(id) {
		return world.Rect{}, false
	}
	turn := 0
	for other := range c.Orders.Colonists() {
		if other == id || len(c.wards) == 1 {
			break
		}
		if c.Posted(other) {
			turn++
		}
	}
	return c.wards[turn%len(c.wards)], true
}

// inWard reports whether a fighter may go for a foe: a guard only for one that it
// could reach from its area, or that is upon it.
func (c *Combat) inWard(id, foe world.ID) bool {
	ward, posted := c.ward(id)
	return !posted || c.fighters.Get(id).mark == foe || ward.Grow(1).Contains(c.World.Place(foe)) || c.inReach(id, foe)
}

func (c *Combat) reviewAllOrders() {
	for id := range c.Orders.Colonists() {
		if f := c.fighters.Get(id); f != nil {
			c.reviewOrders(id, f)
		}
	}
}

// reviewOrders gives a colonist the actions of the orders that apply to it.
func (c *Combat) reviewOrders(id world.ID, f *fighter) {
	if !c.Orders.Commands(id) {
		return
	}
	if f.mark != 0 && (!c.World.Alive(f.mark) || c.Bodies.Health(id) < fitHealth) {
		c.breakOff(id, f)
	}
	_, posted := c.ward(id)
	c.command(id, c.commands.attack, f.mark != 0)
	c.command(id, c.commands.guard, posted)
	c.command(id, c.commands.shelter, c.alarm && !posted)
}

func (c *Combat) command(id world.ID, action *ai.Action, given bool) {
	switch {
	case action == nil || c.Minds.Has(id, action) == given:
	case given:
		c.Minds.Grant(id, action)
		if doing := c.Minds.Doing(id); doing != nil && doing.Rank == action.Rank {
			c.Minds.Interrupt(id)
		}
	default:
		c.Minds.Revoke(id, action)
		if c.Minds.Doing(id) == action {
			c.Minds.Interrupt(id)
		}
	}
}

// Begin looks up the actions that orders give, once the minds have been defined.
func (c *Combat) Begin() error {
	var errs [3]error
	c.commands.attack, errs[0] = c.Minds.Action(attackAction)
	c.commands.guard, errs[1] = c.Minds.Action(guardAction)
	c.commands.shelter, errs[2] = c.Minds.Action(shelterAction)
	return cmp.Or(errs[:]...)
}

// post draws a tile of a guard's area that it can get to, and back from.
func (c *Combat) post(id world.ID) (spot world.Point, found bool) {
	ward, posted := c.ward(id)
	if !posted {
		return spot, false
	}
	view, here := c.Walkers.View(id), c.Walkers.Whereabouts(id)
	if ward.Contains(here) {
		return here, true
	}
	dice, count := c.World.Dice(id, "post"), 0
	for p := range ward.Points() {
		if view.Rests(p) && view.Reaches(here, p) && view.Reaches(p, here) {
			count++
			if dice.Below(count) == 0 {
				spot, found = p, true
			}
		}
	}
	return spot, found
}

func (c *Combat) teachDefence() {
	c.Minds.OnStart(c.excuseAction)
	library := &c.Minds.Library
	c.fact("on_guard", func(id world.ID, _ *fighter) bool {
		_, posted := c.ward(id)
		return posted
	})
	library.Sensors.Add("ordered_foe", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(id world.ID, f *fighter) ai.Value {
			if c.World.Alive(f.mark) && c.menaces(id, f.mark) {
				return ai.Entity(f.mark)
			}
			return ai.Value{}
		})
	})
	library.Sensors.Add("guard_post", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(id world.ID, _ *fighter) ai.Value {
			if spot, found := c.post(id); found {
				return ai.Tile(spot)
			}
			return ai.Value{}
		})
	})
}
