package view

import (
	"slices"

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
	Lock orders.Lock
}

// isSecret reports whether a thing is left out of menus: it is locked, with no word of what unlocks it.
func isSecret(lock orders.Lock) bool { return lock.Locked && lock.Hint == "" }

// Buildables lists all that can be built, and what is locked and has a hint.
func (r Reader) Buildables() (list []Buildable) {
	inquiry := newInquiry(r.systems)
	for _, b := range r.systems.Orders.Blueprints() {
		if !isSecret(b.Lock()) {
			list = append(list, Buildable{Name: b.Name, Look: *b.Look, Size: b.Size, Cost: costOf(b.Cost, inquiry), Lock: b.Lock()})
		}
	}
	return list
}

// Craftable is something that "craft NAME N" and "keep NAME N" make, and one way to make it.
type Craftable struct {
	Item           string      // the NAME
	Kind           *world.Kind // nil if the recipe makes nothing
	Makes          int
	Recipe         *orders.Recipe
	HasAlternative bool // another recipe makes it too, or may once it is unlocked
	Lock           orders.Lock
	Tools          []Cost
	Workshop       *world.Kind
	Built          bool // the colony has such a workshop
	Cost           []Cost
}

// Craftables lists each product of each recipe, unless that is locked and has no hint, or is another start's.
func (r Reader) Craftables() (list []Craftable) {
	inquiry := newInquiry(r.systems)
	recipes := r.systems.Orders.Recipes()
	foreign := r.foreignKinds()
	for _, recipe := range recipes {
		lock, _ := r.systems.Orders.Lock("recipe", recipe.Name) // every recipe has one
		if isSecret(lock) || slices.Contains(foreign, recipe.Workshop) {
			continue
		}
		c := Craftable{
			Item:     recipe.Name,
			Recipe:   recipe,
			Lock:     lock,
			Workshop: recipe.Workshop,
			Built:    r.systems.Orders.Built(recipe.Workshop),
			Cost:     costOf(recipe.Takes, inquiry),
			Tools:    costOf(recipe.Tools, inquiry),
		}
		if len(recipe.Products) == 0 {
			list = append(list, c)
		}
		for _, made := range recipe.Products {
			c.Item, c.Kind, c.Makes = made.Kind.Name, made.Kind, made.Count
			c.HasAlternative = slices.ContainsFunc(recipes, func(other *orders.Recipe) bool {
				return other != recipe && slices.ContainsFunc(other.Products, func(s world.Stack) bool { return s.Kind.Is(c.Item) })
			})
			list = append(list, c)
		}
	}
	return list
}

// Harvestables lists the goods that no workshop makes, and that a keep order gets by harvesting.
func (r Reader) Harvestables() (kinds []*world.Kind) {
	accepts := func(order orders.Standing) bool { return r.systems.Orders.CheckOrder(order) == nil }
	for _, kind := range r.Catalog().Kinds() {
		craft := orders.Standing{Item: kind.Name, Count: 1}
		keep := orders.Standing{Item: kind.Name, Count: 1, Keep: true}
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
	Recipe   string `json:"recipe"` // the only one that may be used, or ""
	Locked   bool   `json:"locked"` // so it can be ended, but not changed

	Label string `json:"-"` // of the recipe that it names, as Recipe or as Item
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
		label := ""
		for _, recipe := range s.Orders.Recipes() {
			if recipe.Name == order.Recipe || recipe.Name == order.Item && len(recipe.Products) == 0 {
				label = recipe.Label
			}
		}
		list = append(list, StandingOrder{
			Verb:     verb,
			Item:     order.Item,
			Count:    order.Count,
			Have:     inquiry.Have(order.Item),
			Priority: order.Priority,
			Why:      why,
			Recipe:   order.Recipe,
			Label:    label,
			Locked:   s.Orders.CheckOrder(order) != nil,
		})
	}
	return list
}
