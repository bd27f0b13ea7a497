package explain

import (
	"slices"

	"colony/internal/text"
	"colony/orders/internal/claims"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// WhyWorkshop says what a workshop is making or waiting for.
func (g *Goods) WhyWorkshop(id world.ID) string {
	if g.colony.Workshops.Making(id) != nil {
		return g.sentence(g.whyNotFinished(id))
	}
	plan := g.plan()
	if !plan.InReach(id) {
		inTheWay := g.diagnosis.obstacleTo(g.colony.Buildings.UseTile(id), rules.Craft)
		return "Nobody can get to " + g.colony.World.Title(id) + inTheWay.asReason() + "."
	}
	if next := plan.Next(id); next.Recipe != nil {
		return g.sentence(g.whyNotStarted(next.Recipe, next.Priority, nil))
	}
	for run := range plan.Unstarted(id) {
		return g.sentence(g.whyNotStarted(run.Recipe, run.Priority, nil))
	}
	return g.colony.World.Subject(id) + " has nothing to make."
}

// whyNotFinished is about a workshop that has begun a batch.
func (g *Goods) whyNotFinished(id world.ID) cause {
	c := g.colony
	recipe := c.Workshops.Making(id)
	shop, task := c.World.Title(id), toMake(recipe)
	door := c.Buildings.UseTile(id)
	var missing []string
	for stack := range c.Workshops.Missing(id) {
		missing = append(missing, some(stack))
	}
	ingredients := text.Join(missing, "and")
	switch worker := c.Claims.First(claims.OnEntity(id)).Owner; {
	case worker != 0:
		return delayed("%s is %s at %s", c.World.Title(worker), making(recipe, products(recipe)), shop)
	case missing != nil && !g.diagnosis.anyoneDoes(rules.Haul):
		return stuck("%s waits for %s; nobody is set to haul", shop, ingredients)
	case !g.diagnosis.anyoneDoes(rules.Craft):
		return stuck("%s is to %s; nobody is set to craft", shop, task)
	case missing != nil && c.Claims.First(claims.OnDelivery(id)).Owner == 0:
		return delayed("%s is to %s, once %s brings %s", shop, task, g.diagnosis.awaitedWorker(rules.Haul, door), ingredients)
	case missing != nil:
		return delayed("%s is to %s, and waits for %s to be brought", shop, task, ingredients)
	}
	return delayed("%s waits for %s to %s", shop, g.diagnosis.awaitedWorker(rules.Craft, door), task)
}

// whyNotMade is about an item that some recipe makes. By names that recipe, or is empty.
func (g *Goods) whyNotMade(item, by string, priority int, through chain) cause {
	unlocked := g.colony.Rules.UnlockedFor(item, by)
	if len(unlocked) == 0 {
		return locked(g.colony.Rules.RecipesFor(item, by)[0].Lock)
	}
	for id, shop := range g.colony.Workshops.All() {
		if slices.Contains(unlocked, shop.Recipe) {
			return g.whyNotFinished(id)
		}
	}
	recipe := g.plan().RecipeFor(item, by, priority)
	// A more urgent order may be waiting for the same thing.
	return g.whyNotStarted(recipe, max(priority, g.plan().BatchPriority(recipe, 0)), through)
}

func (g *Goods) whyNotStarted(recipe *rules.Recipe, priority int, through chain) cause {
	plan := g.plan()
	if !plan.HasWorkshop(recipe) {
		return g.whyNoWorkshop(recipe, through)
	}
	var delays []cause
	for _, ingredient := range plan.Shortages(recipe, priority, 0) {
		c := g.whyNoIngredient(recipe, ingredient, priority, through)
		if c.stuck { // what will never come matters more than what is on its way
			return c
		}
		delays = append(delays, c)
	}
	if len(delays) > 0 {
		return delays[0]
	}
	if !plan.HasIdleWorkshop(recipe.Workshop) {
		for id, shop := range g.colony.Workshops.All() {
			if g.colony.World.Kind(id) != recipe.Workshop || shop.Recipe == nil {
				continue
			}
			if c := g.whyNotFinished(id); c.stuck {
				return c
			}
			return delayed("the %s must first %s", recipe.Workshop.Label, toMake(shop.Recipe))
		}
	}
	return delayed("the %s is about to %s", recipe.Workshop.Label, toMake(recipe))
}

func (g *Goods) whyNoIngredient(recipe *rules.Recipe, ingredient world.Stack, priority int, through chain) cause {
	c := g.whyTooFew(ingredient.Kind, priority, through)
	shop, inStock := recipe.Workshop.Label, g.Stock().Goods(ingredient.Kind)
	switch {
	case inStock >= ingredient.Count:
		return c.prefixed("the %s needs %s, but what there is has been set aside for %s",
			shop, some(ingredient), g.keeper(ingredient.Kind, priority))
	case len(through) == 0:
		return c.prefixed("the %s needs %s", shop, some(ingredient))
	case inStock == 0:
		return c.prefixed("the %s has no %s", shop, ingredient.Kind.Plural)
	}
	return c.prefixed("the %s is short of %s", shop, ingredient.Kind.Plural)
}

func (g *Goods) whyNoWorkshop(recipe *rules.Recipe, through chain) cause {
	shop := recipe.Workshop.Label
	buildsIt := func(m *marks.Mark) bool { return m.Build != nil && m.Build.Kind == recipe.Workshop }
	if c, planned := g.whyNotDone(buildsIt, through); planned {
		return c.prefixed("there is no %s yet", shop)
	}
	for id := range g.colony.Workshops.All() {
		if door := g.colony.Buildings.UseTile(id); g.colony.World.Kind(id) == recipe.Workshop && g.colony.World.Seen(door) {
			return stuck("nobody can get to the %s", shop).outOfReach(door, rules.Craft)
		}
	}
	c := stuck("no %s has been built to %s", shop, makeVerb(recipe)+" "+plurals(recipe))
	if b := g.colony.Rules.Buildings[recipe.Workshop.Index].Blueprint; b != nil && b.Lock.Locked {
		return locked(b.Lock).prefixed("%s", c.clauses)
	}
	return c
}
