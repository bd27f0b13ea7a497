package life

import (
	"slices"

	"colony/world"
)

// trait is a trait or a wound that a creature has.
type trait struct {
	*TraitSpec
	expiresAt int // a tick, or 0 if it lasts for life
}

// addTrait adds a trait, or restarts its time. The caller must then update the effects.
func (c *creature) addTrait(spec *TraitSpec, now int) {
	t := trait{TraitSpec: spec}
	if spec.Lasts > 0 {
		t.expiresAt = now + spec.Lasts
	}
	c.removeTrait(spec)
	c.traits = append(c.traits, t)
}

func (c *creature) removeTrait(spec *TraitSpec) {
	c.traits = slices.DeleteFunc(c.traits, func(t trait) bool { return t.TraitSpec == spec })
}

// CheckTrait returns an error unless a trait is declared.
func (l *Life) CheckTrait(name string) error {
	_, err := l.rules.findTrait(name)
	return err
}

// SetTrait gives a creature a trait, or takes it away.
func (l *Life) SetTrait(id world.ID, name string, has bool) error {
	spec, err := l.rules.findTrait(name)
	c := l.creatures.Get(id)
	if err != nil || c == nil {
		return err
	}
	if has {
		c.addTrait(spec, l.world.Tick())
		l.grantTraitActions(id, c)
	} else {
		c.removeTrait(spec)
		l.revokeUnlessGiven(id, c, spec.Actions)
	}
	l.updateEffects(id)
	return nil
}

func (l *Life) expireTraits(id world.ID, c *creature) {
	for i := len(c.traits) - 1; i >= 0; i-- {
		if t := c.traits[i]; t.expiresAt != 0 && t.expiresAt <= l.world.Tick() {
			c.removeTrait(t.TraitSpec)
			l.revokeUnlessGiven(id, c, t.Actions)
			l.updateEffects(id)
		}
	}
}

// grantTraitActions gives a creature the actions of its traits.
func (l *Life) grantTraitActions(id world.ID, c *creature) {
	for _, t := range c.traits {
		l.setActionsGranted(id, t.Actions, true)
	}
}

// Is reports whether a word names an entity's kind, a trait that it has, or
// gear that it wears. Tags count as names.
func (l *Life) Is(id world.ID, word string) bool {
	if l.world.Kind(id).Is(word) {
		return true
	}
	c := l.creatures.Get(id)
	if c == nil {
		return false
	}
	return slices.ContainsFunc(c.traits, func(t trait) bool { return t.Name == word }) ||
		slices.ContainsFunc(c.gear, func(kind *world.Kind) bool { return kind.Is(word) })
}
