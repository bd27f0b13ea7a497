package explain

import (
	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
)

// products names what one batch makes: "2 planks and bark".
func products(recipe *rules.Recipe) string { return nameProducts(recipe, some) }

// plurals names the kinds that a recipe makes: "planks and bark".
func plurals(recipe *rules.Recipe) string {
	return nameProducts(recipe, func(made world.Stack) string { return made.Kind.Plural })
}

// nameProducts gives the label of a recipe that makes nothing.
func nameProducts(recipe *rules.Recipe, name func(world.Stack) string) string {
	if len(recipe.Makes) == 0 {
		return recipe.Label
	}
	var names []string
	for _, made := range recipe.Makes {
		names = append(names, name(made))
	}
	return text.Join(names, "and")
}

func makeVerb(recipe *rules.Recipe) string {
	if len(recipe.Makes) == 0 {
		return "work on"
	}
	return "make"
}

// toMake completes "it is to ...".
func toMake(recipe *rules.Recipe) string { return makeVerb(recipe) + " " + products(recipe) }

// making completes "it is ...".
func making(recipe *rules.Recipe, what string) string {
	if len(recipe.Makes) == 0 {
		return "working on " + what
	}
	return "making " + what
}
