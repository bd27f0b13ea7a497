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
	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// Game is one colony. It is not safe for concurrent use.
type Game struct {
	name    string
	sandbox bool
	undo    []record.Undo
	trends  []record.Trend

	// These are saved, and are not part of the state that is hashed and replayed.
	history history
	ironman bool
	rewinds int

	adapted  string // see [Game.Adapted]
	applying string // the command in hand, for a crash file
	recent   recentFindings

	scripts *script.Runtime
	world   *world.World
	physics *physics.Engine
	graph   *nav.Graph
	links   *ai.Links
	walkers *ai.Walkers
	minds   *ai.Minds
	orders  *orders.Orders
	life    *life.Life
	combat  *combat.Combat
	story   *story.Story
}

// Step runs one tick.
func (g *Game) Step() { g.StepBy(func(string) {}) }

// StepBy runs one tick, and reports the end of each phase.
func (g *Game) StepBy(ended func(phase string)) {
	g.world.BeginTick()
	g.scripts.BeginTurn()
	g.scripts.Upkeep()
	g.story.Upkeep()
	g.life.Upkeep()
	g.combat.Upkeep()
	g.orders.Upkeep()
	g.sampleStocks()
	g.settle()
	ended("upkeep")

	g.orders.Match()
	ended("match")
	g.minds.Sense()
	ended("sense")
	g.minds.Decide()
	ended("decide")
	g.minds.Act()
	ended("act")
	g.orders.Finish()
	ended("finish")

	g.walkers.Step()
	ended("walk")
	g.physics.Step()
	ended("physics")
	g.world.Flow()
	ended("flow")

	g.settle()
	g.graph.Repair()
	ended("settle")
	g.checkpoint()
	ended("checkpoint")
}

// settle handles events and removes the dead, until neither is left.
func (g *Game) settle() {
	for !g.world.Settled() {
		g.world.Dispatch()
		g.world.Reap()
	}
	g.story.Reckon()
}

// Tick counts the ticks that have been run.
func (g *Game) Tick() int { return g.world.Tick() }

// Catalog returns the kinds of tile and entity in the game.
func (g *Game) Catalog() *world.Catalog { return g.world.Catalog() }

// Check returns an error if the game breaks an invariant.
func (g *Game) Check() error {
	for _, check := range []func() error{g.world.Check, g.physics.Check, g.graph.Check, g.orders.Check} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}
