package adapt

import (
	"slices"

	"colony/internal/record"
)

// Kind is a kind of entity that both sets of rules have. Every id in it is current.
type Kind struct{ Before, After record.KindBasis }

// matchKind pairs a saved kind with what it has become. A creature that has become
// an item is not the same thing.
func (c *Change) matchKind(old record.KindBasis, loaded []record.KindBasis) {
	savedName := old.Name
	old.Name = c.Current(Kinds, old.Name)
	old.Components = c.currentAll(Components, old.Components)
	old.Actions = c.currentAll(Actions, old.Actions)
	for _, kind := range loaded {
		if kind.Name == old.Name && kind.Class == old.Class {
			c.kinds[savedName] = &Kind{Before: old, After: kind}
		}
	}
}

// Kind finds a kind by its saved name. It returns nil if the kind is gone.
func (c *Change) Kind(savedName string) *Kind { return c.kinds[savedName] }

// SavedClass returns the class that a kind had, by its saved name, or "" if there was no such kind.
func (c *Change) SavedClass(savedName string) string {
	for _, kind := range c.before.Kinds {
		if kind.Name == savedName {
			return kind.Class
		}
	}
	return ""
}

// CurrentBlueprint is [Change.Current] for something to build, which is a building or a tile.
func (c *Change) CurrentBlueprint(savedName string) string {
	if c.SavedClass(savedName) == "building" {
		return c.Current(Kinds, savedName)
	}
	return c.Current(Tiles, savedName)
}

// KeepsEveryKind reports whether no kind is gone or has grown.
func (c *Change) KeepsEveryKind() bool {
	return !slices.ContainsFunc(c.before.Kinds, func(old record.KindBasis) bool {
		kind := c.Kind(old.Name)
		return kind == nil || kind.Grown()
	})
}

// Grown reports whether the kind has become wider or taller.
func (k *Kind) Grown() bool {
	return k.After.Size.X > k.Before.Size.X || k.After.Size.Y > k.Before.Size.Y
}

// Has reports whether the kind has a component under the loaded rules.
func (k *Kind) Has(component string) bool { return slices.Contains(k.After.Components, component) }

// LostComponent reports whether the kind lacks a component that it had.
func (k *Kind) LostComponent() bool {
	return slices.ContainsFunc(k.Before.Components, func(component string) bool { return !k.Has(component) })
}
