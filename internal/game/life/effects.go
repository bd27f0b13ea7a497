package life

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// The limits of a movement profile, whatever its effects add up to.
const (
	maxSpeed   = 50 * fixed.One
	maxJump    = 12
	maxGrapple = 24
)

// updateEffects recomputes all that follows from a creature's traits and gear. Call it
// whenever either changes.
func (l *Life) updateEffects(id world.ID) {
	c := l.creatures.Get(id)
	if c == nil {
		return
	}
	c.invalidateMood()
	c.invalidateRate()
	l.equipment.updateGearList(id, c)
	c.effects = c.effects[:0]
	for _, t := range c.traits {
		c.effects = append(c.effects, &t.Effect)
	}
	for _, kind := range c.gear {
		c.effects = append(c.effects, &l.equipment.gearSpec(kind).Effect)
	}
	l.updateProfile(id, c)
}

// updateProfile tells a creature's walker how it can move.
func (l *Life) updateProfile(id world.ID, c *creature) {
	profile := profileIn(l.world.Faction(id), c.kind, applyEffects(c.baseProfile, c.effects))
	// Package orders sets these two.
	current := l.walkers.Profile(id)
	profile.Obeys = current.Obeys
	profile.Wary = current.Wary
	for bit, knack := range l.rules.Knacks {
		if slices.ContainsFunc(knack.Users, func(word string) bool { return l.Is(id, word) }) {
			profile.Knacks |= 1 << bit
		}
	}
	l.walkers.SetProfile(id, profile)
}

func applyEffects(p nav.Profile, effects []*Effect) nav.Profile {
	for _, e := range effects {
		p.Speed += p.Speed.Mul(e.Move.Pace)
		p.Rise += e.Move.Rise
		p.Gap += e.Move.Gap
		p.Sprint += e.Move.Sprint
		p.Fall += e.Move.Fall
		p.Grapple += e.Move.Grapple
	}
	p.Speed = min(p.Speed, maxSpeed)
	p.Rise = clamp(p.Rise, 0, maxJump)
	p.Gap = clamp(p.Gap, 0, maxJump)
	p.Sprint = clamp(p.Sprint, 0, maxJump)
	p.Fall = max(p.Fall, 0)
	p.Grapple = clamp(p.Grapple, 0, maxGrapple)
	return p
}

// BlowDamage returns the damage that a creature does with a weapon of some damage, given its traits and gear.
func (l *Life) BlowDamage(id world.ID, damage int) int {
	const maxDamage = 10000
	if c := l.creatures.Get(id); c != nil {
		for _, e := range c.effects {
			damage = min((damage*(100+e.Blows)+50)/100, maxDamage)
		}
	}
	return damage
}

// Knock returns the momentum that a creature's traits and gear add to its blows.
func (l *Life) Knock(id world.ID) (knock fixed.Num) {
	const maxKnock = 50 * fixed.One
	if c := l.creatures.Get(id); c != nil {
		for _, e := range c.effects {
			knock = min(knock+e.Knock, maxKnock)
		}
	}
	return knock
}

// withstands reports whether a fluid does a creature no harm.
func (c *creature) withstands(fluid string) bool {
	return slices.Contains(c.spec.Immune, fluid) ||
		slices.ContainsFunc(c.effects, func(e *Effect) bool { return slices.Contains(e.Immune, fluid) })
}

func clamp[T int | fixed.Num](n, low, high T) T { return min(max(n, low), high) }
