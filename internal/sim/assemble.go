package sim

import (
	"errors"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/lua/script"
	"colony/internal/sim/system"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// conditions are what a game is set up with, besides its world.
type conditions struct {
	gravity fixed.Num
	needs   bool
	camp    world.Point
}

// assemble builds every system on a world, and compiles the rules for each.
func assemble(scripts *script.Runtime, w *world.World, c conditions) (g *Game, err error) {
	rules := scripts.Rules
	g = &Game{systems: &system.Set{Scripts: scripts, World: w, Minds: ai.NewMinds(w), Graph: nav.New(nav.Options{World: w, Gravity: c.gravity})}}
	g.systems.Physics, err = physics.New(physics.Options{World: w, Gravity: c.gravity, Materials: rules.Materials, Bodies: rules.Bodies})
	if err != nil {
		return nil, err
	}
	g.systems.Links, err = ai.NewLinks(ai.LinkOptions{World: w, Physics: g.systems.Physics, Graph: g.systems.Graph, Specs: rules.Links})
	if err != nil {
		return nil, err
	}
	g.systems.Walkers = ai.NewWalkers(ai.WalkerOptions{World: w, Physics: g.systems.Physics, Graph: g.systems.Graph, Links: g.systems.Links, Profiles: rules.Profiles})
	g.systems.Links.Teach(&g.systems.Minds.Library)
	g.systems.Walkers.Teach(&g.systems.Minds.Library)
	g.systems.Orders, err = orders.New(orders.Options{
		World: w, Physics: g.systems.Physics, Graph: g.systems.Graph, Walkers: g.systems.Walkers, Links: g.systems.Links, Minds: g.systems.Minds, Rules: rules.Work, Camp: c.camp,
	})
	if err != nil {
		return nil, err
	}
	g.systems.Colony = system.NewColony(w)
	g.systems.Life = life.New(life.Options{
		World: w, Physics: g.systems.Physics, Walkers: g.systems.Walkers, Minds: g.systems.Minds, Orders: g.systems.Orders, Rules: rules.Life, Needs: c.needs,
	})
	g.systems.Combat, err = combat.New(combat.Options{
		World: w, Physics: g.systems.Physics, Walkers: g.systems.Walkers, Minds: g.systems.Minds, Orders: g.systems.Orders, Bodies: g.systems.Life, Rules: rules.Combat,
	})
	if err != nil {
		return nil, err
	}
	g.systems.Story, err = story.New(story.Options{
		World: w, Walkers: g.systems.Walkers, Orders: g.systems.Orders, Life: g.systems.Life, Combat: g.systems.Combat, Profiles: rules.Profiles, Rules: rules.Story,
	})
	if err != nil {
		return nil, err
	}
	if err := scripts.Bind(g.host()); err != nil {
		return nil, err
	}
	if err := g.systems.Minds.Define(rules.Minds); err != nil {
		return nil, err
	}
	for _, tally := range rules.Tallies {
		if err := w.Catalog().CheckWord(world.Item, tally.Counts); err != nil {
			return nil, tally.Blame(err)
		}
	}
	return g, errors.Join(g.systems.Life.Begin(), g.systems.Combat.Begin())
}
