package sim

import (
	"colony/orders"
	"colony/world"
)

func costOf(stacks []world.Stack, q *orders.Inquiry) (costs []Cost) {
	for _, stack := range stacks {
		costs = append(costs, Cost{Kind: stack.Kind, Need: stack.Count, Have: q.InStock(stack.Kind)})
	}
	return costs
}

// Buildables lists all that can be built.
func (g *Game) Buildables() (list []Buildable) {
	q := g.inquire()
	for _, b := range g.systems.Orders.Blueprints() {
		list = append(list, Buildable{Name: b.Name, Look: *b.Look, Size: b.Size, Cost: costOf(b.Cost, q)})
	}
	return list
}

// Craftables lists all that workshops can make.
func (g *Game) Craftables() (list []Craftable) {
	q := g.inquire()
	for _, r := range g.systems.Orders.Recipes() {
		list = append(list, Craftable{Kind: r.Makes.Kind, Makes: r.Makes.Count, Workshop: r.Workshop, Built: g.systems.Orders.Built(r.Workshop), Cost: costOf(r.Takes, q)})
	}
	return list
}

// Wild lists the goods that no workshop makes, and that a keep order has harvested.
func (g *Game) Wild() (kinds []*world.Kind) {
	for _, kind := range g.Catalog().Kinds() {
		craft, keep := orders.Standing{Item: kind.Name}, orders.Standing{Item: kind.Name, Keep: true}
		if kind.Class == world.Item && g.systems.Orders.CheckOrder(craft) != nil && g.systems.Orders.CheckOrder(keep) == nil {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// StandingOrders lists the craft and keep orders, oldest first.
func (g *Game) StandingOrders() []StandingOrder { return g.standingOrders(g.inquire()) }

func (g *Game) standingOrders(q *orders.Inquiry) (list []StandingOrder) {
	for _, order := range g.systems.Orders.Standing() {
		why, _ := q.WhyStanding(order)
		shown := StandingOrder{Verb: "craft", Item: order.Item, Count: order.Count, Have: q.Have(order.Item), Priority: order.Priority, Why: why}
		if order.Keep {
			shown.Verb = "keep"
		}
		list = append(list, shown)
	}
	return list
}

// Have counts an item as a keep order does.
func (g *Game) Have(item string) int { return g.inquire().Have(item) }
