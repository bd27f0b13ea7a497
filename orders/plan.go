package orders

import (
	"cmp"
	"iter"
	"slices"

	"colony/world"
)

// longestChain stops recipes that are made from each other.
const longestChain = 8

// plan is what must be made to fill every order, all the way down the chain. It
// is worked out afresh from the stock, so no order can be lost or counted twice.
type plan struct {
	*Orders
	*stocktake       // nil if nothing is ordered
	spare      []int // by kind: stock that nothing has been planned for yet
	kept       []int // by kind: what will be left over, and so counts toward every keep order
	batches    []int // by recipe
	queue      []run // the most urgent first

	shortages map[*world.Kind]cause // what an inquiry has found out so far
}

// run is the batches of a recipe that one demand asks for. Workshops take a
// recipe's batches in order, so each batch has the priority of its own demand.
type run struct {
	recipe   *Recipe
	priority int
	upTo     int // how many batches this and the recipe's earlier runs come to
}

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
		o.forecast = o.newPlan(o.stocktake)
		if o.Crowded() {
			o.stocktake = o.forecast.stocktake
		}
	}
	return o.forecast
}

func (q *inquiry) production() *plan {
	if q.plan == nil {
		q.plan = q.newPlan(nil)
		if q.plan.stocktake == nil {
			q.plan.stocktake = q.takeStock()
		}
		q.plan.shortages = map[*world.Kind]cause{}
	}
	return q.plan
}

// newPlan takes stock, unless it is given a count.
func (o *Orders) newPlan(count *stocktake) *plan {
	p, demands := &plan{Orders: o, batches: make([]int, len(o.rules.recipes))}, o.demands()
	if len(demands) > 0 {
		p.stocktake = count
		if count == nil {
			p.stocktake = o.takeStock()
		}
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
		if o.wild(order) != nil {
			continue
		}
		d := demand{order.Item, order.Count, order.Priority, toAdd}
		if named := func(recipe *Recipe) bool { return recipe.Makes.Kind.Name == order.Item }; order.Keep {
			d.purpose = toKeepAny
			if slices.ContainsFunc(o.rules.recipes, named) {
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
	d.count -= p.draw(d)
	if depth > longestChain {
		return
	}
	for _, recipe := range p.recipesFor(d.item) {
		d.count -= p.schedule(recipe, p.underWay(recipe)-p.batches[recipe.index], d, depth)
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
	for i, kind := range p.world.Catalog().Kinds() {
		if !p.counted(kind, d.item) {
			continue
		}
		wanted, shared := d.count-drawn, 0
		if d.purpose == toKeepAny {
			// Pies that may never be baked must not stop the cooking of meals.
			wanted = min(wanted, p.assured(kind))
		}
		if d.purpose != toUse {
			shared = min(p.kept[i], wanted)
		}
		own := min(p.spare[i], wanted-shared)
		p.earmark(kind, own, d)
		drawn += shared + own
	}
	return drawn
}

// assured counts the items of a kind that exist, or are planned and in hand.
func (p *plan) assured(kind *world.Kind) int {
	count := p.stock[kind.Index] + p.worn[kind.Index]
	for _, recipe := range p.recipesFor(kind.Name) {
		count += min(p.underWay(recipe), p.batches[recipe.index]) * recipe.Makes.Count
	}
	return count
}

func (p *plan) earmark(kind *world.Kind, count int, d demand) {
	p.spare[kind.Index] -= count
	if d.purpose != toUse {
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
	p.batches[recipe.index] += batches
	p.queue = append(p.queue, run{recipe, d.priority, p.batches[recipe.index]})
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

// priorityOf returns the priority of the batch of a recipe that has some ahead of
// it, or zero if that many are enough.
func (p *plan) priorityOf(recipe *Recipe, ahead int) int {
	for _, r := range p.queue {
		if r.recipe == recipe && r.upTo > ahead {
			return r.priority
		}
	}
	return 0
}

// open yields the runs for a workshop's kind that have batches still to start.
func (p *plan) open(shop world.ID) iter.Seq[run] {
	return func(yield func(run) bool) {
		for _, r := range p.queue {
			if r.recipe.Workshop == p.world.Kind(shop) && r.upTo > p.underWay(r.recipe) && !yield(r) {
				return
			}
		}
	}
}

// next returns the most urgent run that a workshop could start, or the zero run.
func (p *plan) next(shop world.ID) run {
	for r := range p.open(shop) {
		if len(p.short(r.recipe, r.priority, shop)) == 0 && p.inReach(p.spot(shop)) {
			return r
		}
	}
	return run{}
}

// short lists the ingredients of a recipe that there is too little of, after what
// other workshops than shop have set aside, and what higher priorities will take.
func (p *plan) short(recipe *Recipe, priority int, shop world.ID) (lacks []world.Stack) {
	for _, takes := range recipe.Takes {
		if p.free(takes.Kind, shop)-p.heldBack(takes.Kind, priority, shop) < takes.Count {
			lacks = append(lacks, takes)
		}
	}
	return lacks
}

// heldBack counts the items of a kind that are for unstarted batches above a
// priority. A recipe that still lacks something holds back only enough for one:
// it can then collect its ingredients, but cannot hoard them.
func (p *plan) heldBack(kind *world.Kind, priority int, shop world.ID) (count int) {
	for _, rival := range p.rules.recipes {
		each, batches := countOf(kind, rival.Takes), 0
		if each == 0 {
			continue
		}
		for _, r := range p.queue {
			if r.recipe == rival && r.priority > priority {
				batches = r.upTo - p.underWay(rival)
			}
		}
		if batches <= 0 || !p.workable(rival) {
			continue
		}
		for _, takes := range rival.Takes {
			batches = min(batches, p.free(takes.Kind, shop)/takes.Count)
		}
		count += each * max(batches, 1)
	}
	return count
}

// free returns the stock of a kind that no workshop but shop has set aside.
func (p *plan) free(kind *world.Kind, shop world.ID) int {
	left := p.stock[kind.Index]
	for _, recipe := range p.rules.recipes {
		if count := p.underWay(recipe); count > 0 {
			left -= count * countOf(kind, recipe.Takes)
		}
	}
	if own := p.Making(shop); own != nil {
		left += countOf(kind, own.Takes)
	}
	return left
}
