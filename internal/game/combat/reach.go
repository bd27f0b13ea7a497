package combat

import (
	"slices"

	"colony/world"
)

// FoesInReach lists the foes that a colonist could strike or shoot from where it is.
func (c *Combat) FoesInReach(id world.ID) (foes []world.ID) {
	for foe := range c.fighters.outsiders.All() {
		if isLivingCreature(c.world, c.walkers, foe) && c.hostile(id, foe) && c.inReach(id, foe) {
			foes = append(foes, foe)
		}
	}
	return foes
}

// ChooseTarget returns the first of one or more foes that a squad, or with "" the colony's
// attackers, can get at. If they can get at none, it returns the very first.
func (c *Combat) ChooseTarget(foes []world.ID, squad string) (foe world.ID, reachable bool) {
	const maxAsked = 32 // of the attackers, who in a crowd mostly share their routes
	var attackers []world.ID
	for _, foe := range foes {
		if attackers == nil {
			attackers, _ = c.AvailableAttackers(foe, squad) // the order gives any refusal
		}
		canGetAt := func(id world.ID) bool { return c.canGetAt(id, foe) }
		if c.walkers.Walks(foe) && slices.ContainsFunc(attackers[:min(len(attackers), maxAsked)], canGetAt) {
			return foe, true
		}
	}
	return foes[0], false
}

// canGetAt is canAttack for a colonist who has been given the order, and so is not timid.
func (c *Combat) canGetAt(id, foe world.ID) bool {
	return c.canAttack(id, foe) || c.fearlessView(id).Reaches(c.walkers.Whereabouts(id), c.walkers.Whereabouts(foe))
}
