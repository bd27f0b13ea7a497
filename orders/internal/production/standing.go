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
	Item     string // the name of a kind, or a tag
	Count    int
	Priority int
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
	if !order.Keep {
		return nil
	}
	return s.Rules.Foraged(order.Item)
}

// Check returns an error unless an order can be filled.
func (s *StandingOrders) Check(order Order) error {
	item := order.Item
	switch {
	case len(s.Rules.RecipesFor(item)) > 0 || s.Foraged(order) != nil:
		return nil
	case s.Rules.Foraged(item) != nil:
		return fmt.Errorf("no workshop makes %s, but a keep order has it harvested", item)
	case s.World.Catalog().CheckWord(world.Item, item) == nil:
		return fmt.Errorf("no workshop makes %s", item)
	}
	var products []string
	for _, recipe := range s.Rules.Recipes {
		products = append(products, recipe.Makes.Kind.Name)
		products = append(products, recipe.Makes.Kind.Tags...)
	}
	return text.Unknown("item", item, products)
}

// Give adds a craft order to one for the same item, or replaces a keep order. A
// count of zero ends either.
func (s *StandingOrders) Give(order Order) {
	i := s.index(order.Keep, order.Item)
	if i < 0 {
		i = len(s.orders)
		s.orders = append(s.orders, Order{Keep: order.Keep, Item: order.Item})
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

// StillToMake returns the count of the craft order for an item, or zero.
func (s *StandingOrders) StillToMake(item string) int {
	if i := s.index(false, item); i >= 0 {
		return s.orders[i].Count
	}
	return 0
}

func (s *StandingOrders) index(keep bool, item string) int {
	return slices.IndexFunc(s.orders, func(order Order) bool { return order.Keep == keep && order.Item == item })
}

// credit counts new goods toward the craft order that they were made for.
func (s *StandingOrders) credit(made world.Stack, at world.Point) {
	i := slices.IndexFunc(s.orders, func(order Order) bool { return !order.Keep && made.Kind.Is(order.Item) })
	if i < 0 {
		return
	}
	s.orders[i].Count -= made.Count
	if s.orders[i].Count <= 0 {
		s.orders = slices.Delete(s.orders, i, i+1)
		s.World.Logf(world.Plain, at, "The order for %s is filled.", made.Kind.Plural)
	}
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
	return record.Standing{Keep: order.Keep, Item: order.Item, Count: int32(order.Count), Priority: uint8(order.Priority)}
}

// Restore puts back a saved order, after the others.
func (s *StandingOrders) Restore(r record.Standing) error {
	if r.Count < 1 || r.Count > MaxCount || !rules.ValidPriority(r.Priority) {
		return rules.ErrRange
	}
	order := Order{Keep: r.Keep, Item: r.Item, Count: int(r.Count), Priority: int(r.Priority)}
	if err := s.Check(order); err != nil {
		return err
	}
	s.orders = append(s.orders, order)
	return nil
}
