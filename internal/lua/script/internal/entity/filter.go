package entity

import (
	"slices"

	"colony/internal/game/life"
	"colony/internal/text"
	"colony/world"
)

// Filters knows the words that pick out entities: the name or a tag of a kind, a class,
// a component or a trait. The empty filter picks every entity.
type Filters struct {
	world  *world.World
	life   *life.Life
	traits []string
	valid  []string // sorted
}

// NewFilters returns the filters of a game. A component is valid even if no kind has it.
func NewFilters(w *world.World, l *life.Life, traits []life.TraitSpec, components []string) *Filters {
	f := &Filters{world: w, life: l}
	for _, trait := range traits {
		f.traits = append(f.traits, trait.Name)
	}
	valid := slices.Concat(Classes(), f.traits, components)
	for _, kind := range w.Catalog().Kinds() {
		valid = append(valid, kind.Name)
		valid = append(valid, kind.Tags...)
	}
	slices.Sort(valid)
	f.valid = slices.Compact(valid)
	return f
}

// Classes lists the classes of entity, each of which is also a sort of declaration.
func Classes() []string {
	return []string{string(world.Creature), string(world.Item), string(world.Building), string(world.Missile)}
}

// Check returns an error for a word that is no filter.
func (f *Filters) Check(filter string) error {
	if _, known := slices.BinarySearch(f.valid, filter); filter != "" && !known {
		return text.Unknown("kind or tag", filter, f.valid)
	}
	return nil
}

// Matches reports whether a filter picks an entity.
func (f *Filters) Matches(id world.ID, filter string) bool {
	return filter == "" || string(f.world.Kind(id).Class) == filter || f.life.Is(id, filter)
}

// MatchesKind reports whether a filter picks every entity of a kind.
func MatchesKind(kind *world.Kind, filter string) bool {
	return filter == "" || kind.Is(filter) || string(kind.Class) == filter
}

// IsOnlyTrait reports whether a filter names a trait, and matches no kind.
func (f *Filters) IsOnlyTrait(filter string) bool {
	matches := func(kind *world.Kind) bool { return MatchesKind(kind, filter) }
	return slices.Contains(f.traits, filter) && !slices.ContainsFunc(f.world.Catalog().Kinds(), matches)
}
