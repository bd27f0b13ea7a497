package production

import (
	"math"
	"math/bits"

	"colony/orders/internal/items"
	"colony/orders/internal/rules"
	"colony/world"
)

// reservedAbove counts the items of a kind that are kept for the marks and the unstarted
// batches above a priority.
func (p *Plan) reservedAbove(priority int, kind *world.Kind, shop world.ID) int {
	count := p.stalls.neededAbove(priority, kind)
	for _, rival := range p.rules.Recipes {
		count += p.reservedFor(rival, priority, kind, shop)
	}
	return count
}

// reservedFor is reservedAbove for one recipe. One that has stalled still keeps enough for a
// batch from other workshops: it can then collect its ingredients, but cannot hoard them.
func (p *Plan) reservedFor(recipe *rules.Recipe, priority int, kind *world.Kind, shop world.ID) int {
	perBatch := rules.CountOf(kind, recipe.Takes)
	if perBatch == 0 {
		return 0
	}
	planned, goingAhead := p.unstartedAbove(recipe, priority, shop)
	return perBatch * max(goingAhead, min(planned, 1))
}

// unstartedAbove counts a recipe's batches above a priority that a workshop has yet to take
// on. If it has stalled, only those that could start now are going ahead.
func (p *Plan) unstartedAbove(recipe *rules.Recipe, priority int, shop world.ID) (planned, goingAhead int) {
	for _, run := range p.runs {
		if run.Recipe == recipe && run.Priority > priority {
			planned = run.upTo - p.workshops.batchesInProgress(recipe)
		}
	}
	if planned <= 0 || !p.HasWorkshop(recipe) {
		return 0, 0
	}
	goingAhead = planned
	if p.stalls.recipes[recipe.Index] {
		for _, ingredient := range recipe.Takes {
			goingAhead = min(goingAhead, p.free(ingredient.Kind, shop)/ingredient.Count)
		}
	}
	return planned, max(goingAhead, 0)
}

// KeptForMarks reports whether marks above a priority keep some of a kind.
func (p *Plan) KeptForMarks(kind *world.Kind, priority int) bool {
	return p.stalls.neededAbove(priority, kind) > 0
}

// KeptForRecipe returns a recipe that keeps some of a kind from a priority, or nil.
func (p *Plan) KeptForRecipe(kind *world.Kind, priority int) *rules.Recipe {
	for _, shop := range p.workshops.All() {
		if shop.Priority > priority && shop.takes(kind) > 0 {
			return shop.Recipe
		}
	}
	for _, run := range p.runs {
		if p.reservedFor(run.Recipe, priority, kind, 0) > 0 {
			return run.Recipe
		}
	}
	return nil
}

// Scarce reports whether there is some of a kind, but too little for all that is planned.
func (p *Plan) Scarce(kind *world.Kind) bool {
	wanted := p.marks.MaterialNeeded(kind)
	for _, run := range p.runs {
		wanted += min(run.upTo*rules.CountOf(kind, run.Recipe.Takes), MaxCount)
	}
	return 0 < p.stock.Goods(kind) && p.stock.Goods(kind) < wanted
}

// Unlimited is the allowance of a material that no higher priority wants.
const Unlimited = math.MaxInt32

// spareAt returns how many of a kind are left for the builders of a priority, and below.
func (p *Plan) spareAt(priority int, kind *world.Kind) int {
	kept, held := p.stalls.neededAbove(priority, kind), 0
	for _, recipe := range p.rules.Recipes {
		if perBatch := rules.CountOf(kind, recipe.Takes); perBatch > 0 && p.stock.staffed {
			_, goingAhead := p.unstartedAbove(recipe, priority, 0)
			kept += perBatch * goingAhead
		}
	}
	for id, shop := range p.workshops.All() {
		if shop.Priority > priority && p.stock.staffed {
			kept += shop.takes(kind)
		} else {
			held += items.CountInLoad(p.world, id, kind)
		}
	}
	if kept == 0 {
		return Unlimited
	}
	return p.stock.Goods(kind) - held - kept
}

// Allowance says how much builders may use of what higher priorities also want. It counts
// the stock only if there is such a contest, and then keeps that count until Reset.
type Allowance struct {
	Planner *Planner

	// These are worked out when first needed.
	plan        *Plan
	topCrafting int // the highest priority of any demand on workshops; negative if there is none
	spare       map[materialAt]int
}

type materialAt struct {
	kind     *world.Kind
	priority int
}

// Reset forgets what has been counted.
func (a *Allowance) Reset() {
	a.plan = nil
	a.topCrafting = 0
	clear(a.spare)
}

// For returns how many more of a kind the builders of a priority may set out to use.
func (a *Allowance) For(kind *world.Kind, priority int) int {
	if a.topCrafting == 0 {
		a.topCrafting = -1
		if demands := a.Planner.demands(); len(demands) > 0 {
			a.topCrafting = demands[0].priority
		}
	}
	if a.topCrafting <= priority && a.Planner.Stalls.neededAbove(priority, kind) == 0 {
		return Unlimited
	}
	if a.plan == nil {
		a.plan = a.Planner.PlanWith(a.Planner.CountStock())
		a.spare = map[materialAt]int{}
	}
	spare, known := a.spare[materialAt{kind, priority}]
	if !known {
		spare = a.plan.spareAt(priority, kind)
		a.spare[materialAt{kind, priority}] = spare
	}
	return spare - a.Planner.Marks.MaterialUnderWay(kind, priority)
}

// Withheld returns a material of a blueprint that is kept from a priority, or nil.
func (a *Allowance) Withheld(blueprint *rules.Blueprint, priority int) *world.Stack {
	for i, cost := range blueprint.Cost {
		if a.For(cost.Kind, priority) < cost.Count {
			return &blueprint.Cost[i]
		}
	}
	return nil
}

// PrioritiesDiffer reports whether work that takes materials has more than one priority.
func (p *Planner) PrioritiesDiffer() bool {
	var inUse uint
	for _, order := range p.Standing.All() {
		inUse |= 1 << order.Priority
	}
	for _, kind := range p.World.Catalog().Kinds() {
		for priority := rules.LowestPriority; priority <= rules.HighestPriority; priority++ {
			if p.Marks.MaterialNeededAt(kind, priority) > 0 {
				inUse |= 1 << priority
			}
		}
	}
	return bits.OnesCount(inUse) > 1
}
