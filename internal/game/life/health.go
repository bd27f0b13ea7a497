package life

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// Health returns a creature's health as a percentage, which is never 0 while it
// lives, nor 100 while it is hurt.
func (l *Life) Health(id world.ID) int {
	if c := l.creatures.Get(id); c != nil {
		return max(c.health.Floor(), 1)
	}
	return 0
}

// HitPoints returns the damage that would kill a creature.
func (l *Life) HitPoints(id world.ID) int {
	if c := l.creatures.Get(id); c != nil {
		return max(c.damageFor(c.health).Floor(), 1)
	}
	return 0
}

// Hurt damages a creature, and returns the percentage of its health that it lost.
// If it dies, how completes "Ada ...".
func (l *Life) Hurt(id world.ID, damage fixed.Num, how string) fixed.Num {
	return l.HurtBy(id, 0, damage, "", how)
}

// HurtBy is Hurt for damage by some means. The entity that has done it may be zero, or gone.
func (l *Life) HurtBy(id, by world.ID, damage fixed.Num, means Means, how string) fixed.Num {
	c := l.creatures.Get(id)
	if c == nil || !l.world.Alive(id) {
		return 0
	}
	lost := min(damage.Scale(100, fixed.Num(max(c.spec.Toughness, 1))), full)
	l.world.Emit(world.Event{Kind: Harmed, Who: id, Other: by, At: l.world.Place(id), Amount: lost})
	c.health -= lost
	if c.health <= 0 {
		c.killedBy = means
		l.world.Kill(id, by, how)
	} else if c.shouldGoDown() {
		l.world.Emit(world.Event{Kind: knockedDown, Who: id, Other: by})
	}
	return lost
}

// damageFor returns the damage that takes a percentage of a creature's health.
func (c *creature) damageFor(percent fixed.Num) fixed.Num {
	return percent.Scale(fixed.Num(c.spec.Toughness), 100)
}

// Heal gives a creature back a percentage of its health.
func (l *Life) Heal(id world.ID, percent fixed.Num) {
	if c := l.creatures.Get(id); c != nil {
		c.health = min(c.health+clamp(percent, 0, full), full)
	}
}

// regenerate heals a creature for one update.
func (l *Life) regenerate(id world.ID, c *creature) {
	const (
		perUpdate = fixed.One / 12 // a quarter of full health a day
		bedFactor = 4
	)
	if !l.NeedsEnabled || c.health == full || c.spec.NeverHeals || c.hasFatalNeed() {
		return
	}
	gain := perUpdate
	if l.beds.isInBed(id) {
		gain = (gain * bedFactor).Mul(l.rooms.Around(id).Mending())
	}
	c.health = min(c.health+gain, full)
}

func (l *Life) registerHealthWords(library *ai.Library) {
	library.Inputs.Add("health", func(args *ai.Binder) ai.Input {
		args.Pure()
		return l.creatureInput(func(_ *ai.Context, c *creature) fixed.Num { return c.health })
	})
}
