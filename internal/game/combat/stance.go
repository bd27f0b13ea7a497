package combat

import "colony/world"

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

// LastAttack returns the tick in which a fighter last used its weapon, or zero, and whether that shoots.
func (c *Combat) LastAttack(id world.ID) (tick int, shoots bool) {
	f := c.fighters.get(id)
	if f == nil || f.readyAt == 0 {
		return 0, false
	}
	weapon, _ := c.weapon(id)
	if weapon == nil {
		return 0, false
	}
	return min(f.readyAt-max(weapon.Ticks, 1), c.world.Tick()), weapon.Missile != ""
}
