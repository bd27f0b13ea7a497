package command

import (
	"colony/internal/sim/command/arg"
	"colony/orders"
	"colony/world"
)

// markCommands mark tiles for work.
var markCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:    "dig",
		About:   "Dig out earth, stone and ore.",
		Control: Control{Label: "Dig", Keys: "d", Rank: 1},
	}, dig),
	Declare(Usage{
		Verb:    "harvest",
		About:   "Fell trees and pick plants.",
		Control: Control{Label: "Harvest", Keys: "g", Help: "Pick plants and fell trees", Rank: 5},
	}, harvest),
	Declare(Usage{
		Verb:    "remove",
		About:   "Take down what was built, and get its materials back.",
		Control: Control{Label: "Remove", Keys: "r", Help: "Take down what was built", Rank: 7},
	}, remove),
	Declare(Usage{
		Verb:    "build",
		About:   "Build tiles or buildings.",
		Control: Control{Label: "Build", Keys: "b", Help: "Build ladders, walls, furniture and workshops"},
	}, build),
	Declare(Usage{
		Verb:    "shaft",
		About:   "Dig, and build ladders in the hole.",
		Control: Control{Label: "Shaft", Keys: "t", Help: "Sink a shaft: dig, and put in ladders", Rank: 2},
	}, shaft),
	Declare(Usage{
		Verb:    "vein",
		About:   "Dig an ore, and follow it as it comes into sight.",
		Control: Control{Label: "Mine vein", Keys: "v", Rank: 3},
	}, vein),
	Declare(Usage{
		Verb:  "connect",
		About: "Plan the cheapest way between a tile and home.",
		Control: Control{
			Label: "Connect",
			Keys:  "c",
			Help:  "Plan a way from home to a tile and back; also a rescue",
			Rank:  4,
			Once:  true,
		},
	}, connect),
	Declare(Usage{
		Verb:  "order",
		About: "Give a kind of order that a mod has added.",
	}, modOrder),
}

func dig(g Game, a forcibleAreaArgs) (Effect, error) {
	return Effect{draft: g.Orders.DraftClearing(orders.Dig, a.area.Rect(), a.force)}, nil
}

func harvest(g Game, a areaArgs) (Effect, error) {
	return Effect{draft: g.Orders.DraftClearing(orders.Harvest, a.area.Rect(), false)}, nil
}

func remove(g Game, a forcibleAreaArgs) (Effect, error) {
	return Effect{draft: g.Orders.DraftClearing(orders.Remove, a.area.Rect(), a.force)}, nil
}

type buildArgs struct {
	kind  string
	area  arg.Corners
	force bool
}

func (a *buildArgs) Form() arg.Form {
	return arg.Form{arg.Name("KIND", &a.kind, buildableNames), arg.Area(&a.area), arg.Force(&a.force)}
}

func build(g Game, a buildArgs) (Effect, error) {
	blueprint, err := g.Orders.Blueprint(a.kind)
	if err != nil {
		return Effect{}, err
	}
	draft, err := g.Orders.DraftBuilding(blueprint, a.area.From, a.area.To, a.force)
	return Effect{draft: draft, note: draft.Flaw()}, err
}

func shaft(g Game, a forcibleAreaArgs) (Effect, error) {
	return Effect{draft: g.Orders.DraftShaft(a.area.Rect(), a.force)}, g.Orders.CheckShaft()
}

func vein(g Game, a tileArgs) (Effect, error) {
	draft, err := g.Orders.DraftVein(a.at)
	return Effect{draft: draft}, err
}

// connect stops short of a barrier, which is the player's to solve.
func connect(g Game, a tileArgs) (Effect, error) {
	barrier, barred := g.Story.BarrierBefore(a.at)
	if !barred {
		draft, err := g.Orders.DraftConnection(a.at)
		return Effect{draft: draft}, err
	}
	edge := world.Pt(a.at.X, barrier.Top-1)
	draft, err := g.Orders.DraftConnection(edge)
	note := "The way stops at " + barrier.Label + ". " + barrier.Explanation()
	return Effect{draft: draft, note: note, apply: func() { g.World.Logf(world.Plain, edge, "%s", note) }}, err
}

type modOrderArgs struct {
	kind  string
	area  arg.Corners
	force bool
}

func (a *modOrderArgs) Form() arg.Form {
	return arg.Form{arg.Name("KIND", &a.kind, orderKindNames), arg.Area(&a.area), arg.Force(&a.force)}
}

func modOrder(g Game, a modOrderArgs) (Effect, error) {
	kind, err := world.Find("kind of order", a.kind, g.Orders.Kinds(), func(k *orders.Kind) string { return k.Name })
	if err != nil {
		return Effect{}, err
	}
	draft, err := g.Orders.DraftOrder(kind, a.area.Rect(), a.force)
	return Effect{draft: draft}, err
}
