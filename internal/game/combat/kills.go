package combat

import (
	"colony/internal/game/life"
	"colony/world"
)

// Kills counts the colony's foes that have died, by each means.
type Kills struct {
	Weapon  int64 `json:"weapon"`
	Gravity int64 `json:"gravity"`
	Fluid   int64 `json:"fluid"`
	Machine int64 `json:"machine"`
}

// Kills returns the count so far.
func (c *Combat) Kills() Kills { return c.kills }

func (c *Combat) countKill(e world.Event) {
	means := c.vitals.KilledBy(e.Who)
	if means == "" || !c.HostileToColony(e.Who) {
		return
	}
	switch means {
	case life.ByWeapon:
		c.kills.Weapon++
	case life.ByGravity:
		c.kills.Gravity++
	case life.ByFluid:
		c.kills.Fluid++
	case life.ByMachine:
		c.kills.Machine++
	}
}
