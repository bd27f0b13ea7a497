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

	byproducts []byproduct
}

// byproduct is what planned batches make besides what they were planned for.
type byproduct struct {
	world.Stack
	recipe *rules.Recipe
}

// meet plans for a demand: from stock, then from the batches in progress, and then
// by new batches.
func (a *allocation) meet(d demand, depth int) {
	d.count -= a.takeFromStock(d)
	if depth > MaxChain {
		return
	}
	for _, recipe := range a.plan.rules.UnlockedFor(d.item, d.by) {
		unplanned := a.plan.workshops.batchesInProgress(recipe) - a.batches[recipe.Index]
		d.count -= a.addBatches(recipe, unplanned, d, depth)
	}
	if d.count <= 0 {
		return
	}
	if recipe := a.plan.RecipeFor(d.item, d.by, d.priority); recipe != nil {
		a.addBatches(recipe, MaxCount, d, depth)
	}
}

// takeFromStock sets stock aside for a demand, and returns how much of it that meets.
func (a *allocation) takeFromStock(d demand) (taken int) {
	if d.purpose == toAdd {
		return a.takeByproducts(d)
	}
	for _, kind := range a.plan.world.Catalog().Kinds() {
		if a.spare[kind.Index] == 0 && a.kept[kind.Index] == 0 || !a.plan.rules.CountsToward(kind, d.item) {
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

// takeByproducts returns how much of a craft order is met by batches that are planned for other goods.
func (a *allocation) takeByproducts(d demand) (taken int) {
	for i := range a.byproducts {
		if b := &a.byproducts[i]; b.Kind.Is(d.item) && (d.by == "" || d.by == b.recipe.Name) {
			count := min(b.Count, d.count-taken)
			b.Count -= count
			taken += count
		}
	}
	return taken
}

// certain counts the items of a kind that exist, or are both planned and in progress.
func (a *allocation) certain(kind *world.Kind) int {
	count := a.plan.stock.Total(kind)
	for _, recipe := range a.plan.rules.RecipesFor(kind.Name, "") {
		count += min(a.plan.workshops.batchesInProgress(recipe), a.batches[recipe.Index]) * rules.CountOf(kind, recipe.Makes)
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
	yield := recipe.Yield(d.item)
	batches := min(limit, (d.count+yield-1)/yield)
	if batches <= 0 {
		return 0
	}
	a.batches[recipe.Index] += batches
	a.plan.runs = append(a.plan.runs, Run{Recipe: recipe, Priority: d.priority, upTo: a.batches[recipe.Index]})
	for _, ingredient := range recipe.Takes {
		a.meet(toUseUp(ingredient.Kind, total(ingredient, batches), d.priority), depth+1)
	}
	for _, tool := range recipe.Tools {
		a.provide(tool, d.priority, depth)
	}
	if len(recipe.Makes) == 0 {
		return batches
	}
	for _, product := range recipe.Makes {
		if !product.Kind.Is(d.item) {
			product.Count = total(product, batches)
			a.spare[product.Kind.Index] += product.Count
			a.byproducts = append(a.byproducts, byproduct{product, recipe})
			continue
		}
		made := batches * product.Count
		used := min(d.count-met, made)
		a.spare[product.Kind.Index] += made
		a.setAside(product.Kind, used, d)
		met += used
	}
	return met
}

// total returns the items in some batches, up to MaxCount.
func total(perBatch world.Stack, batches int) int {
	return int(min(int64(perBatch.Count)*int64(batches), MaxCount))
}

// provide plans for a tool. One that is to be left over anyway will do, unless it is worn.
func (a *allocation) provide(tool world.Stack, priority, depth int) {
	i := tool.Kind.Index
	if missing := tool.Count - (a.kept[i] - a.plan.stock.worn[i]); missing > 0 {
		a.kept[i] += missing
		a.meet(toUseUp(tool.Kind, missing, priority), depth+1)
	}
}
