// Package production decides what workshops make.
//
// [StandingOrders] and planned buildings are the demand. A [Plan] sets that against
// the [Stock], all the way down the chain of recipes. It is worked out afresh, so no
// order can be lost or counted twice. Each of the [Workshops] then asks the plan what
// to do next, from the leaves of its own tree, which the [Scheduler] provides.
//
// Materials are kept for higher priorities, unless those are among the [Stalls]. Workshops
// learn that from the plan, and builders from an [Allowance].
package production

import (
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
)

// MaxCount is the largest count that a standing order can have.
const MaxCount = 100_000

// Order is a standing order for goods: to make a number more, or to keep a number.
type Order struct {
	Keep     bool   // Count is a stock to keep up, and not a number still to make
	Item     string // the name of a kind, or a tag, or of a recipe that makes nothing
	Count    int
	Priority int
	Recipe   string // the only one that may be used, or ""
}

// Key returns what tells an order from the others. An item has one stock to keep up, but
// may have a craft order for each recipe.
func (o Order) Key() Order {
	if o.Keep {
		return Order{Keep: true, Item: o.Item}
	}
	return Order{Item: o.Item, Recipe: o.Recipe}
}

// StandingOrders is the player's orders for goods.
type StandingOrders struct {
	World *world.World
	Rules *rules.Set

	// BeforeChange, if set, is given each order as it was and as it will be.
	BeforeChange func(was, next Order)

	orders []Order // the oldest first
}

// All lists the orders, the oldest first. The list must not be changed.
func (s *StandingOrders) All() []Order { return s.orders }

// Foraged returns the kind that an order is to keep, if that comes only from plants.
// Otherwise it returns nil.
func (s *StandingOrders) Foraged(order Order) *world.Kind {
	if !order.Keep || order.Recipe != "" {
		return nil
	}
	return s.Rules.Foraged(order.Item)
}

// Check returns an error unless an order can be filled.
func (s *StandingOrders) Check(order Order) error {
	item := order.Item
	recipes := s.Rules.RecipesFor(item, order.Recipe)
	switch {
	case order.Keep && len(recipes) > 0 && len(recipes[0].Makes) == 0:
		return fmt.Errorf("%s makes nothing to keep; order it with craft", recipes[0].Label)
	case len(recipes) > 0 || s.Foraged(order) != nil:
		return nil
	case len(s.Rules.RecipesFor(item, "")) > 0:
		return s.wrongRecipe(order)
	case s.Rules.Foraged(item) != nil:
		return fmt.Errorf("no workshop makes %s, but a keep order has it harvested", item)
	case s.World.Catalog().CheckWord(world.Item, item) == nil:
		return fmt.Errorf("no workshop makes %s", item)
	}
	var products []string
	for _, recipe := range s.Rules.Recipes {
		if len(recipe.Makes) == 0 {
			products = append(products, recipe.Name)
		}
		for _, made := range recipe.Makes {
			products = append(products, made.Kind.Name)
			products = append(products, made.Kind.Tags...)
		}
	}
	return text.Unknown("item", item, products)
}

func (s *StandingOrders) wrongRecipe(order Order) error {
	if _, err := s.Rules.Recipe(order.Recipe); err != nil {
		return err
	}
	var names []string
	for _, recipe := range s.Rules.RecipesFor(order.Item, "") {
		names = append(names, recipe.Name)
	}
	return fmt.Errorf("%s is not made by %s, but by %s", order.Item, order.Recipe, text.Join(names, "or"))
}

// CheckNew is Check for an order that is being given, which must not be locked. One
// that is locked can still be ended.
func (s *StandingOrders) CheckNew(order Order) error {
	if err := s.Check(order); err != nil {
		return err
	}
	if order.Count == 0 || s.Foraged(order) != nil || len(s.Rules.UnlockedFor(order.Item, order.Recipe)) > 0 {
		return nil
	}
	return s.Rules.RecipesFor(order.Item, order.Recipe)[0].Lock.Check()
}

// Give adds a craft order to one for the same item and recipe, or replaces a keep order.
// A count of zero ends either. If it names no recipe and finds no such order, it ends all
// the craft orders for the item.
func (s *StandingOrders) Give(order Order) {
	if order.Count > 0 || order.Recipe != "" || s.index(order) >= 0 {
		s.change(order)
		return
	}
	for _, other := range slices.Clone(s.orders) {
		if other.Keep == order.Keep && other.Item == order.Item {
			s.End(other)
		}
	}
}

// End ends the order with the same key, if there is one.
func (s *StandingOrders) End(order Order) { s.change(order.Key()) }

func (s *StandingOrders) change(order Order) {
	i := s.index(order)
	if i < 0 {
		i = len(s.orders)
		s.orders = append(s.orders, order.Key())
	}
	was := s.orders[i]
	if !order.Keep && order.Count > 0 {
		order.Count = min(order.Count+was.Count, MaxCount)
	}
	if s.BeforeChange != nil && was != order && was.Count+order.Count > 0 {
		s.BeforeChange(was, order)
	}
	s.orders[i] = order
	if order.Count == 0 {
		s.orders = slices.Delete(s.orders, i, i+1)
	}
}

// StillToMake returns the count of the craft order for an item and a recipe, or zero.
func (s *StandingOrders) StillToMake(item, by string) int {
	if i := s.index(Order{Item: item, Recipe: by}); i >= 0 {
		return s.orders[i].Count
	}
	return 0
}

func (s *StandingOrders) index(like Order) int {
	return slices.IndexFunc(s.orders, func(order Order) bool { return order.Key() == like.Key() })
}

// credit counts what a batch has made toward the craft orders that it was made for.
func (s *StandingOrders) credit(recipe *rules.Recipe, at world.Point) {
	if len(recipe.Makes) == 0 {
		s.deduct(recipe, func(item string) bool { return item == recipe.Name }, 1)
	}
	for _, made := range recipe.Makes {
		filled := s.deduct(recipe, made.Kind.Is, made.Count)
		if filled {
			s.World.Logf(world.Plain, at, "The order for %s is filled.", made.Kind.Plural)
		}
	}
}

// deduct takes a count off the oldest craft order that wants it, and reports whether that is
// then filled. One that names the recipe goes first.
func (s *StandingOrders) deduct(recipe *rules.Recipe, is func(item string) bool, count int) (filled bool) {
	for _, by := range []string{recipe.Name, ""} {
		i := slices.IndexFunc(s.orders, func(order Order) bool { return !order.Keep && order.Recipe == by && is(order.Item) })
		if i < 0 {
			continue
		}
		s.orders[i].Count -= count
		if s.orders[i].Count > 0 {
			return false
		}
		s.orders = slices.Delete(s.orders, i, i+1)
		return true
	}
	return false
}

// Snapshot returns every order as it is saved.
func (s *StandingOrders) Snapshot() (saved []record.Standing) {
	for _, order := range s.orders {
		saved = append(saved, OrderRecord(order))
	}
	return saved
}

// OrderRecord returns an order as it is saved.
func OrderRecord(order Order) record.Standing {
	return record.Standing{Keep: order.Keep, Item: order.Item, Count: int32(order.Count), Priority: uint8(order.Priority), Recipe: order.Recipe}
}

// Restore puts back a saved order, after the others.
func (s *StandingOrders) Restore(r record.Standing) error {
	if r.Count < 1 || r.Count > MaxCount || !rules.ValidPriority(r.Priority) {
		return rules.ErrRange
	}
	order := Order{Keep: r.Keep, Item: r.Item, Count: int(r.Count), Priority: int(r.Priority), Recipe: r.Recipe}
	if err := s.Check(order); err != nil {
		return err
	}
	s.orders = append(s.orders, order)
	return nil
}
