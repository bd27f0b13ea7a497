package command

import (
	"colony/internal/sim/command/arg"
	"colony/orders"
)

// productionCommands give standing orders to the workshops.
var productionCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  "craft",
		About: "Make N more. 0 ends the order.",
	}, craft),
	Declare(Usage{
		Verb:  "keep",
		About: "Make more whenever there are fewer than N. 0 ends the order.",
	}, keep),
}

type craftArgs struct{ order orders.Standing }

func (a *craftArgs) Form() arg.Form { return standingForm(&a.order, craftableNames) }

func craft(g Game, a craftArgs) (Effect, error) { return giveStanding(g, a.order) }

type keepArgs struct{ order orders.Standing }

func (a *keepArgs) Form() arg.Form { return standingForm(&a.order, keepableNames) }

func keep(g Game, a keepArgs) (Effect, error) {
	a.order.Keep = true
	return giveStanding(g, a.order)
}

func standingForm(order *orders.Standing, items arg.Source) arg.Form {
	order.Priority = orders.DefaultPriority
	return arg.Form{
		arg.Name("ITEM", &order.Item, items),
		arg.Count(&order.Count, 0, orders.MostStanding),
		arg.After("priority", arg.Priority(&order.Priority)),
		arg.After("by", arg.Name("RECIPE", &order.Recipe, recipeNames)),
	}
}

func giveStanding(g Game, order orders.Standing) (Effect, error) {
	if err := g.Orders.CheckOrder(order); err != nil {
		return Effect{}, err
	}
	return Effect{apply: func() { g.Orders.Order(order) }}, nil
}
