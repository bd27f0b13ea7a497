package combat

import "colony/world"

// dashStride is the latest tick of a dash. It is kept only to be shown: no rule reads it, so it is not saved.
type dashStride struct{ tick, side int }

// Dashing returns the side, -1 or 1, to which a fighter has dashed in the last tick.
func (c *Combat) Dashing(id world.ID) (side int, dashing bool) {
	f := c.fighters.get(id)
	if f == nil || f.dashed.side == 0 || c.world.Tick()-f.dashed.tick > 1 {
		return 0, false
	}
	return f.dashed.side, true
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
