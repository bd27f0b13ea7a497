package command

import (
	"colony/internal/game/story"
	"colony/internal/sim/command/arg"
	"colony/world"
)

type fireArgs struct {
	event    string
	strength int
	at       world.Point
}

// unplaced stands for no tile. It is far outside every map.
var unplaced = world.Pt(-1<<30, 0)

func (a *fireArgs) Form() arg.Form {
	a.at = unplaced
	return arg.Form{
		arg.Name("EVENT", &a.event, eventNames),
		arg.After("strength", arg.Count(&a.strength, 1, 10_000)),
		arg.After("at", arg.Tile(&a.at)),
	}
}

func fire(g Game, a fireArgs) (Effect, error) {
	firing := story.Firing{Strength: a.strength}
	var tiles []world.Point
	if a.at != unplaced {
		firing.At = &a.at
		tiles = append(tiles, a.at)
	}
	apply := func() { _ = g.Story.Fire(a.event, firing) } // it is checked here
	return Effect{tiles: tiles, apply: apply}, g.Story.CheckFire(a.event, firing)
}
