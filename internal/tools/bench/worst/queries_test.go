package worst

import (
	"encoding/json"
	"slices"
	"testing"

	"colony/internal/app/headless"
	"colony/internal/plan"
	"colony/internal/sim"
	"colony/world"
)

// query reads a game, about a colonist or a tile. A refusal is as good as an answer.
type query struct {
	name string
	ask  func(g *sim.Game, who world.ID, at world.Point)
}

// frame is what the screen asks for after every tick.
var frame = query{"frame", func(g *sim.Game, _ world.ID, at world.Point) {
	v := g.View()
	v.Overview()
	v.Scene(world.Span(at.Shift(-50, -30), at.Shift(50, 30)))
	v.BriefTile(at)
	v.BriefColonists()
}}

var queries = []query{
	{"why", func(g *sim.Game, _ world.ID, at world.Point) { _, _ = g.View().Why(at) }},
	{"report", func(g *sim.Game, _ world.ID, _ world.Point) { _, _ = json.Marshal(g.View().Report()) }},
	{"inspect", func(g *sim.Game, who world.ID, _ world.Point) {
		g.View().Inspect(who)
		g.View().Reasoning(who)
	}},
	{"route", func(g *sim.Game, who world.ID, at world.Point) { _, _ = g.View().Route(who, at) }},
	{"reach", func(g *sim.Game, who world.ID, _ world.Point) { _, _ = g.View().Reach(who) }},
	{"save", func(g *sim.Game, _ world.ID, _ world.Point) { _, _ = g.Moment() }},
	{"copy", func(g *sim.Game, _ world.ID, at world.Point) {
		_, _ = g.View().Copy(at.Around(plan.MaxSide/2 - 1).Clip(g.View().Overview().Bounds))
	}},
	{"minimap", func(g *sim.Game, _ world.ID, _ world.Point) {
		bounds := g.View().Overview().Bounds
		stride := bounds.Width()/100 + 1
		g.View().Minimap(world.Rect{Max: world.Pt(100*stride-1, 60*stride-1)}, stride)
	}},
	{"stocks", func(g *sim.Game, _ world.ID, _ world.Point) { g.View().Stocks() }},
}

func TestEveryQueryIsAsked(t *testing.T) {
	// A wait is ticks, and a hash packs what a save does. A scenario is written by an author, not in play.
	covered := []string{"wait", "hash", "scenario"}
	for _, q := range queries {
		covered = append(covered, q.name)
	}
	for _, usage := range headless.Queries() {
		if !slices.Contains(covered, usage.Verb) {
			t.Errorf("%s needs a row in queries", usage.Verb)
		}
	}
}
