package orders

import (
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
	o.workshops.Delete(id)
}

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
		for _, takes := range recipe.Takes {
			if takes.Kind == kind {
				return max(0, takes.Count-o.inside(id, kind))
			}
		}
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
	*shop = workshop{}
	o.evict(target{kind: deliveryTarget, entity: id}, everyone)
	for _, item := range o.load(id) {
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
	if !o.world.Due(id, reviewTicks) || shop.recipe != nil {
		return ai.Running
	}
	p := o.currentPlan()
	for _, recipe := range o.rules.recipes {
		run := p.runs[recipe.index]
		if recipe.Workshop == o.world.Kind(id) && run.priority > shop.priority && run.batches > o.underWay(recipe) &&
			p.short(recipe, 0) == nil && p.inReach(o.spot(id)) {
			shop.recipe, shop.priority = recipe, run.priority
		}
	}
	if shop.recipe == nil {
		return ai.Running
	}
	o.rematch = true
	return ai.Success
}

// stillWanted reports whether a workshop should go on with its recipe.
func (o *Orders) stillWanted(id world.ID, shop *workshop) bool {
	if !o.world.Due(id, reviewTicks) {
		return true
	}
	p := o.currentPlan()
	run := p.runs[shop.recipe.index]
	shop.priority = max(run.priority, LowestPriority)
	return run.batches >= o.underWay(shop.recipe) && p.short(shop.recipe, id) == nil && p.inReach(o.spot(id))
}

func (o *Orders) awaitIngredients(id world.ID, shop *workshop) ai.Status {
	if !o.stillWanted(id, shop) {
		return ai.Failure
	}
	for _, takes := range shop.recipe.Takes {
		if o.undelivered(id, takes.Kind) > 0 {
			return ai.Running
		}
	}
	shop.stocked, o.rematch = true, true
	return ai.Success
}

func (o *Orders) awaitWorker(id world.ID, shop *workshop) ai.Status {
	switch {
	case shop.progress >= fixed.Int(shop.recipe.work):
		return ai.Success
	case shop.progress == 0 && !o.stillWanted(id, shop):
		return ai.Failure
	}
	return ai.Running
}

func (o *Orders) turnOut(id world.ID, shop *workshop) ai.Status {
	recipe := shop.recipe
	for _, takes := range recipe.Takes {
		if o.undelivered(id, takes.Kind) > 0 {
			return ai.Failure
		}
	}
	for _, takes := range recipe.Takes {
		o.useUp(id, takes, "crafted")
	}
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
	if shop.progress += o.rate(worker, Craft); shop.progress < fixed.Int(shop.recipe.work) {
		return ai.Running
	}
	shop.stocked = false
	o.world.Emit(world.Event{Kind: WorkDone, Who: worker, At: o.spot(id), Word: string(Craft)})
	return ai.Success
}

// underWay counts the workshops that have a recipe in hand.
func (o *Orders) underWay(recipe *Recipe) (count int) {
	for _, shop := range o.workshops.All() {
		if shop.recipe == recipe {
			count++
		}
	}
	return count
}
