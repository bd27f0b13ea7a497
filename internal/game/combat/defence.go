package combat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/world"
)

// The names of the actions that the orders for defence grant.
const (
	attackAction  = "attack"
	guardAction   = "guard"
	shelterAction = "shelter"
	stayAction    = "base:stay_home"
)

// orderActions holds those actions.
type orderActions struct{ attack, guard, shelter, stay *ai.Action }

func (a *orderActions) find(minds *ai.Minds) error {
	var errAttack, errGuard, errShelter, errStay error
	a.attack, errAttack = minds.Action(attackAction)
	a.guard, errGuard = minds.Action(guardAction)
	a.shelter, errShelter = minds.Action(shelterAction)
	a.stay, errStay = minds.Action(stayAction)
	return cmp.Or(errAttack, errGuard, errShelter, errStay)
}

// FoesOnMap lists the outsiders that the player's map shows.
func (c *Combat) FoesOnMap() (foes []world.ID) {
	for id := range c.fighters.outsiders.All() {
		if c.world.Seen(c.world.Place(id)) {
			foes = append(foes, id)
		}
	}
	return foes
}

// AvailableAttackers returns who would answer an order to attack a creature: those who
// are fit and armed or, if nobody is armed, all who are fit. If a squad is named, it is
// all of that squad who are fit.
func (c *Combat) AvailableAttackers(foe world.ID, squad string) ([]world.ID, error) {
	if !c.fighters.isOutsider(foe) {
		return nil, fmt.Errorf("%s is not a foe", c.world.Title(foe))
	}
	if !c.world.Seen(c.world.Place(foe)) {
		return nil, errors.New("it is where nobody in the colony has seen")
	}
	var fit, armed []world.ID
	for _, id := range c.members(squad) {
		if weapon, worn := c.weapon(id); weapon != nil && c.isFit(id) {
			fit = append(fit, id)
			if worn || squad != "" {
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

// OrderAttack makes a creature the target of some colonists.
func (c *Combat) OrderAttack(attackers []world.ID, foe world.ID) {
	for _, id := range attackers {
		if action := c.minds.Doing(id); action != nil && action.Name == attackAction {
			c.minds.Interrupt(id)
		}
		f := c.fighters.get(id)
		f.target = foe
		f.afraidUntil = 0
		f.fear = fear{}
		f.duel = duel{}
		c.updateOrders(id, f)
		c.orders.CallRoll(id) // a colonist with a target is not timid, and may enter dreaded tiles
		c.updateArrival(id, f)
		if !c.canAttack(id, foe) {
			c.noticeNoWay(id, foe)
		}
	}
}

// breakOffAttack takes a fighter out of an ordered attack, because it is badly hurt or
// its target is dead.
func (c *Combat) breakOffAttack(id world.ID, f *fighter) {
	if c.world.Alive(f.target) && !c.vitals.Downed(id) {
		c.notice(id, "breaks off the attack", "is badly hurt")
	}
	f.target = 0
}

// TargetTiles returns where the foes are that colonists have been ordered to attack.
func (c *Combat) TargetTiles() (tiles []world.Point) {
	for _, f := range c.fighters.all.All() {
		if c.world.Alive(f.target) && !slices.Contains(tiles, c.world.Place(f.target)) {
			tiles = append(tiles, c.world.Place(f.target))
		}
	}
	return tiles
}

// Alarm reports whether the alarm is on.
func (c *Combat) Alarm() bool { return c.alarm }

// SetAlarm sends everyone who is not on guard home, or lets them go again.
func (c *Combat) SetAlarm(on bool) {
	c.alarm = on
	c.updateAllOrders()
}

// CancelOrders ends the attack on any foe in an area, and removes every guard post that overlaps it.
func (c *Combat) CancelOrders(area world.Rect) {
	for _, f := range c.fighters.all.All() {
		if c.world.Alive(f.target) && area.Contains(c.world.Place(f.target)) {
			f.target = 0
		}
	}
	c.guardPosts.removeIf(func(post GuardPost) bool {
		overlap := post.Area.Clip(area)
		return overlap.Width() > 0 && overlap.Height() > 0
	})
	c.updateAllOrders()
}

func (c *Combat) updateAllOrders() {
	c.removeEmptyPosts()
	c.assignSharedPosts()
	for id := range c.orders.Colonists() {
		if f := c.fighters.get(id); f != nil {
			c.updateOrders(id, f)
		}
	}
}

// updateOrders grants a colonist the actions of the orders that apply to it, and revokes
// those of the rest.
func (c *Combat) updateOrders(id world.ID, f *fighter) {
	if !c.orders.Commands(id) {
		return
	}
	if f.target != 0 && (!c.world.Alive(f.target) || !c.isFit(id)) {
		c.breakOffAttack(id, f)
	}
	sheltering := c.sheltering(id, f)
	c.setActionGranted(id, c.orderActions.attack, f.target != 0)
	c.setActionGranted(id, c.orderActions.guard, c.OnGuard(id))
	c.setActionGranted(id, c.orderActions.shelter, sheltering)
	c.setActionGranted(id, c.orderActions.stay, sheltering)
}

// setActionGranted grants or revokes an order's action. It interrupts an action of the
// same rank that the order replaces, or the revoked action itself.
func (c *Combat) setActionGranted(id world.ID, action *ai.Action, granted bool) {
	if action == nil || c.minds.Has(id, action) == granted {
		return
	}
	if granted {
		c.minds.Grant(id, action)
		if doing := c.minds.Doing(id); doing != nil && doing.Rank == action.Rank {
			c.minds.Interrupt(id)
		}
		return
	}
	c.minds.Revoke(id, action)
	if c.minds.Doing(id) == action {
		c.minds.Interrupt(id)
	}
}

func (c *Combat) registerDefenceWords(library *ai.Library) {
	library.Sensors.Add("ordered_foe", func(*ai.Binder) ai.Sensor {
		return c.fighters.sensor(func(id world.ID, f *fighter) ai.Value {
			if c.world.Alive(f.target) && c.canAttack(id, f.target) {
				return ai.Entity(f.target)
			}
			return ai.Value{}
		})
	})
	library.Inputs.Add("on_guard", c.fighters.pureTest(func(id world.ID, _ *fighter) bool { return c.OnGuard(id) }))
	library.Inputs.Add("at_post", c.fighters.condition(func(id world.ID, _ *fighter) bool {
		post, onGuard := c.guardPostOf(id)
		return onGuard && post.Contains(c.walkers.Whereabouts(id))
	}))
	library.Sensors.Add("guard_post", func(*ai.Binder) ai.Sensor {
		return c.fighters.sensor(func(id world.ID, _ *fighter) ai.Value { return tileIf(c.pickGuardTile(id)) })
	})
}
