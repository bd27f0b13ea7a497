// Package sim is one game: the systems below it, assembled and run in order.
//
// A game changes in only two ways. [Game.Step] runs a tick, and [Game.Do] applies
// a [Command] between ticks. Both are deterministic, and commands are logged, so
// a game is its first snapshot plus that log. Everything else here is a view,
// which changes nothing, now or later.
//
// To find your way: this file has the tick, and command.go the table of commands.
// view.go has the types that a screen is given, and report.go those of the JSON.
// snapshot.go lists what is saved, and adapt.go fits a save to changed rules.
package sim

import (
	"colony/internal/sim/system"
	"colony/internal/sim/view"
	"colony/world"
)

// Game is one colony. It is not safe for concurrent use.
type Game struct {
	// These are saved, and are not part of the state that is hashed and replayed.
	history history
	ironman bool
	rewinds int

	adapted   string // see [Game.Adapted]
	applying  string // the command in hand, for a crash file
	viewCache view.Cache

	systems *system.Set
}

// Step runs one tick.
func (g *Game) Step() { g.StepBy(func(string) {}) }

// StepBy runs one tick, and reports the end of each phase.
func (g *Game) StepBy(ended func(phase string)) {
	g.systems.World.BeginTick()
	g.systems.Scripts.BeginTurn()
	g.systems.Scripts.Upkeep()
	g.systems.Story.Upkeep()
	g.systems.Life.Upkeep()
	g.systems.Combat.Upkeep()
	g.systems.Orders.Upkeep()
	g.systems.Colony.Upkeep()
	g.systems.Settle()
	ended("upkeep")

	g.systems.Orders.Match()
	ended("match")
	g.systems.Minds.Sense()
	ended("sense")
	g.systems.Minds.Decide()
	ended("decide")
	g.systems.Minds.Act()
	ended("act")
	g.systems.Orders.Finish()
	ended("finish")

	g.systems.Walkers.Step()
	ended("walk")
	g.systems.Physics.Step()
	ended("physics")
	g.systems.World.Flow()
	ended("flow")

	g.systems.Settle()
	g.systems.Graph.Repair()
	ended("settle")
	g.checkpoint()
	ended("checkpoint")
}

// Tick counts the ticks that have been run.
func (g *Game) Tick() int { return g.systems.World.Tick() }

// Catalog returns the kinds of tile and entity in the game.
func (g *Game) Catalog() *world.Catalog { return g.systems.World.Catalog() }

// Check returns an error if the game breaks an invariant.
func (g *Game) Check() error {
	for _, check := range []func() error{g.systems.World.Check, g.systems.Physics.Check, g.systems.Graph.Check, g.systems.Orders.Check} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}
