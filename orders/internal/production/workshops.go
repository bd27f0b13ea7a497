package production

import (
	"iter"

	"colony/internal/record"
	"colony/orders/internal/claims"
	"colony/orders/internal/items"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// maxBatches is the most that a workshop can be supplied for at once.
const maxBatches = 100

// Workshop is the batch that a building is making. Only this package changes it.
type Workshop struct {
	Recipe   *rules.Recipe // nil while it is idle
	Batches  int           // that it is being supplied for, with this one
	Priority int
	Stocked  bool // it has its ingredients, and wants a worker
	Progress fixed.Num

	turnedOut bool // its running action has finished a batch, and there are more
}

// Workshops is the world's component for buildings that make things.
type Workshops struct {
	world      *world.World
	rules      *rules.Set
	claims     *claims.Ledger
	byID       world.Table[Workshop]
	inProgress []int // by recipe: how many batches workshops have taken on
	busy       []int // by recipe: how many workshops have
}

// NewWorkshops returns a table with no workshops.
func NewWorkshops(w *world.World, r *rules.Set, ledger *claims.Ledger) *Workshops {
	return &Workshops{world: w, rules: r, claims: ledger, inProgress: make([]int, len(r.Recipes)), busy: make([]int, len(r.Recipes))}
}

// Attach adds an idle workshop.
func (ws *Workshops) Attach(id world.ID, _ *world.Kind) { ws.byID.Add(id) }

// Detach removes a workshop, and turns back those who were bringing it anything.
func (ws *Workshops) Detach(id world.ID) {
	ws.claims.Evict(claims.OnDelivery(id))
	ws.setBatches(ws.Get(id), nil, 0)
	ws.byID.Delete(id)
}

// Get returns an entity's workshop, or nil.
func (ws *Workshops) Get(id world.ID) *Workshop { return ws.byID.Get(id) }

// Contains reports whether an entity is a workshop.
func (ws *Workshops) Contains(id world.ID) bool { return ws.Get(id) != nil }

// All yields every workshop.
func (ws *Workshops) All() iter.Seq2[world.ID, *Workshop] { return ws.byID.All() }

// Making returns the recipe that an entity is making, or nil.
func (ws *Workshops) Making(id world.ID) *rules.Recipe {
	if shop := ws.Get(id); shop != nil {
		return shop.Recipe
	}
	return nil
}

// Undelivered returns how many more of a kind a workshop's recipe needs.
func (ws *Workshops) Undelivered(id world.ID, kind *world.Kind) int {
	recipe := ws.Making(id)
	if recipe == nil || !ws.world.Alive(id) {
		return 0
	}
	return max(0, rules.CountOf(kind, recipe.Needs)-items.CountInLoad(ws.world, id, kind))
}

// Unpromised is Undelivered, less what is on its way.
func (ws *Workshops) Unpromised(id world.ID, kind *world.Kind) int {
	undelivered := ws.Undelivered(id, kind)
	if undelivered == 0 {
		return 0
	}
	return undelivered - ws.claims.Total(claims.OnDelivery(id), kind)
}

// Room returns how many more of a kind can be promised to a workshop, for all its batches.
// It is negative if it has been promised too many.
func (ws *Workshops) Room(id world.ID, kind *world.Kind) int {
	return max(0, -ws.surplus(id, kind)) - ws.claims.Total(claims.OnDelivery(id), kind)
}

// surplus returns how many of a kind a workshop holds, less what its batches take.
func (ws *Workshops) surplus(id world.ID, kind *world.Kind) int {
	shop := ws.Get(id)
	if shop == nil || !ws.world.Alive(id) {
		return 0
	}
	return items.CountInLoad(ws.world, id, kind) - shop.takes(kind)
}

// takes returns how many of a kind all a workshop's batches take, with its tools.
func (shop *Workshop) takes(kind *world.Kind) int {
	if shop.Recipe == nil {
		return 0
	}
	return shop.Batches*rules.CountOf(kind, shop.Recipe.Takes) + rules.CountOf(kind, shop.Recipe.Tools)
}

// Holding counts the items of a kind that are in workshops.
func (ws *Workshops) Holding(kind *world.Kind) (count int) {
	for id := range ws.All() {
		count += items.CountInLoad(ws.world, id, kind)
	}
	return count
}

// AboutToAddTo reports whether a workshop has what it needs to add to a stack that lies
// at it. Such a stack is better hauled later.
func (ws *Workshops) AboutToAddTo(id, item world.ID) bool {
	recipe, kind := ws.Making(id), ws.world.Kind(item)
	if recipe == nil {
		return false
	}
	made := rules.CountOf(kind, recipe.Makes)
	return made > 0 && ws.world.Count(item)+made <= kind.Stack && !ws.lacksIngredients(id)
}

// Missing yields the ingredients and tools that a busy workshop has yet to be brought.
func (ws *Workshops) Missing(id world.ID) iter.Seq[world.Stack] {
	return func(yield func(world.Stack) bool) {
		for _, ingredient := range ws.Making(id).Needs {
			ingredient.Count = ws.Undelivered(id, ingredient.Kind)
			if ingredient.Count > 0 && !yield(ingredient) {
				return
			}
		}
	}
}

func (ws *Workshops) lacksIngredients(id world.ID) bool {
	for range ws.Missing(id) {
		return true
	}
	return false
}

// batchesInProgress counts the batches of a recipe that workshops have taken on.
func (ws *Workshops) batchesInProgress(recipe *rules.Recipe) int { return ws.inProgress[recipe.Index] }

func (ws *Workshops) setBatches(shop *Workshop, recipe *rules.Recipe, batches int) {
	if shop.Recipe != nil {
		ws.inProgress[shop.Recipe.Index] -= shop.Batches
		ws.busy[shop.Recipe.Index]--
	}
	shop.Recipe, shop.Batches = recipe, batches
	if recipe != nil {
		ws.inProgress[recipe.Index] += batches
		ws.busy[recipe.Index]++
	}
}

// Snapshot returns every busy workshop as it is saved.
func (ws *Workshops) Snapshot() (saved []record.Workshop) {
	for id, shop := range ws.All() {
		if shop.Recipe == nil {
			continue
		}
		saved = append(saved, record.Workshop{
			ID:            uint64(id),
			Recipe:        shop.Recipe.Name,
			Priority:      uint8(shop.Priority),
			Stocked:       shop.Stocked,
			Progress:      int32(shop.Progress),
			MoreBatches:   int32(shop.Batches - 1),
			FinishedBatch: shop.turnedOut,
		})
	}
	return saved
}

// Restore puts back a saved workshop's batch.
func (ws *Workshops) Restore(r record.Workshop) error {
	shop := ws.Get(world.ID(r.ID))
	if shop == nil || !rules.ValidPriority(r.Priority) || r.MoreBatches < 0 || r.MoreBatches >= maxBatches {
		return rules.ErrRange
	}
	recipe, err := ws.rules.Recipe(r.Recipe)
	ws.setBatches(shop, recipe, 1+int(r.MoreBatches))
	shop.Priority = int(r.Priority)
	shop.Stocked = r.Stocked
	shop.turnedOut = r.FinishedBatch
	shop.Progress = fixed.Num(r.Progress)
	return err
}
