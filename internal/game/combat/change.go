package combat

import (
	"slices"

	"colony/ai"
	"colony/world"
)

// Update brings a creature up to date with its kind and its faction. One that has changed
// sides loses its orders and its feuds, and everyone else forgets theirs with it.
func (c *Combat) Update(id world.ID) {
	old := *c.fighters.get(id)
	c.fighters.Detach(id)
	c.fighters.Attach(id, c.world.Kind(id))
	f := c.fighters.get(id)
	if f.fightsAs.Faction == old.fightsAs.Faction {
		old.spec, old.fightsAs, old.converted = f.spec, f.fightsAs, f.converted
		*f = old
		return
	}
	f.readyAt = old.readyAt
	if old.fightsAs.Faction == world.Colony {
		for _, action := range []*ai.Action{c.orderActions.attack, c.orderActions.guard, c.orderActions.shelter, c.orderActions.stay} {
			c.setActionGranted(id, action, false)
		}
	}
	c.forgetFoe(id)
	c.danger.sightings = slices.DeleteFunc(c.danger.sightings, func(s sighting) bool { return s.foe == id })
	c.danger.update()
	c.updateAllOrders()
}

// forgetFoe ends every fighter's quarrel with a creature, and the action that it was taking about it.
func (c *Combat) forgetFoe(foe world.ID) {
	for id, f := range c.fighters.all.All() {
		if f.foe == foe || f.target == foe || f.provoked.foe == foe {
			c.minds.Interrupt(id)
			f.forgetLastKnown()
		}
		if f.foe == foe {
			f.foe = 0
		}
		if f.target == foe {
			f.target = 0
		}
		if f.provoked.foe == foe {
			f.provoked = provocation{}
		}
		if f.duel.foe == foe {
			f.duel = duel{}
		}
		if f.fear.foe == foe {
			f.fear = fear{}
		}
	}
}
