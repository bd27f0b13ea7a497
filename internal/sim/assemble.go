package sim

import (
	"errors"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/lua/script"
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
