package orders

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// A workshop asks this often whether its work is still wanted.
const reviewTicks = 10

// workshop is what a building is making. Its own tree moves it along.
type workshop struct {
	recipe   *Recipe
	priority int
	stocked  bool // it has its ingredients, and wants a worker
	progress fixed.Num
}

type workshops struct{ *Orders }

func (o workshops) Attach(id world.ID, _ *world.Kind) { o.workshops.Add(id) }

func (o workshops) Detach(id world.ID) {
	o.evict(target{kind: deliveryTarget, entity: id}, everyone)
	o.setRecipe(o.workshops.Get(id), nil)
	o.workshops.Delete(id)
}

// IsWorkshop reports whether an entity makes things.
func (o *Orders) IsWorkshop(id world.ID) bool { return o.workshops.Get(id) != nil }

// Making returns the recipe that a workshop has in hand, or nil.
func (o *Orders) Making(id world.ID) *Recipe {
	if shop := o.workshops.Get(id); shop != nil {
		return shop.recipe
	}
	return nil
}

// undelivered returns how many more of a kind a workshop's recipe takes.
func (o *Orders) undelivered(id world.ID, kind *world.Kind) int {
	if recipe := o.Making(id); recipe != nil && o.world.Alive(id) {
		return max(0, countOf(kind, recipe.Takes)-o.inside(id, kind))
	}
	return 0
}

// awaited is undelivered, less what is on its way.
func (o *Orders) awaited(id world.ID, kind *world.Kind) int {
	missing := o.undelivered(id, kind)
	if missing == 0 {
		return 0
	}
	return missing - o.ledger.total(target{kind: deliveryTarget, entity: id}, kind)
}

// clearWorkshop drops a workshop's recipe, and turns out whatever is in it.
func (o *Orders) clearWorkshop(id world.ID, shop *workshop) {
	if shop.recipe != nil {
		o.forecast = nil
	}
	o.setRecipe(shop, nil)
	*shop = workshop{}
	o.evict(target{kind: deliveryTarget, entity: id}, everyone)
	o.evict(target{entity: id}, everyone)
	for _, item := range o.load(id, new(armful)[:0]) {
		o.world.Drop(item, o.spot(id).Foot())
	}
}

func (o *Orders) teachWorkshops() {
	leaf := func(name string, tick func(world.ID, *workshop) ai.Status) {
		o.minds.Leaves.Add(name, func(*ai.Binder) ai.Leaf {
			return ai.LeafFunc(func(c *ai.Context) ai.Status {
				if shop := o.workshops.Get(c.Self); shop != nil && (shop.recipe != nil || name == "await_order") {
					return tick(c.Self, shop)
				}
				return ai.Failure
			})
		})
	}
	leaf("await_order", o.awaitOrder)
	leaf("await_ingredients", o.awaitIngredients)
	leaf("await_worker", o.awaitWorker)
	leaf("turn_out", o.turnOut)
	o.minds.Leaves.Add("operate", func(b *ai.Binder) ai.Leaf {
		at := b.In("workshop")
		return ai.LeafFunc(func(c *ai.Context) ai.Status { return o.operate(c.Self, c.Get(at).Entity()) })
	})
}

func (o *Orders) awaitOrder(id world.ID, shop *workshop) ai.Status {
	if !o.reviewDue(id) || shop.recipe != nil {
		return ai.Running
	}
	next := o.currentPlan().next(id)
	if next.recipe == nil {
		return ai.Running
	}
	o.setRecipe(shop, next.recipe)
	shop.priority, o.rematch = next.priority, true
	return ai.Success
}

// stillWanted reports whether a workshop should go on with its recipe. Until a
// worker has taken it on, it gives way to higher priorities.
func (o *Orders) stillWanted(id world.ID, shop *workshop) bool {
	if !o.reviewDue(id) {
		return true
	}
	p := o.currentPlan()
	priority := p.priorityOf(shop.recipe, 0)
	if p.priorityOf(shop.recipe, o.underWay(shop.recipe)-1) != priority {
		priority = p.priorityOf(shop.recipe, o.fartherAlong(id))
	}
	if priority == 0 || !p.inReach(o.spot(id)) {
		return false
	}
	shop.priority = priority
	if o.unclaimed(id) == 0 {
		return true
	}
	if p.next(id).priority > priority && !p.anyIdle(o.world.Kind(id)) {
		return false
	}
	// Of two equals that want the same few ingredients, the one that has them keeps them.
	return !slices.ContainsFunc(p.short(shop.recipe, priority, id), func(lacks world.Stack) bool {
		return o.undelivered(id, lacks.Kind) > 0 || p.heldBack(lacks.Kind, priority, id) > 0
	})
}

func (p *plan) anyIdle(kind *world.Kind) bool {
	for id, shop := range p.workshops.All() {
		if shop.recipe == nil && p.world.Kind(id) == kind && p.inReach(p.spot(id)) {
			return true
		}
	}
	return false
}

// fartherAlong counts the workshops that are nearer than one to finishing its
// recipe. When too many have it in hand, the last ones stop.
func (o *Orders) fartherAlong(id world.ID) (count int) {
	shop := o.workshops.Get(id)
	for otherID, other := range o.workshops.All() {
		if other.recipe == shop.recipe &&
			cmp.Or(cmp.Compare(other.progress, shop.progress), len(o.world.Held(otherID))-len(o.world.Held(id)), cmp.Compare(id, otherID)) > 0 {
			count++
		}
	}
	return count
}

// missing lists what a workshop's recipe takes and it has not been brought.
func (o *Orders) missing(id world.ID) (stacks []world.Stack) {
	for _, takes := range o.Making(id).Takes {
		if count := o.undelivered(id, takes.Kind); count > 0 {
			stacks = append(stacks, world.Stack{Kind: takes.Kind, Count: count})
		}
	}
	return stacks
}

func (o *Orders) awaitIngredients(id world.ID, shop *workshop) ai.Status {
	switch {
	case !o.stillWanted(id, shop):
		return ai.Failure
	case o.lacksIngredients(id):
		return ai.Running
	}
	shop.stocked, o.rematch = true, true
	return ai.Success
}

func (o *Orders) awaitWorker(id world.ID, shop *workshop) ai.Status {
	switch {
	case shop.progress >= fixed.Int(shop.recipe.work):
		return ai.Success
	case o.lacksIngredients(id) || !o.stillWanted(id, shop): // the starving take what they find
		return ai.Failure
	}
	return ai.Running
}

func (o *Orders) turnOut(id world.ID, shop *workshop) ai.Status {
	recipe := shop.recipe
	if o.lacksIngredients(id) {
		return ai.Failure
	}
	for _, takes := range recipe.Takes {
		o.useUp(id, takes, "crafted")
		o.stocktake.adjust(takes.Kind, -takes.Count)
	}
	o.stocktake.adjust(recipe.Makes.Kind, recipe.Makes.Count)
	o.settleOn(o.spot(id), recipe.Makes, "crafted")
	o.credit(recipe.Makes, o.spot(id))
	o.world.Emit(world.Event{Kind: Crafted, Who: id, At: o.spot(id), Word: recipe.Name})
	o.clearWorkshop(id, shop)
	return ai.Success
}

// operate is one tick of a worker's part in a recipe.
func (o *Orders) operate(worker, id world.ID) ai.Status {
	shop := o.workshops.Get(id)
	if shop == nil || !shop.stocked || o.world.Place(worker).Distance(o.spot(id)) > 1 {
		return ai.Failure
	}
	shop.progress += o.rate(worker, Craft)
	if shop.progress < fixed.Int(shop.recipe.work) {
		return ai.Running
	}
	shop.stocked = false
	o.world.Emit(world.Event{Kind: WorkDone, Who: worker, At: o.spot(id), Word: string(Craft)})
	return ai.Success
}

// underWay counts the workshops that have a recipe in hand.
func (o *Orders) underWay(recipe *Recipe) int { return o.inHand[recipe.index] }

func (o *Orders) setRecipe(shop *workshop, recipe *Recipe) {
	if shop.recipe != nil {
		o.inHand[shop.recipe.index]--
	}
	shop.recipe = recipe
	if recipe != nil {
		o.inHand[recipe.index]++
	}
}

// reviewDue reports whether a workshop thinks again in this tick. Those of a crowd
// do so together, and share one count of the stock.
func (o *Orders) reviewDue(id world.ID) bool {
	if o.Crowded() {
		return o.world.Tick()%reviewTicks == reviewTicks/2
	}
	return o.world.Due(id, reviewTicks)
}

func (o *Orders) lacksIngredients(id world.ID) bool {
	return slices.ContainsFunc(o.Making(id).Takes, func(takes world.Stack) bool { return o.undelivered(id, takes.Kind) > 0 })
}
