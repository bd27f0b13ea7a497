package orders

import (
	"cmp"
	"slices"

	"colony/world"
)

// longestChain stops recipes that are made from each other.
const longestChain = 8

// plan is what must be made to fill every order, all the way down the chain. It
// is worked out afresh from the stock, so no order can be lost or counted twice.
type plan struct {
	*Orders
	*stocktake           // nil if nothing is ordered
	spare      []int     // by kind: stock that nothing has been planned for yet
	kept       []int     // by kind: what will be left over, and so counts toward every keep order
	runs       []run     // by recipe
	queue      []*Recipe // those that have a run, the most urgent first

	shortages map[*world.Kind]cause // what an inquiry has found out so far
}

type run struct{ batches, priority int }

// purpose is what goods are wanted for. At equal priority the earlier goes
// first, so that an order with an end is not starved by one without.
type purpose uint8

const (
	toUse purpose = iota // in a building or in a recipe
	toAdd
	toKeep
	toKeepAny // of a tag
)

type demand struct {
	item            string
	count, priority int
	purpose         purpose
}

// currentPlan returns the plan for this tick.
func (o *Orders) currentPlan() *plan {
	if o.forecast == nil {
		o.forecast = o.newPlan()
	}
	return o.forecast
}

func (q *Inquiry) production() *plan {
	if q.plan == nil {
		if q.plan = q.newPlan(); q.plan.stocktake == nil {
			q.plan.stocktake = q.takeStock()
		}
		q.plan.shortages = map[*world.Kind]cause{}
	}
	return q.plan
}

func (o *Orders) newPlan() *plan {
	p, demands := &plan{Orders: o, runs: make([]run, len(o.rules.recipes))}, o.demands()
	if len(demands) > 0 {
		p.stocktake = o.takeStock()
		p.spare, p.kept = slices.Clone(p.stock), slices.Clone(p.worn)
	}
	for _, d := range demands {
		p.meet(d, 0)
	}
	return p
}

// demands lists what standing orders and planned buildings ask of workshops, the
// most urgent first.
func (o *Orders) demands() (demands []demand) {
	for i, kind := range o.world.Catalog().Kinds() {
		if o.marks.materials[i] > 0 && o.made(kind) {
			demands = append(demands, o.buildersDemands(kind)...)
		}
	}
	for _, order := range o.standing {
		d := demand{order.Item, order.Count, order.Priority, toAdd}
		if named := func(recipe *Recipe) bool { return recipe.Makes.Kind.Name == order.Item }; order.Keep {
			if d.purpose = toKeepAny; slices.ContainsFunc(o.rules.recipes, named) {
				d.purpose = toKeep
			}
		}
		demands = append(demands, d)
	}
	slices.SortStableFunc(demands, func(a, b demand) int { return cmp.Or(b.priority-a.priority, cmp.Compare(a.purpose, b.purpose)) })
	return demands
}

func (o *Orders) buildersDemands(kind *world.Kind) (demands []demand) {
	var byPriority [HighestPriority + 1]int
	for _, m := range o.marks.tiles.all() {
		if m.build != nil {
			byPriority[m.priority] += countOf(kind, m.build.Cost)
		}
	}
	for priority, count := range byPriority {
		if count > 0 {
			demands = append(demands, demand{kind.Name, count, priority, toUse})
		}
	}
	return demands
}

func countOf(kind *world.Kind, stacks []world.Stack) (count int) {
	for _, stack := range stacks {
		if stack.Kind == kind {
			count += stack.Count
		}
	}
	return count
}

// meet plans for a demand: from stock, then from what workshops have in hand, and
// then by new batches.
func (p *plan) meet(d demand, depth int) {
	if d.count -= p.draw(d); depth > longestChain {
		return
	}
	for _, recipe := range p.recipesFor(d.item) {
		d.count -= p.schedule(recipe, p.underWay(recipe)-p.runs[recipe.index].batches, d, depth)
	}
	if d.count > 0 {
		if recipe := p.recipeFor(d.item, d.priority); recipe != nil {
			p.schedule(recipe, MostStanding, d, depth)
		}
	}
}

// draw sets stock aside for a demand, and returns how much of it that meets.
func (p *plan) draw(d demand) (drawn int) {
	if d.purpose == toAdd {
		return 0
	}
	kinds := p.world.Catalog().Kinds()
	for i, kind := range kinds {
		if d.purpose != toUse && p.counted(kind, d.item) {
			drawn += min(p.kept[i], d.count-drawn)
		}
	}
	for i, kind := range kinds {
		if n := min(p.spare[i], d.count-drawn); n > 0 && p.counted(kind, d.item) {
			p.earmark(kind, n, d)
			drawn += n
		}
	}
	return drawn
}

func (p *plan) earmark(kind *world.Kind, count int, d demand) {
	if p.spare[kind.Index] -= count; d.purpose != toUse {
		p.kept[kind.Index] += count
	}
}

// schedule plans up to most batches of a recipe, and their ingredients. It
// returns how much of a demand they meet; what they make beyond that is spare.
func (p *plan) schedule(recipe *Recipe, most int, d demand, depth int) (met int) {
	batches := min(most, (d.count+recipe.Makes.Count-1)/recipe.Makes.Count)
	if batches <= 0 {
		return 0
	}
	r := &p.runs[recipe.index]
	if r.batches == 0 {
		p.queue, r.priority = append(p.queue, recipe), d.priority
	}
	r.batches += batches
	for _, takes := range recipe.Takes {
		p.meet(demand{takes.Kind.Name, min(takes.Count*batches, MostStanding), d.priority, toUse}, depth+1)
	}
	met = min(d.count, batches*recipe.Makes.Count)
	p.spare[recipe.Makes.Kind.Index] += batches * recipe.Makes.Count
	p.earmark(recipe.Makes.Kind, met, d)
	return met
}

// recipeFor chooses how to make an item: by a recipe that could start now, or at
// least by one whose workshop stands.
func (p *plan) recipeFor(item string, priority int) *Recipe {
	recipes := p.recipesFor(item)
	if len(recipes) == 0 {
		return nil
	}
	merit := func(recipe *Recipe) int {
		switch {
		case !p.workable(recipe):
			return 0
		case len(p.short(recipe, priority, 0)) > 0:
			return 1
		}
		return 2
	}
	return slices.MaxFunc(recipes, func(a, b *Recipe) int { return merit(a) - merit(b) })
}

// workable reports whether a workshop for a recipe is in reach.
func (p *plan) workable(recipe *Recipe) bool {
	for id := range p.workshops.All() {
		if p.world.Kind(id) == recipe.Workshop && p.inReach(p.spot(id)) {
			return true
		}
	}
	return false
}

// unstarted counts the batches of a recipe that no workshop has in hand.
func (p *plan) unstarted(recipe *Recipe) int {
	return p.runs[recipe.index].batches - p.underWay(recipe)
}

// next returns the most urgent recipe that a workshop could start, or nil.
func (p *plan) next(shop world.ID) *Recipe {
	for _, recipe := range p.queue {
		if recipe.Workshop == p.world.Kind(shop) && p.unstarted(recipe) > 0 &&
			len(p.short(recipe, p.runs[recipe.index].priority, shop)) == 0 && p.inReach(p.spot(shop)) {
			return recipe
		}
	}
	return nil
}

// short lists the ingredients of a recipe that there is too little of, after what
// other workshops than shop have set aside, and what higher priorities will take.
func (p *plan) short(recipe *Recipe, priority int, shop world.ID) (lacks []world.Stack) {
	for _, takes := range recipe.Takes {
		left := p.free(takes.Kind, shop)
		for _, rival := range p.queue {
			if each := countOf(takes.Kind, rival.Takes); each > 0 && rival != recipe && p.runs[rival.index].priority > priority {
				left -= each * p.imminent(rival, shop)
			}
		}
		if left < takes.Count {
			lacks = append(lacks, takes)
		}
	}
	return lacks
}

// imminent counts the batches of a recipe that may hold ingredients back from
// lower priorities. One that still lacks something holds back only enough for a
// batch: it can then collect its ingredients, but cannot hoard them.
func (p *plan) imminent(recipe *Recipe, shop world.ID) int {
	batches := p.unstarted(recipe)
	if batches <= 0 || !p.workable(recipe) {
		return 0
	}
	for _, takes := range recipe.Takes {
		batches = min(batches, p.free(takes.Kind, shop)/takes.Count)
	}
	return max(batches, 1)
}

// free returns the stock of a kind that no workshop but shop has set aside.
func (p *plan) free(kind *world.Kind, shop world.ID) int {
	left := p.stock[kind.Index]
	for id, other := range p.workshops.All() {
		if id != shop && other.recipe != nil {
			left -= countOf(kind, other.recipe.Takes)
		}
	}
	return left
}
