package production

import (
	"colony/orders/internal/rules"
	"colony/world"
)

// allocation fills a plan, by sharing out stock and batches among demands.
type allocation struct {
	plan    *Plan
	spare   []int // by kind: stock that nothing has been planned for yet
	kept    []int // by kind: what will be left over, and so counts toward every keep order
	batches []int // by recipe: how many are planned
}

// meet plans for a demand: from stock, then from the batches in progress, and then
// by new batches.
func (a *allocation) meet(d demand, depth int) {
	d.count -= a.takeFromStock(d)
	if depth > MaxChain {
		return
	}
	for _, recipe := range a.plan.rules.RecipesFor(d.item) {
		unplanned := a.plan.workshops.batchesInProgress(recipe) - a.batches[recipe.Index]
		d.count -= a.addBatches(recipe, unplanned, d, depth)
	}
	if d.count <= 0 {
		return
	}
	if recipe := a.plan.RecipeFor(d.item, d.priority); recipe != nil {
		a.addBatches(recipe, MaxCount, d, depth)
	}
}

// takeFromStock sets stock aside for a demand, and returns how much of it that meets.
func (a *allocation) takeFromStock(d demand) (taken int) {
	if d.purpose == toAdd {
		return 0
	}
	for _, kind := range a.plan.world.Catalog().Kinds() {
		if !a.plan.rules.CountsToward(kind, d.item) {
			continue
		}
		wanted := d.count - taken
		if d.purpose == toKeepAny {
			// Pies that may never be baked must not stop the cooking of meals.
			wanted = min(wanted, a.certain(kind))
		}
		shared := 0
		if d.purpose != toUse {
			shared = min(a.kept[kind.Index], wanted)
		}
		own := min(a.spare[kind.Index], wanted-shared)
		a.setAside(kind, own, d)
		taken += shared + own
	}
	return taken
}

// certain counts the items of a kind that exist, or are both planned and in progress.
func (a *allocation) certain(kind *world.Kind) int {
	count := a.plan.stock.Total(kind)
	for _, recipe := range a.plan.rules.RecipesFor(kind.Name) {
		count += min(a.plan.workshops.batchesInProgress(recipe), a.batches[recipe.Index]) * recipe.Makes.Count
	}
	return count
}

func (a *allocation) setAside(kind *world.Kind, count int, d demand) {
	a.spare[kind.Index] -= count
	if d.purpose != toUse {
		a.kept[kind.Index] += count
	}
}

// addBatches plans up to limit batches of a recipe, and their ingredients. It returns
// how much of a demand they meet; what they make beyond that is spare.
func (a *allocation) addBatches(recipe *rules.Recipe, limit int, d demand, depth int) (met int) {
	batches := min(limit, (d.count+recipe.Makes.Count-1)/recipe.Makes.Count)
	if batches <= 0 {
		return 0
	}
	a.batches[recipe.Index] += batches
	a.plan.runs = append(a.plan.runs, Run{Recipe: recipe, Priority: d.priority, upTo: a.batches[recipe.Index]})
	for _, ingredient := range recipe.Takes {
		a.meet(demand{ingredient.Kind.Name, min(ingredient.Count*batches, MaxCount), d.priority, toUse}, depth+1)
	}
	made := batches * recipe.Makes.Count
	met = min(d.count, made)
	a.spare[recipe.Makes.Kind.Index] += made
	a.setAside(recipe.Makes.Kind, met, d)
	return met
}
