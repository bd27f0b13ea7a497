package combat

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

const arrivalUpdateTicks = 6

// assault sums up the colonists who have been ordered to attack one foe.
type assault struct {
	slowest int  // the ticks until the last of them could be there
	begun   bool // one of them has struck or been struck
}

// updateArrival works out how long a colonist would take to get to its target. It is zero
// if there is no way, or if something more pressing keeps the colonist from going.
func (c *Combat) updateArrival(id world.ID, f *fighter) {
	f.arrivalTicks = 0
	action := c.minds.Doing(id)
	if !c.world.Alive(f.target) || action != nil && action.Rank > ai.Order || c.orders.OrderedToMove(id) {
		return
	}
	if goal, found := c.findAttackTile(id, f.target); found {
		_, cost, _ := c.fearlessView(id).Route(c.walkers.Whereabouts(id), goal, nil)
		f.arrivalTicks = cost.Ticks()
	}
}

// noteAssault adds a colonist to the assault on its target.
func (c *Combat) noteAssault(f *fighter) {
	a := c.assaults[f.target]
	a.slowest = max(a.slowest, f.arrivalTicks)
	a.begun = a.begun || c.attacker(f) != 0 || f.readyAt > c.world.Tick() || f.duel.foe == f.target && f.duel.hasStruck
	c.assaults[f.target] = a
}

// awaitsComrades reports whether a colonist has come near its target before the others, and
// needs them. The slowest never waits, and the rest set off in time to arrive with it.
func (c *Combat) awaitsComrades(id world.ID, f *fighter) bool {
	const (
		gatherRange = world.SightRange + 5
		slackTicks  = 15
		safeOdds    = 4 * fixed.One
	)
	if !c.world.Alive(f.target) || f.arrivalTicks == 0 || c.distance(id, f.target) > gatherRange {
		return false
	}
	a := c.assaults[f.target]
	return !a.begun && a.slowest > f.arrivalTicks+slackTicks && c.odds(id, f.target) < safeOdds
}

func (c *Combat) hasTarget(f *fighter) bool { return c.world.Alive(f.target) }
