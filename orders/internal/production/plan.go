package production

import (
	"iter"
	"slices"

	"colony/orders/internal/buildings"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// Plan is what must be made to meet every demand.
type Plan struct {
	world     *world.World
	rules     *rules.Set
	buildings *buildings.Index
	workshops *Workshops
	marks     *marks.Book
	stalls    *Stalls
	stock     *Stock // may be nil if there are no runs
	runs      []Run  // the most urgent first
}

// Run is the batches of a recipe that one demand asks for. Workshops take a
// recipe's batches in order, so each batch has the priority of its own demand.
type Run struct {
	Recipe   *rules.Recipe
	Priority int
	upTo     int // how many batches this and the recipe's earlier runs come to
}

// Runs lists the runs, the most urgent first. The list must not be changed.
func (p *Plan) Runs() []Run { return p.runs }

// RecipeFor chooses how to make an item: by a recipe that could start now, or at
// least by one whose workshop stands. If by is not empty, only that recipe will do. It
// returns nil if no unlocked recipe makes the item.
func (p *Plan) RecipeFor(item, by string, priority int) *rules.Recipe {
	recipes := p.rules.UnlockedFor(item, by)
	if len(recipes) == 0 {
		return nil
	}
	readiness := func(recipe *rules.Recipe) int {
		switch {
		case !p.HasWorkshop(recipe):
			return 0
		case len(p.Shortages(recipe, priority, 0)) > 0:
			return 1
		}
		return 2
	}
	return slices.MaxFunc(recipes, func(a, b *rules.Recipe) int { return readiness(a) - readiness(b) })
}

// InReach reports whether goods can be taken to and from a workshop.
func (p *Plan) InReach(shop world.ID) bool { return p.stock.InReach(p.buildings.UseTile(shop)) }

// HasWorkshop reports whether a workshop for a recipe is in reach.
func (p *Plan) HasWorkshop(recipe *rules.Recipe) bool {
	for id := range p.workshops.All() {
		if p.world.Kind(id) == recipe.Workshop && p.InReach(id) {
			return true
		}
	}
	return false
}

// HasIdleWorkshop reports whether a workshop of a kind is in reach, and is making nothing.
func (p *Plan) HasIdleWorkshop(kind *world.Kind) bool {
	for id, shop := range p.workshops.All() {
		if shop.Recipe == nil && p.world.Kind(id) == kind && p.InReach(id) {
			return true
		}
	}
	return false
}

// BatchPriority returns the priority of the batch of a recipe that has some ahead of
// it, or zero if that many are enough.
func (p *Plan) BatchPriority(recipe *rules.Recipe, ahead int) int {
	for _, run := range p.runs {
		if run.Recipe == recipe && run.upTo > ahead {
			return run.Priority
		}
	}
	return 0
}

// Unstarted yields the runs for a workshop's kind that have batches still to start.
func (p *Plan) Unstarted(shop world.ID) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for _, run := range p.runs {
			unstarted := run.upTo > p.workshops.batchesInProgress(run.Recipe)
			if unstarted && run.Recipe.Workshop == p.world.Kind(shop) && !yield(run) {
				return
			}
		}
	}
}

// Next returns the most urgent run that a workshop could start, or the zero run.
func (p *Plan) Next(shop world.ID) Run {
	for run := range p.Unstarted(shop) {
		if len(p.Shortages(run.Recipe, run.Priority, shop)) == 0 && p.InReach(shop) {
			return run
		}
	}
	return Run{}
}

// Shortages lists the ingredients and tools of a recipe that there is too little of, after what
// workshops other than shop have set aside, and what higher priorities will take.
func (p *Plan) Shortages(recipe *rules.Recipe, priority int, shop world.ID) (short []world.Stack) {
	for _, ingredient := range recipe.Needs {
		if p.free(ingredient.Kind, shop)-p.reservedAbove(priority, ingredient.Kind, shop) < ingredient.Count {
			short = append(short, ingredient)
		}
	}
	return short
}

// free returns the stock of a kind that no workshop but shop has set aside.
func (p *Plan) free(kind *world.Kind, shop world.ID) int {
	left := p.stock.Goods(kind)
	for _, recipe := range p.rules.Recipes {
		if batches := p.workshops.batchesInProgress(recipe); batches > 0 {
			left -= batches * rules.CountOf(kind, recipe.Takes)
			left -= p.workshops.busy[recipe.Index] * rules.CountOf(kind, recipe.Tools)
		}
	}
	if own := p.workshops.Get(shop); own != nil {
		left += own.takes(kind)
	}
	return left
}

// shareOf returns how many batches of a run an idle workshop may take on, which is one at
// least. It leaves their share to the other workshops, and half of a scarce ingredient to
// other work of the same priority.
func (p *Plan) shareOf(run Run, shop world.ID) int {
	if !p.stock.staffed {
		return 1
	}
	sharers := 0
	for id, other := range p.workshops.All() {
		if (other.Recipe == nil || other.Recipe == run.Recipe) && p.world.Kind(id) == run.Recipe.Workshop && p.InReach(id) {
			sharers++
		}
	}
	batches := min(run.upTo-p.workshops.batchesInProgress(run.Recipe), (run.upTo+sharers-1)/sharers)
	for _, ingredient := range run.Recipe.Takes {
		above := p.reservedAbove(run.Priority, ingredient.Kind, shop)
		own := p.reservedFor(run.Recipe, run.Priority-1, ingredient.Kind, shop)
		forEquals := p.reservedAbove(run.Priority-1, ingredient.Kind, shop) - above - own
		spare := p.free(ingredient.Kind, shop) - above
		batches = min(batches, (spare-min(max(forEquals, 0), spare/2))/ingredient.Count)
	}
	return max(batches, 1)
}

// batchesToKeep returns how many of a busy workshop's batches are still wanted, can be
// supplied, and hold up nothing more urgent. That is one at least.
func (p *Plan) batchesToKeep(id world.ID) int {
	shop := p.workshops.Get(id)
	if shop.Batches == 1 || p.BatchPriority(shop.Recipe, 0) == 0 || !p.stock.staffed {
		return 1
	}
	if p.Next(id).Priority > shop.Priority && !p.HasIdleWorkshop(shop.Recipe.Workshop) {
		return 1
	}
	planned := 0
	for _, run := range p.runs {
		if run.Recipe == shop.Recipe {
			planned = run.upTo
		}
	}
	batches := shop.Batches - max(0, p.workshops.batchesInProgress(shop.Recipe)-planned)
	priority := max(shop.Priority, p.BatchPriority(shop.Recipe, 0))
	for _, ingredient := range shop.Recipe.Takes {
		spare := p.free(ingredient.Kind, id) - p.reservedAbove(priority, ingredient.Kind, id)
		batches = min(batches, spare/ingredient.Count)
	}
	return max(batches, 1)
}
