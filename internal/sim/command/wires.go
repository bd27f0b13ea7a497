package command

import (
	"colony/internal/game/signal"
	"colony/internal/sim/command/arg"
	"colony/world"
)

// wireCommands join machines, and work them.
var wireCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  "wire",
		About: "Lead a wire from a source to a target. With not, the wire is on while its source is off.",
	}, wire),
	Declare(Usage{
		Verb:  "unwire",
		About: "Take away every wire to or from a building.",
	}, unwire),
	Declare(Usage{
		Verb:    "pull",
		About:   "Have a dwarf throw a lever.",
		Control: Control{Label: "Pull lever", Keys: "/ F12", Yields: true, Once: true},
	}, pull),
}

type wireArgs struct {
	from, to world.Point
	inverted bool
}

func (a *wireArgs) Form() arg.Form {
	return arg.Form{arg.Tile(&a.from), arg.Tile(&a.to), arg.Keyword("not", &a.inverted)}
}

func wire(g Game, a wireArgs) (Effect, error) {
	planned, err := g.Signals.Plan(a.from, a.to, a.inverted)
	return rewiring(g, func(n *signal.Network) { n.Add(planned) }, planned.From, planned.To), err
}

func unwire(g Game, a tileArgs) (Effect, error) {
	anchor, err := g.Signals.WiredEnd(a.at)
	return rewiring(g, func(n *signal.Network) { n.Unwire(anchor) }, anchor), err
}

func rewiring(g Game, change func(*signal.Network), ends ...world.Point) Effect {
	return Effect{tiles: ends, apply: func() { change(g.Signals) }, rewires: change}
}

type pullArgs struct {
	at    world.Point
	force bool
}

func (a *pullArgs) Form() arg.Form { return arg.Form{arg.Tile(&a.at), arg.Force(&a.force)} }

func pull(g Game, a pullArgs) (Effect, error) {
	order, anchor, err := g.Signals.ThrowOrder(a.at)
	if err != nil {
		return Effect{}, err
	}
	draft, err := g.Orders.DraftOrder(order, anchor.Around(0), a.force)
	return Effect{draft: draft}, err
}
