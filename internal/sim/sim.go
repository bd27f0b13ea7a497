// Package sim is one game: the systems below it, assembled and run in order.
//
// A game changes in only two ways. [Game.Step] runs a tick, and [Game.Do] applies
// a [Command] between ticks. Both are deterministic, and commands are logged, so
// a game is its first snapshot plus that log. Everything else here is a view,
// which changes nothing, now or later.
package sim

import (
	"errors"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/combat"
	"colony/internal/life"
	"colony/internal/record"
	"colony/internal/script"
	"colony/internal/story"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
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

// conditions are what a game is set up with, besides its world.
type conditions struct {
	gravity fixed.Num
	needs   bool
	camp    world.Point
}

// assemble builds every system on a world, and compiles the rules for each.
func assemble(scripts *script.Runtime, w *world.World, c conditions) (g *Game, err error) {
	rules := scripts.Rules
	g = &Game{scripts: scripts, world: w, minds: ai.NewMinds(w), graph: nav.New(nav.Options{World: w, Gravity: c.gravity})}
	if g.physics, err = physics.New(physics.Options{World: w, Gravity: c.gravity, Materials: rules.Materials, Bodies: rules.Bodies}); err != nil {
		return nil, err
	}
	if g.links, err = ai.NewLinks(ai.LinkOptions{World: w, Physics: g.physics, Graph: g.graph, Specs: rules.Links}); err != nil {
		return nil, err
	}
	g.walkers = ai.NewWalkers(ai.WalkerOptions{World: w, Physics: g.physics, Graph: g.graph, Links: g.links, Profiles: rules.Profiles})
	g.links.Teach(&g.minds.Library)
	g.walkers.Teach(&g.minds.Library)
	g.orders, err = orders.New(orders.Options{
		World: w, Physics: g.physics, Graph: g.graph, Walkers: g.walkers, Links: g.links, Minds: g.minds, Rules: rules.Work, Camp: c.camp,
	})
	if err != nil {
		return nil, err
	}
	w.On(world.Made, g.beginTrend)
	g.life = life.New(life.Options{
		World: w, Physics: g.physics, Walkers: g.walkers, Minds: g.minds, Orders: g.orders, Rules: rules.Life, Needs: c.needs,
	})
	g.combat, err = combat.New(combat.Options{
		World: w, Physics: g.physics, Walkers: g.walkers, Minds: g.minds, Orders: g.orders, Bodies: g.life, Rules: rules.Combat,
	})
	if err != nil {
		return nil, err
	}
	g.story, err = story.New(story.Options{
		World: w, Walkers: g.walkers, Orders: g.orders, Life: g.life, Combat: g.combat, Profiles: rules.Profiles, Rules: rules.Story,
	})
	if err != nil {
		return nil, err
	}
	if err := scripts.Bind(g.host()); err != nil {
		return nil, err
	}
	if err := g.minds.Define(rules.Minds); err != nil {
		return nil, err
	}
	for _, tally := range rules.Tallies {
		if err := w.Catalog().CheckWord(world.Item, tally.Counts); err != nil {
			return nil, tally.Blame(err)
		}
	}
	return g, errors.Join(g.life.Begin(), g.combat.Begin())
}

// Check returns an error if the game breaks an invariant.
func (g *Game) Check() error {
	for _, check := range []func() error{g.world.Check, g.physics.Check, g.graph.Check, g.orders.Check} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}
