package combat

import (
	"colony/world"
	"colony/world/fixed"
)

// Wards is the old name of GuardPosts.
//
//go:fix inline
func (c *Combat) Wards() []world.Rect { return c.GuardPosts() }

// SetWards is the old name of SetGuardPosts.
//
//go:fix inline
func (c *Combat) SetWards(posts []world.Rect) { c.SetGuardPosts(posts) }

// Quarries is the old name of TargetTiles.
//
//go:fix inline
func (c *Combat) Quarries() []world.Point { return c.TargetTiles() }

// Targets is the old name of FoesOnMap.
//
//go:fix inline
func (c *Combat) Targets() []world.ID { return c.FoesOnMap() }

// Volunteers is the old name of AvailableAttackers.
//
//go:fix inline
func (c *Combat) Volunteers(foe world.ID) ([]world.ID, error) { return c.AvailableAttackers(foe) }

// StandDown is the old name of CancelOrders.
//
//go:fix inline
func (c *Combat) StandDown(tiles []world.Point) { c.CancelOrders(tiles) }

// Posted is the old name of OnGuard.
//
//go:fix inline
func (c *Combat) Posted(id world.ID) bool { return c.OnGuard(id) }

// Menaces is the old name of HostileToColony.
//
//go:fix inline
func (c *Combat) Menaces(kind *world.Kind) bool { return c.HostileToColony(kind) }

// Deal is the old name of Hit.
//
//go:fix inline
func (c *Combat) Deal(id world.ID, weapon Weapon, victim world.ID) error {
	return c.Hit(id, weapon, victim)
}

// Guard is the old name of AddGuardPost.
//
//go:fix inline
func (c *Combat) Guard(area world.Rect) { c.AddGuardPost(area) }

// Attack is the old name of OrderAttack.
//
//go:fix inline
func (c *Combat) Attack(fighters []world.ID, foe world.ID) { c.OrderAttack(fighters, foe) }

// Trail is the old name of MissileTrail.
//
//go:fix inline
func (c *Combat) Trail(id world.ID) []fixed.Vec { return c.MissileTrail(id) }
