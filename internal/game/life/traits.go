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

// SetTrait gives a creature a trait, or takes it away.
func (l *Life) SetTrait(id world.ID, name string, has bool) error {
	spec, err := l.rules.findTrait(name)
	c := l.creatures.Get(id)
	if err != nil || c == nil {
		return err
	}
	if has {
		c.addTrait(spec, l.world.Tick())
	} else {
		c.removeTrait(spec)
	}
	l.updateEffects(id)
	return nil
}

func (l *Life) expireTraits(id world.ID, c *creature) {
	expired := func(t trait) bool { return t.expiresAt != 0 && t.expiresAt <= l.world.Tick() }
	if slices.ContainsFunc(c.traits, expired) {
		c.traits = slices.DeleteFunc(c.traits, expired)
		l.updateEffects(id)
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
