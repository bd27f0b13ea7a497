package view

import (
	"colony/internal/sim/system"
	"colony/orders"
	"colony/world"
)

// Cost is an amount that something takes, beside the amount in stock.
type Cost struct {
	Kind       *world.Kind
	Need, Have int
}

func costOf(stacks []world.Stack, inquiry *orders.Inquiry) (costs []Cost) {
	for _, stack := range stacks {
		costs = append(costs, Cost{Kind: stack.Kind, Need: stack.Count, Have: inquiry.InStock(stack.Kind)})
	}
	return costs
}

// Buildable is something that "build NAME AREA" makes.
type Buildable struct {
	Name string
	Look world.Look
	Size world.Point // its bottom left goes on the tile that is named
	Cost []Cost
}

// Buildables lists all that can be built.
func (r Reader) Buildables() (list []Buildable) {
	inquiry := newInquiry(r.systems)
	for _, b := range r.systems.Orders.Blueprints() {
		list = append(list, Buildable{Name: b.Name, Look: *b.Look, Size: b.Size, Cost: costOf(b.Cost, inquiry)})
	}
	return list
}

// Craftable is something that "craft NAME N" and "keep NAME N" make.
type Craftable struct {
	Kind     *world.Kind
	Makes    int
	Workshop *world.Kind
	Built    bool // the colony has such a workshop
	Cost     []Cost
}

// Craftables lists all that workshops can make.
func (r Reader) Craftables() (list []Craftable) {
	inquiry := newInquiry(r.systems)
	for _, recipe := range r.systems.Orders.Recipes() {
		list = append(list, Craftable{
			Kind:     recipe.Makes.Kind,
			Makes:    recipe.Makes.Count,
			Workshop: recipe.Workshop,
			Built:    r.systems.Orders.Built(recipe.Workshop),
			Cost:     costOf(recipe.Takes, inquiry),
		})
	}
	return list
}

// Harvestables lists the goods that no workshop makes, and that a keep order gets by harvesting.
func (r Reader) Harvestables() (kinds []*world.Kind) {
	accepts := func(order orders.Standing) bool { return r.systems.Orders.CheckOrder(order) == nil }
	for _, kind := range r.Catalog().Kinds() {
		craft := orders.Standing{Item: kind.Name}
		keep := orders.Standing{Item: kind.Name, Keep: true}
		if kind.Class == world.Item && !accepts(craft) && accepts(keep) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// StandingOrder is a craft or keep order. Giving it again with 0 ends it.
type StandingOrder struct {
	Verb     string `json:"kind"` // craft or keep
	Item     string `json:"item"`
	Count    int    `json:"count"`
	Have     int    `json:"have"`
	Priority int    `json:"priority"`
	Why      string `json:"why"`
}

// StandingOrders lists the craft and keep orders, oldest first.
func (r Reader) StandingOrders() []StandingOrder {
	return standingOrders(r.systems, newInquiry(r.systems))
}

func standingOrders(s *system.Set, inquiry *orders.Inquiry) (list []StandingOrder) {
	for _, order := range s.Orders.Standing() {
		verb := "craft"
		if order.Keep {
			verb = "keep"
		}
		why, _ := inquiry.WhyStanding(order)
		list = append(list, StandingOrder{
			Verb:     verb,
			Item:     order.Item,
			Count:    order.Count,
			Have:     inquiry.Have(order.Item),
			Priority: order.Priority,
			Why:      why,
		})
	}
	return list
}
