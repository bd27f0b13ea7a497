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

// FoesOnMap lists the outsiders that the player's map shows.
func (c *Combat) FoesOnMap() (foes []world.ID) {
	for id := range c.outsiders.All() {
		if c.world.Seen(c.world.Place(id)) {
			foes = append(foes, id)
		}
	}
	return foes
}

// AvailableAttackers returns who would answer an order to attack a creature: those who
// are fit and armed or, if nobody is armed, all who are fit.
func (c *Combat) AvailableAttackers(foe world.ID) ([]world.ID, error) {
	if c.outsiders.Get(foe) == nil {
		return nil, fmt.Errorf("%s is not a foe", c.world.Title(foe))
	}
	if !c.world.Seen(c.world.Place(foe)) {
		return nil, errors.New("it is where nobody in the colony has seen")
	}
	var fit, armed []world.ID
	for id := range c.orders.Colonists() {
		if weapon, worn := c.weapon(id); weapon != nil && c.vitals.Health(id) >= fitHealth {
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
func (c *Combat) OrderAttack(fighters []world.ID, foe world.ID) {
	for _, id := range fighters {
		f := c.fighters.Get(id)
		if action := c.minds.Doing(id); action != nil && action.Name == attackAction {
			c.minds.Interrupt(id)
		}
		f.mark, f.shakenUntil = foe, 0
		c.reviewOrders(id, f)
		c.orders.CallRoll(id)
		if !c.menaces(id, foe) {
			c.excuseNoWay(id, foe)
		}
	}
}

// TargetTiles returns where the foes are that colonists have been ordered to attack.
func (c *Combat) TargetTiles() (places []world.Point) {
	for _, f := range c.fighters.All() {
		if c.world.Alive(f.mark) && !slices.Contains(places, c.world.Place(f.mark)) {
			places = append(places, c.world.Place(f.mark))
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
func (c *Combat) AddGuardPost(area world.Rect) {
	if !slices.Contains(c.wards, area) {
		c.wards = append(c.wards, area)
	}
	c.reviewAllOrders()
}

// Wards lists the guarded areas.
func (c *Combat) GuardPosts() []world.Rect { return slices.Clone(c.wards) }

// SetGuardPosts replaces the guarded areas.
func (c *Combat) SetGuardPosts(wards []world.Rect) {
	c.wards = wards
	c.reviewAllOrders()
}

// Guarded reports whether a tile is in a guarded area.
func (c *Combat) Guarded(p world.Point) bool {
	return slices.ContainsFunc(c.wards, func(ward world.Rect) bool { return ward.Contains(p) })
}

// CancelOrders ends the guard of every area that has one of some tiles, and the attack
// on any foe in them.
func (c *Combat) CancelOrders(tiles []world.Point) {
	for _, f := range c.fighters.All() {
		if c.world.Alive(f.mark) && slices.Contains(tiles, c.world.Place(f.mark)) {
			f.mark = 0
		}
	}
	c.wards = slices.DeleteFunc(c.wards, func(ward world.Rect) bool { return slices.ContainsFunc(tiles, ward.Contains) })
	c.reviewAllOrders()
}

// OnGuard reports whether a colonist is one of the guard.
func (c *Combat) OnGuard(id world.ID) bool {
	if len(c.wards) == 0 {
		return false
	}
	_, armed := c.weapon(id)
	return armed && c.vitals.Health(id) >= fitHealth
}

// ward returns the area that a colonist is posted in, if any.
func (c *Combat) ward(id world.ID) (world.Rect, bool) {
	if !c.orders.Commands(id) || !c.OnGuard(id) {
		return world.Rect{}, false
	}
	turn := 0
	for other := range c.orders.Colonists() {
		if other == id || len(c.wards) == 1 {
			break
		}
		if c.OnGuard(other) {
			turn++
		}
	}
	return c.wards[turn%len(c.wards)], true
}

// inWard reports whether a fighter may go for a foe: a guard only for one that it
// could reach from its area, or that is upon it.
func (c *Combat) inWard(id, foe world.ID) bool {
	ward, posted := c.ward(id)
	return !posted || c.fighters.Get(id).mark == foe || ward.Grow(1).Contains(c.world.Place(foe)) || c.inReach(id, foe)
}

func (c *Combat) reviewAllOrders() {
	for id := range c.orders.Colonists() {
		if f := c.fighters.Get(id); f != nil {
			c.reviewOrders(id, f)
		}
	}
}

// reviewOrders gives a colonist the actions of the orders that apply to it.
func (c *Combat) reviewOrders(id world.ID, f *fighter) {
	if !c.orders.Commands(id) {
		return
	}
	if f.mark != 0 && (!c.world.Alive(f.mark) || c.vitals.Health(id) < fitHealth) {
		c.breakOff(id, f)
	}
	_, posted := c.ward(id)
	c.command(id, c.commands.attack, f.mark != 0)
	c.command(id, c.commands.guard, posted)
	c.command(id, c.commands.shelter, c.alarm && !posted)
}

func (c *Combat) command(id world.ID, action *ai.Action, given bool) {
	switch {
	case action == nil || c.minds.Has(id, action) == given:
	case given:
		c.minds.Grant(id, action)
		if doing := c.minds.Doing(id); doing != nil && doing.Rank == action.Rank {
			c.minds.Interrupt(id)
		}
	default:
		c.minds.Revoke(id, action)
		if c.minds.Doing(id) == action {
			c.minds.Interrupt(id)
		}
	}
}

// Begin looks up the actions that orders give, once the minds have been defined.
func (c *Combat) Begin() error {
	var errs [3]error
	c.commands.attack, errs[0] = c.minds.Action(attackAction)
	c.commands.guard, errs[1] = c.minds.Action(guardAction)
	c.commands.shelter, errs[2] = c.minds.Action(shelterAction)
	return cmp.Or(errs[:]...)
}

// post draws a tile of a guard's area that it can get to, and back from.
func (c *Combat) post(id world.ID) (spot world.Point, found bool) {
	ward, posted := c.ward(id)
	if !posted {
		return spot, false
	}
	view, here := c.walkers.View(id), c.walkers.Whereabouts(id)
	if ward.Contains(here) {
		return here, true
	}
	dice, count := c.world.Dice(id, "post"), 0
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
	c.minds.OnStart(c.excuseAction)
	library := &c.minds.Library
	c.fact("on_guard", func(id world.ID, _ *fighter) bool {
		_, posted := c.ward(id)
		return posted
	})
	library.Sensors.Add("ordered_foe", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(id world.ID, f *fighter) ai.Value {
			if c.world.Alive(f.mark) && c.menaces(id, f.mark) {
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
