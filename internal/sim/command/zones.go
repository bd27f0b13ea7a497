package command

import (
	"slices"

	"colony/internal/sim/command/arg"
	"colony/world"
)

// zoneCommands set an area aside, or change the orders in it.
var zoneCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  "stockpile",
		About: "Store the named items here, or everything.",
		Control: Control{
			Label: "Stockpile",
			Keys:  "s",
			Help:  "Set aside floor where goods are brought",
			Rank:  6,
		},
	}, stockpile),
	Declare(Usage{
		Verb:    "forbid",
		About:   "Keep routes and hauling out.",
		Control: Control{Label: "Forbid", Keys: "n", Help: "Keep routes and hauling out of an area", Rank: 10},
	}, forbid),
	Declare(Usage{
		Verb:  "cancel",
		About: "Clear marks, stockpiles, forbidden and guarded areas, and the attack on a foe.",
		Control: Control{
			Label:   "Cancel",
			Keys:    "x",
			Help:    "Cancel orders, stockpiles, forbidden areas and guards",
			Rank:    8,
			NoMarks: true,
		},
	}, cancel),
	Declare(Usage{
		Verb:  "priority",
		About: "Rank marks and stockpiles from 1 to 9; 9 is first.",
		Control: Control{
			Label:   "Priority",
			Keys:    "p",
			Help:    "Say what comes first, from 9 down to 1",
			Rank:    9,
			NoMarks: true,
		},
	}, prioritise),
}

type stockpileArgs struct {
	area  arg.Corners
	items []string
}

func (a *stockpileArgs) Form() arg.Form {
	return arg.Form{arg.Area(&a.area), arg.Names("ITEM", &a.items, itemNames)}
}

func stockpile(g Game, a stockpileArgs) (Effect, error) {
	for _, item := range a.items {
		if err := g.View.CheckGoods(item); err != nil {
			return Effect{}, err
		}
	}
	slices.Sort(a.items)
	filter := slices.Compact(a.items)
	tiles := g.Orders.Storable(a.area.Rect())
	const whyNone = "a stockpile goes in open tiles, just above a floor"
	return Effect{tiles: tiles, whyNone: whyNone, apply: func() { g.Orders.Stockpile(tiles, filter) }}, nil
}

func forbid(g Game, a areaArgs) (Effect, error) {
	tiles := tilesWhere(a.area.Rect(), func(p world.Point) bool { return !g.World.Forbidden(p) })
	const whyNone = "all of that is forbidden already"
	return Effect{tiles: tiles, whyNone: whyNone, apply: func() { g.Orders.Forbid(a.area.Rect()) }}, nil
}

func cancel(g Game, a areaArgs) (Effect, error) {
	targets := g.Combat.TargetTiles()
	tiles := tilesWhere(a.area.Rect(), func(p world.Point) bool {
		return g.Orders.Ordered(p) || g.World.Forbidden(p) || g.Combat.Guarded(p) || slices.Contains(targets, p)
	})
	// Lifting a guard leaves the stockpile under it.
	cleared := slices.DeleteFunc(slices.Clone(tiles), func(p world.Point) bool {
		_, _, stockpile := g.Orders.StockpileAt(p)
		return stockpile && g.Combat.Guarded(p)
	})
	apply := func() {
		g.Orders.Cancel(cleared)
		g.Combat.CancelOrders(a.area.Rect())
	}
	const whyNone = "there is nothing to cancel: no mark, stockpile, forbidden area, guard post or attack is there"
	return Effect{tiles: tiles, whyNone: whyNone, apply: apply}, nil
}

type priorityArgs struct {
	area     arg.Corners
	priority int
}

func (a *priorityArgs) Form() arg.Form { return arg.Form{arg.Area(&a.area), arg.Priority(&a.priority)} }

func prioritise(g Game, a priorityArgs) (Effect, error) {
	tiles := tilesWhere(a.area.Rect(), g.Orders.Ordered)
	const whyNone = "no mark or stockpile is there to take a priority"
	return Effect{tiles: tiles, whyNone: whyNone, apply: func() { g.Orders.Prioritise(tiles, a.priority) }}, nil
}
