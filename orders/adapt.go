package orders

import (
	"slices"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/orders/internal/production"
	"colony/world"
)

// Adapt rewrites saved work to suit changed rules. Once the result and the minds are
// restored, call [Orders.Reconcile].
func (o *Orders) Adapt(saved *record.Orders, change *adapt.Change, catalog *world.Catalog, rules Rules) {
	a := adapter{orders: o, change: change, catalog: catalog, recipes: rules.Recipes, alteredMarks: map[record.Point]bool{}}
	adapt.Filter(&saved.Colonists, func(c *record.Colonist) bool { return o.colonists.Contains(world.ID(c.ID)) })
	adapt.Filter(&saved.Marks, a.mark)
	adapt.Filter(&saved.Stockpiles, a.stockpile)
	adapt.Filter(&saved.Standing, a.standingOrder)
	adapt.Unique(&saved.Standing, func(s record.Standing) production.Order {
		return production.Order{Keep: s.Keep, Item: s.Item, Recipe: s.Recipe}.Key()
	})
	adapt.Filter(&saved.Locks, func(l *record.Lock) bool { return o.rules.AdaptLock(l, change) })
	adapt.Filter(&saved.Costs, func(c *record.ScaledCost) bool { return o.rules.AdaptCost(c, change) })
	adapt.Filter(&saved.Workshops, a.workshop)
	adapt.Filter(&saved.WorkerCalls, o.calls.Adapt)
	adapt.Filter(&saved.Claims, a.claim)
	adapt.Filter(&saved.Carriers, func(c *record.Carrier) bool { return o.world.Alive(world.ID(c.ID)) })
	saved.Stalls = nil // they are soon found again
}

// adapter has a method for each list of the record, which rewrites one entry and reports whether it stays.
type adapter struct {
	orders       *Orders
	change       *adapt.Change
	catalog      *world.Catalog
	recipes      []RecipeSpec
	alteredMarks map[record.Point]bool
}

func (a adapter) mark(m *record.Mark) bool {
	m.Clear = a.change.Current(adapt.Orders, m.Clear)
	if m.Clear != "" && !a.orders.Clears(Labour(m.Clear)) {
		a.change.Lose("marks to", m.Clear)
		m.Clear = ""
		m.ForceClear = false
		m.FollowsVein = false
		m.WaitReason = ""
		a.alteredMarks[m.At] = true
	}
	if m.Build != "" {
		name, buildable := a.plan(m.Build)
		m.Build = name
		if !buildable {
			a.change.Lose("plans for", name)
			m.Build = ""
			m.ForceBuild = false
			a.alteredMarks[m.At] = true
		}
	}
	if a.alteredMarks[m.At] {
		m.Progress = 0
	}
	return m.Clear != "" || m.Build != ""
}

// plan returns the current name of a planned tile or building, and whether it can
// still be built in the room that was found for it.
func (a adapter) plan(savedName string) (name string, buildable bool) {
	name = a.change.CurrentBlueprint(savedName)
	if _, err := a.orders.Blueprint(name); err != nil {
		return name, false
	}
	if _, notBuilding := a.catalog.Kind(name, world.Building); notBuilding != nil {
		return name, true
	}
	kind := a.change.Kind(savedName)
	return name, kind != nil && !kind.Grown()
}

// itemWord brings the name of an item up to date, and leaves a tag as it is.
func (a adapter) itemWord(word string) string {
	if a.catalog.CheckWord(world.Item, word) == nil {
		return word
	}
	return a.change.Current(adapt.Kinds, word)
}

func (a adapter) stockpile(s *record.Stockpile) bool {
	if len(s.Filter) == 0 {
		return true
	}
	adapt.Filter(&s.Filter, func(word *string) bool {
		*word = a.itemWord(*word)
		return a.catalog.CheckWord(world.Item, *word) == nil
	})
	if len(s.Filter) == 0 { // it would take everything
		a.change.Lose("stockpiles", "that took only such things")
		return false
	}
	return true
}

func (a adapter) standingOrder(s *record.Standing) bool {
	s.Item = a.itemWord(s.Item)
	if a.catalog.CheckWord(world.Item, s.Item) != nil {
		s.Item = a.change.Current(adapt.Recipes, s.Item)
	}
	s.Recipe = a.change.Current(adapt.Recipes, s.Recipe)
	if a.orders.CheckOrder(Standing{Keep: s.Keep, Item: s.Item, Recipe: s.Recipe}) != nil {
		a.change.Lose("order for", s.Item)
		return false
	}
	return true
}

func (a adapter) workshop(w *record.Workshop) bool {
	if a.change.Has(w.ID, WorkshopComponent) {
		w.Recipe = a.change.Current(adapt.Recipes, w.Recipe)
		i := slices.IndexFunc(a.recipes, func(recipe RecipeSpec) bool { return recipe.Name == w.Recipe })
		if i < 0 {
			a.change.Lose("recipe", w.Recipe)
		} else if a.recipes[i].Workshop == a.change.KindOf(w.ID).After.Name {
			return true
		}
	}
	a.change.Interrupt(w.ID)
	return false
}

func (a adapter) claim(c *record.Claim) bool {
	itemGone := c.Item != "" && a.change.Kind(c.Item) == nil
	targetGone := a.alteredMarks[c.At]
	if c.Entity != 0 {
		targetGone = a.change.Gone(c.Entity) || slices.Contains(a.change.Interrupted(), c.Entity)
	}
	if a.change.Gone(c.Owner) || itemGone || targetGone {
		a.change.Interrupt(c.Owner)
		return false
	}
	c.Item = a.change.Current(adapt.Kinds, c.Item)
	return true
}
