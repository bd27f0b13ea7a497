package rules

import (
	"slices"

	"colony/world"
)

// Recipe is something that a workshop makes. One run of it is a batch.
type Recipe struct {
	Index    int // in Set.Recipes
	Name     string
	Workshop *world.Kind
	Takes    []world.Stack
	Makes    world.Stack
	Work     int // ticks
}

// RecipesFor lists the recipes whose product has a name or a tag.
func (s *Set) RecipesFor(item string) (recipes []*Recipe) {
	for _, recipe := range s.Recipes {
		if recipe.Makes.Kind.Is(item) {
			recipes = append(recipes, recipe)
		}
	}
	return recipes
}

// Craftable reports whether some recipe makes a kind of item.
func (s *Set) Craftable(kind *world.Kind) bool {
	return slices.ContainsFunc(s.Recipes, func(recipe *Recipe) bool { return recipe.Makes.Kind == kind })
}

// CountsToward reports whether a kind counts toward a standing order for a name
// or a tag. For a tag, only what is crafted counts: raw mushrooms do not fill an
// order for food.
func (s *Set) CountsToward(kind *world.Kind, item string) bool {
	return kind.Name == item || kind.Is(item) && s.Craftable(kind)
}
