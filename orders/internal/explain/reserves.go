package explain

import (
	"fmt"
	"slices"

	"colony/orders/internal/marks"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/world"
)

// FindStalls works out which work is too stuck to have materials kept for it.
func (c *Colony) FindStalls() *production.Stalls {
	stalls := production.NewStalls(c.Rules, c.Marks)
	if !c.Planner.PrioritiesDiffer() {
		return stalls
	}
	stock := c.Planner.CountStock()
	plan := c.Planner.PlanWith(stock)
	var scarce []*world.Kind
	for _, kind := range c.World.Catalog().Kinds() {
		if plan.Scarce(kind) {
			scarce = append(scarce, kind)
		}
	}
	if len(scarce) == 0 {
		return stalls
	}
	isScarce := func(stack world.Stack) bool { return slices.Contains(scarce, stack.Kind) }
	diagnosis := c.Diagnose()
	diagnosis.Limited = true
	goods := NewGoods(diagnosis, nil)
	goods.cachedStock, goods.cachedPlan = stock, plan
	for _, run := range plan.Runs() {
		if slices.ContainsFunc(run.Recipe.Takes, isScarce) && goods.recipeStuck(run.Recipe) {
			stalls.StallRecipe(run.Recipe)
		}
	}
	NewMarks(goods).demoteStuck(stalls, isScarce)
	return stalls
}

func (g *Goods) recipeStuck(recipe *rules.Recipe) bool {
	for id, shop := range g.colony.Workshops.All() {
		if shop.Recipe == recipe {
			return g.whyNotFinished(id).stuck
		}
	}
	return g.whyNotStarted(recipe, g.plan().BatchPriority(recipe, 0), nil).stuck
}

// demoteStuck judges the marks that want scarce materials, the most urgent first. It stops
// once they account for the whole stock, since the rest could then keep nothing more.
func (x *Marks) demoteStuck(stalls *production.Stalls, isScarce func(world.Stack) bool) {
	const maxJudged = 1000
	judged := 0
	kept := map[*world.Kind]int{}
	unsettled := func(cost world.Stack) bool {
		return isScarce(cost) && kept[cost.Kind] < x.goods.Stock().Goods(cost.Kind)
	}
	for priority := rules.HighestPriority; priority > rules.LowestPriority; priority-- {
		if !x.colony.Marks.HasPriority(priority) {
			continue
		}
		for _, m := range x.colony.Marks.All() {
			if m.Priority != priority || m.Build == nil || !slices.ContainsFunc(m.Build.Cost, unsettled) {
				continue
			}
			keepsAt := 0 // if it cannot be judged: to keep too little is the lesser fault
			if judged < maxJudged && !x.diagnosis.exhausted() {
				judged++
				keepsAt = x.keepsAt(m)
			}
			for _, cost := range m.Build.Cost {
				if keepsAt == priority {
					kept[cost.Kind] += cost.Count
				} else if isScarce(cost) {
					stalls.Demote(m, cost, keepsAt)
				}
			}
		}
	}
}

// keepsAt returns the priority at which a mark keeps its materials, or zero if it is stuck.
// That is never above the priority of something that must be built first, which would
// otherwise wait for the materials for ever.
func (x *Marks) keepsAt(m *marks.Mark) int {
	d := x.diagnosis
	priority := m.Priority
	passed := map[*marks.Mark]bool{}
	for d.find(m).blocked == Behind {
		if passed[m] {
			return 0
		}
		passed[m] = true
		m = d.awaited(m)
		if m.Build != nil && len(m.Build.Cost) > 0 {
			priority = min(priority, m.Priority)
		}
	}
	if lacks := d.find(m).lacks; lacks != nil && x.heldByOtherWork(m, *lacks) {
		return priority
	}
	if x.Stuck(m.At) {
		return 0
	}
	return priority
}

// heldByOtherWork reports whether a mark lacks a material only because that is kept for a
// higher priority, or lies in a workshop.
func (x *Marks) heldByOtherWork(m *marks.Mark, lacks world.Stack) bool {
	if x.goods.Stock().Goods(lacks.Kind) < lacks.Count {
		return false
	}
	return x.colony.Workshops.Holding(lacks.Kind) > 0 || x.diagnosis.allowance.For(lacks.Kind, m.Priority) < lacks.Count
}

// keeper names the work that a kind is set aside for, and that a priority must wait for.
func (g *Goods) keeper(kind *world.Kind, priority int) string {
	if g.plan().KeptForMarks(kind, priority) {
		if m := g.keepingMark(kind, priority); m != nil {
			return fmt.Sprintf("the %s planned at %v, which has a higher priority", m.Build.Look.Label, m.At)
		}
	}
	if recipe := g.plan().KeptForRecipe(kind, priority); recipe != nil {
		return making(recipe, plurals(recipe)) + ", which has a higher priority"
	}
	return "other work"
}

// keepingMark returns a mark that keeps a kind from a priority, or nil.
func (g *Goods) keepingMark(kind *world.Kind, priority int) (found *marks.Mark) {
	for _, m := range g.colony.Marks.All() {
		if m.Priority <= priority || m.Takes(kind) == 0 {
			continue
		}
		found = m
		if g.diagnosis.rootCause(m) == nil { // nothing blocks it, or what it waits for
			break
		}
	}
	return found
}
