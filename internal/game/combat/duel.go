package combat

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// pauseTicks is the longest break in a fight that does not end it.
const pauseTicks = 10

// duel is how a fighter's latest fight is going.
type duel struct {
	foe        world.ID
	health     int // the fewest hit points that the foe has had
	progressAt int // the tick at which it fell to that, or the fight began
	foughtAt   int // the latest tick in which the fighter went for it
	hasStruck  bool
}

// fighting reports whether a fighter has gone for a foe within some ticks.
func (c *Combat) fighting(f *fighter, ticks int) bool {
	return c.world.Alive(f.duel.foe) && c.world.Tick() <= f.duel.foughtAt+ticks
}

// noteFighting records that a fighter is going for a foe. The way to one that it cannot
// yet see counts as progress.
func (c *Combat) noteFighting(id world.ID, f *fighter, foe world.ID) {
	const forgetTicks = 100
	now, health := c.world.Tick(), c.vitals.HitPoints(foe)
	if !c.fighting(f, forgetTicks) {
		f.duel = duel{foe: foe, health: health, progressAt: now}
	} else if foe != f.duel.foe {
		// Turning from one foe to another is no progress.
		f.duel = duel{foe: foe, health: health, progressAt: f.duel.progressAt}
	}
	if health < f.duel.health || f.foe == 0 && foe == f.target {
		f.duel.health = min(f.duel.health, health)
		f.duel.progressAt = now
	}
	f.duel.foughtAt = now
	if c.walkers.Walks(id) && c.walkers.Profile(id).Wary {
		c.orders.CallRoll(id) // one that fights is not timid
	}
}

// stalledTicks returns how long a fighter has fought without its foe losing health, beyond
// the time that its weapon takes.
func (c *Combat) stalledTicks(id world.ID, f *fighter) int {
	if !c.fighting(f, pauseTicks) {
		return 0
	}
	weapon, _ := c.weapon(id)
	if weapon == nil {
		return 0
	}
	return max(c.world.Tick()-f.duel.progressAt-weapon.Ticks, 0)
}

// giveUp ends a fight that goes nowhere, and any order to go on with it.
func (c *Combat) giveUp(id world.ID, f *fighter, ticks int) {
	foe := f.duel.foe
	if !c.world.Alive(foe) || !c.orders.Commands(id) {
		f.duel = duel{}
		return
	}
	c.notice(id, "gives up the fight with "+c.world.Title(foe), "cannot hurt it")
	if f.target == foe {
		f.target = 0
	}
	f.duel = duel{}
	f.fear = fear{foe: foe, until: c.world.Tick() + ticks, ticks: ticks, futile: true}
}

// Fight is how a fight stands, for the player.
type Fight struct {
	Foe          world.ID
	Health       int  // the foe's
	StalledTicks int  // since the foe last lost any
	Ordered      bool // the foe is the fighter's target
	Provoked     bool // it has attacked the fighter, or a friend
}

// Fight returns the fight that a creature is in, if any.
func (c *Combat) Fight(id world.ID) (Fight, bool) {
	f := c.fighters.get(id)
	if f == nil || !c.fighting(f, 1) {
		return Fight{}, false
	}
	foe := f.duel.foe
	return Fight{
		Foe:          foe,
		Health:       c.vitals.Health(foe),
		StalledTicks: c.stalledTicks(id, f),
		Ordered:      f.target == foe,
		Provoked:     c.provoker(f) == foe,
	}, true
}

func (c *Combat) registerDuelWords(library *ai.Library) {
	library.Inputs.Add("awaits_comrades", c.fighters.conditionIf(c.hasTarget, c.awaitsComrades))
	library.Inputs.Add("stalled_seconds", func(args *ai.Binder) ai.Input {
		args.Pure()
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			if f := c.fighters.get(ctx.Self); f != nil {
				return fixed.Ratio(c.stalledTicks(ctx.Self, f), world.TicksPerSecond)
			}
			return 0
		})
	})
	library.Leaves.Add("give_up", func(args *ai.Binder) ai.Leaf {
		ticks := args.Int("ticks", 600, 0)
		return c.fighters.leaf(func(ctx *ai.Context, f *fighter) ai.Status {
			c.giveUp(ctx.Self, f, ticks)
			return ai.Success
		})
	})
}
