package production

import (
	"cmp"

	"colony/ai"
	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/machines"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// Crafted is the event of a workshop, Who, that made the recipe Word.
const Crafted world.EventKind = "crafted"

// reviewTicks is how often a workshop asks what it should be making.
const reviewTicks = 10

// Scheduler takes each workshop through its batches, as the leaves of its tree ask.
type Scheduler struct {
	World     *world.World
	Buildings *buildings.Index
	Claims    *claims.Ledger
	Jobs      *jobs.Board
	Items     *items.Handler
	Workshops *Workshops
	Standing  *StandingOrders
	Planner   *Planner
	Calls     *machines.Calls

	// These are worked out when first needed, and last for one tick at most.
	plan  *Plan
	stock *Stock
}

// BeginTick forgets the last tick's plan and stock.
func (s *Scheduler) BeginTick() {
	s.plan = nil
	s.stock = nil
}

func (s *Scheduler) currentPlan() *Plan {
	if s.plan == nil {
		s.plan = s.Planner.Plan(s.currentStock)
	}
	return s.plan
}

func (s *Scheduler) currentStock() *Stock {
	if s.stock == nil {
		s.stock = s.Planner.CountStock()
	}
	return s.stock
}

// reviewDue reports whether workshops think again in this tick. They all do so
// together, and share one count of the stock.
func (s *Scheduler) reviewDue() bool { return s.World.Tick()%reviewTicks == reviewTicks/2 }

// ticksBeforeReview counts the ticks between this one and that of the next review.
func (s *Scheduler) ticksBeforeReview() int {
	return reviewTicks - 1 - (s.World.Tick()+reviewTicks-reviewTicks/2)%reviewTicks
}

// Clear drops a workshop's batch, and turns out whatever is in it.
func (s *Scheduler) Clear(id world.ID) {
	shop := s.Workshops.Get(id)
	if shop.Recipe != nil {
		s.plan = nil
	}
	s.Workshops.setBatches(shop, nil, 0)
	*shop = Workshop{}
	s.Claims.Evict(claims.OnDelivery(id))
	s.Claims.Evict(claims.OnEntity(id))
	for _, item := range items.Load(s.World, id, new(items.Buffer)) {
		s.World.Drop(item, s.Buildings.UseTile(id).Foot())
	}
}

// EndAction clears a workshop whose action has ended, unless that has finished a batch
// and left more to do.
func (s *Scheduler) EndAction(id world.ID) {
	if shop := s.Workshops.Get(id); shop.turnedOut {
		shop.turnedOut = false
		return
	}
	s.Clear(id)
}

// RegisterWords adds the leaves of a workshop's tree, and the one by which it, or a machine, is worked.
func (s *Scheduler) RegisterWords(library *ai.Library) {
	add := func(name string, sleepTicks int, tick func(world.ID, *Workshop) ai.Status) {
		library.Leaves.Add(name, func(*ai.Binder) ai.Leaf {
			return ai.LeafFunc(func(c *ai.Context) ai.Status {
				if recipe := s.Workshops.Making(c.Self); recipe == nil || recipe.Lock.Locked {
					return ai.Failure
				}
				c.Sleep(min(sleepTicks, s.ticksBeforeReview()))
				return tick(c.Self, s.Workshops.Get(c.Self))
			})
		})
	}
	library.Leaves.Add("await_order", func(args *ai.Binder) ai.Leaf {
		batches := min(args.Int("batches", 1, 1), maxBatches)
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			c.Sleep(s.ticksBeforeReview())
			return s.awaitOrder(c.Self, batches)
		})
	})
	const deliveryTicks = 3 // a worker wakes its workshop, but ingredients come in many ways
	add("await_ingredients", deliveryTicks, s.awaitIngredients)
	add("await_worker", reviewTicks, s.awaitWorker)
	add("turn_out", 0, s.finishBatch)
	library.Leaves.Add("operate", func(args *ai.Binder) ai.Leaf {
		workshop := args.In("workshop")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			id := c.Get(workshop).Entity()
			if s.Calls.Get(id) != nil {
				return s.Calls.Operate(c, id)
			}
			return s.operate(c, id)
		})
	})
}

// awaitOrder takes on up to some batches of the most urgent run. They are never added to:
// topping them up would have each batch's ingredients fetched singly again.
func (s *Scheduler) awaitOrder(id world.ID, batches int) ai.Status {
	shop := s.Workshops.Get(id)
	if shop == nil {
		return ai.Failure
	}
	if shop.Recipe != nil {
		return ai.Success // it goes on to the next that it has taken on
	}
	if !s.reviewDue() {
		return ai.Running
	}
	next := s.currentPlan().Next(id)
	if next.Recipe == nil {
		return ai.Running
	}
	s.Workshops.setBatches(shop, next.Recipe, min(batches, s.currentPlan().shareOf(next, id)))
	shop.Priority = next.Priority
	s.Jobs.MatchSoon = true
	return ai.Success
}

func (s *Scheduler) awaitIngredients(id world.ID, shop *Workshop) ai.Status {
	carryOn := s.review(id, shop)
	if !carryOn {
		return ai.Failure
	}
	if s.Workshops.lacksIngredients(id) {
		return ai.Running
	}
	shop.Stocked = true
	s.Jobs.MatchSoon = true
	return ai.Success
}

func (s *Scheduler) awaitWorker(id world.ID, shop *Workshop) ai.Status {
	if shop.Progress >= fixed.Int(shop.Recipe.Work) {
		return ai.Success
	}
	if s.Workshops.lacksIngredients(id) { // a starving colonist has eaten one
		return ai.Failure
	}
	carryOn := s.review(id, shop)
	if !carryOn {
		return ai.Failure
	}
	return ai.Running
}

// review updates the priority of a workshop's batch, and decides whether it goes on.
// Until a worker has taken it, it gives way to higher priorities.
func (s *Scheduler) review(id world.ID, shop *Workshop) (carryOn bool) {
	if !s.reviewDue() {
		return true
	}
	plan := s.currentPlan()
	s.reduceBatches(id, shop, plan.batchesToKeep(id))
	priority := plan.BatchPriority(shop.Recipe, 0)
	if last := s.Workshops.batchesInProgress(shop.Recipe) - 1; plan.BatchPriority(shop.Recipe, last) != priority {
		priority = plan.BatchPriority(shop.Recipe, s.workshopsAhead(id))
	}
	if priority == 0 || !plan.InReach(id) {
		return false
	}
	shop.Priority = priority
	if s.Claims.Unclaimed(id) == 0 {
		return true
	}
	if plan.Next(id).Priority > priority && !plan.HasIdleWorkshop(s.World.Kind(id)) {
		return false
	}
	// Of two equals that want the same few ingredients, the one that has them keeps them.
	for _, short := range plan.Shortages(shop.Recipe, priority, id) {
		if s.Workshops.Undelivered(id, short.Kind) > 0 || plan.reservedAbove(priority, short.Kind, id) > 0 {
			return false
		}
	}
	return true
}

// reduceBatches gives up a workshop's further batches beyond some number in all. It turns
// out their ingredients, and turns back whoever is bringing too many.
func (s *Scheduler) reduceBatches(id world.ID, shop *Workshop, batches int) {
	if batches >= shop.Batches {
		return
	}
	s.Workshops.setBatches(shop, shop.Recipe, batches)
	for _, item := range items.Load(s.World, id, new(items.Buffer)) {
		if surplus := s.Workshops.surplus(id, s.World.Kind(item)); surplus > 0 {
			s.Claims.Evict(claims.OnEntity(item))
			s.World.Drop(s.World.Split(item, surplus), s.Buildings.UseTile(id).Foot())
		}
	}
	for _, ingredient := range shop.Recipe.Takes {
		s.Claims.EvictIf(claims.OnDelivery(id), func(world.ID) bool { return s.Workshops.Room(id, ingredient.Kind) < 0 })
	}
	s.Jobs.MatchSoon = true
}

// workshopsAhead counts the workshops that are nearer than one to finishing its
// recipe. When too many are making it, the last ones stop.
func (s *Scheduler) workshopsAhead(id world.ID) (count int) {
	shop := s.Workshops.Get(id)
	for otherID, other := range s.Workshops.All() {
		if other.Recipe != shop.Recipe {
			continue
		}
		lead := cmp.Or(
			cmp.Compare(other.Progress, shop.Progress),
			cmp.Compare(len(s.World.Held(otherID)), len(s.World.Held(id))),
			cmp.Compare(id, otherID),
		)
		if lead > 0 {
			count++
		}
	}
	return count
}

func (s *Scheduler) finishBatch(id world.ID, shop *Workshop) ai.Status {
	if s.Workshops.lacksIngredients(id) {
		return ai.Failure
	}
	recipe := shop.Recipe
	at := s.Buildings.UseTile(id)
	for _, ingredient := range recipe.Takes {
		s.Items.Consume(id, ingredient, "crafted")
		s.adjustStock(ingredient.Kind, -ingredient.Count)
	}
	for _, product := range recipe.Makes {
		s.Items.Create(at, product, "crafted")
		s.adjustStock(product.Kind, product.Count)
	}
	s.Standing.credit(recipe, at)
	s.World.Emit(world.Event{Kind: Crafted, Who: id, At: at, Word: recipe.Name})
	if shop.Batches == 1 {
		s.Clear(id)
		return ai.Success
	}
	s.Workshops.setBatches(shop, recipe, shop.Batches-1)
	shop.Progress = 0
	shop.Stocked = false
	shop.turnedOut = true
	s.plan = nil
	return ai.Success
}

// adjustStock keeps this tick's count true, if there is one.
func (s *Scheduler) adjustStock(kind *world.Kind, by int) {
	if s.stock != nil {
		s.stock.goods[kind.Index] += by
	}
}

// operate is one tick of a worker's part in a batch.
func (s *Scheduler) operate(c *ai.Context, id world.ID) ai.Status {
	worker := c.Self
	shop := s.Workshops.Get(id)
	if shop == nil || !shop.Stocked || s.World.Place(worker).Distance(s.Buildings.UseTile(id)) > 1 {
		return ai.Failure
	}
	shop.Progress = jobs.Advance(c, shop.Progress, fixed.Int(shop.Recipe.Work), s.Jobs.Rate(worker, rules.Craft))
	if shop.Progress < fixed.Int(shop.Recipe.Work) {
		return ai.Running
	}
	shop.Stocked = false
	s.Jobs.Minds.Wake(id)
	s.World.Emit(world.Event{Kind: jobs.Done, Who: worker, At: s.Buildings.UseTile(id), Word: string(rules.Craft)})
	return ai.Success
}
