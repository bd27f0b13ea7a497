package rules

import (
	"slices"

	"colony/world"
)

// Recipe is something that a workshop does. One run of it is a batch.
type Recipe struct {
	Index    int // in Set.Recipes
	Name     string
	Label    string
	Workshop *world.Kind
	Takes    []world.Stack
	Tools    []world.Stack // must be in the workshop, and are not used up
	Needs    []world.Stack // Takes, and then Tools; no kind is in both
	Makes    []world.Stack // may be empty
	Work     int           // ticks
	Lock     *Lock
}

// Yield returns how much a batch adds to an order for a name or a tag. A recipe that makes
// nothing is ordered by its own name.
func (r *Recipe) Yield(item string) (count int) {
	if len(r.Makes) == 0 && r.Name == item {
		return 1
	}
	for _, made := range r.Makes {
		if made.Kind.Is(item) {
			count += made.Count
		}
	}
	return count
}

// Recipe finds a recipe by name.
func (s *Set) Recipe(name string) (*Recipe, error) {
	return world.Find("recipe", name, s.Recipes, func(r *Recipe) string { return r.Name })
}

// RecipesFor lists the recipes, locked or not, that yield an item. If by is not empty, it
// lists only the one of that name.
func (s *Set) RecipesFor(item, by string) (recipes []*Recipe) {
	for _, recipe := range s.Recipes {
		if (by == "" || by == recipe.Name) && recipe.Yield(item) > 0 {
			recipes = append(recipes, recipe)
		}
	}
	return recipes
}

// UnlockedFor is [Set.RecipesFor] without those that are locked.
func (s *Set) UnlockedFor(item, by string) []*Recipe {
	return slices.DeleteFunc(s.RecipesFor(item, by), func(r *Recipe) bool { return r.Lock.Locked })
}

// HasRecipe reports whether some recipe, locked or not, makes a kind of item.
func (s *Set) HasRecipe(kind *world.Kind) bool {
	return slices.ContainsFunc(s.Recipes, func(r *Recipe) bool { return CountOf(kind, r.Makes) > 0 })
}

// Craftable reports whether an unlocked recipe makes a kind of item.
func (s *Set) Craftable(kind *world.Kind) bool {
	return slices.ContainsFunc(s.Recipes, func(r *Recipe) bool { return !r.Lock.Locked && CountOf(kind, r.Makes) > 0 })
}

// CountsToward reports whether a kind counts toward a standing order for a name
// or a tag. For a tag, only what is crafted counts: raw mushrooms do not fill an
// order for food.
func (s *Set) CountsToward(kind *world.Kind, item string) bool {
	return kind.Name == item || kind.Is(item) && s.HasRecipe(kind) && s.Foraged(kind.Name) == nil
}
