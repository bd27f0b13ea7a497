package worst

import (
	"fmt"
	"testing"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/sim/savedmods"
	"colony/internal/tools/testgame"
	"colony/world"
)

var (
	defaultWorld = world.Pt(256, 144)
	largeWorld   = world.Pt(810, 456) // ten times the tiles

	// corner is the top left of the ground under test. There is sky above it, and to its left
	// a bank of stone on which the colony stands.
	corner = world.Pt(5, 24)
)

const dwarves = 20

// orderMod gives the order command something to order, and press and answer their largest gifts.
const orderMod = `colony.order "smooth" { tiles = { "stone" }, becomes = "wall" }
	colony.creature "pedlar" {
		names = { first = { "Ped" }, last = { "lar" } },
		buttons = { { text = "Gift", gives = { stone = 10000 } } },
		on_spawn = function() colony.ask { text = "?", options = { { text = "Gift", gives = { stone = 10000 } } } } end,
	}`

// ground is what commands are given over.
type ground struct {
	name   string
	rows   []string // the tiles of its rows, which repeat; none for a generated world
	unseen bool
	marked bool // all of it is to be dug
	goods  bool // stacks lie about in it
	large  bool // it is tried in the large world too, where a case takes seconds
}

var grounds = []ground{
	{name: "generated", large: true},
	{name: "rock", rows: []string{"stone"}},
	{name: "unseen", rows: []string{"copper_vein"}, unseen: true},
	{name: "marks", rows: []string{"stone"}, marked: true, large: true},
	{name: "air", rows: []string{"air"}},
	{name: "ladders", rows: []string{"ladder"}},
	{name: "water", rows: []string{"water"}},
	{name: "goods", rows: []string{"platform", "air"}, goods: true},
}

// start returns a colony beside the ground, and the top left of the areas to give commands in.
func (gr ground) start(t testing.TB, size world.Point) (*testgame.Game, world.Point) {
	g := testgame.New(t, sim.Options{
		Seed:   1,
		Mods:   []string{testgame.Write(t, "trial.lua", orderMod)},
		Layout: func(catalog *world.Catalog) (worldgen.Plan, error) { return gr.plan(catalog, size) },
	})
	home := g.View().Overview().Home
	g.Order(
		fmt.Sprintf("spawn dwarf %v %d", home, dwarves-g.View().Population()),
		fmt.Sprintf("spawn wood %v 200", home),
		fmt.Sprintf("spawn stone %v 200", home),
	)
	if gr.marked {
		g.Order(fmt.Sprintf("dig %v %v", corner, size.Shift(-1, -1)))
	}
	if gr.rows == nil {
		return g, home.Shift(2, 1)
	}
	return g, corner
}

func (gr ground) plan(catalog *world.Catalog, size world.Point) (worldgen.Plan, error) {
	if gr.rows == nil {
		scripts, _, err := savedmods.LoadRules(script.Options{})
		if err != nil {
			return worldgen.Plan{}, err
		}
		return worldgen.Generate(catalog, scripts.Rules.WorldOf(story.Opening{Start: scripts.Rules.Story.Starts[0]}), 1, size, 100)
	}
	plan := worldgen.Plan{
		Ground:    world.Ground{Width: size.X, Height: size.Y},
		Creatures: []worldgen.Creature{{Kind: "dwarf", At: corner.Shift(-2, -1)}},
	}
	tiles := map[string]*world.Tile{}
	for _, tile := range catalog.Tiles() {
		tiles[tile.Name] = tile
	}
	for p := range world.Span(world.Point{}, size.Shift(-1, -1)).Points() {
		name := gr.tileAt(p, size)
		tile := tiles[name]
		if tile == nil {
			return plan, fmt.Errorf("there is no tile named %s", name)
		}
		back := tiles["stone"]
		if p.Y < corner.Y {
			back = tile
		}
		plan.Ground.Tiles = append(plan.Ground.Tiles, tile.ID)
		plan.Ground.Backs = append(plan.Ground.Backs, back.ID)
		plan.Ground.Seen = append(plan.Ground.Seen, !gr.unseen || p.Y <= corner.Y)
		if gr.goods && p.Y > corner.Y && name == "air" && p.X%8 == 0 {
			plan.Items = append(plan.Items, worldgen.Item{Kind: "stone", At: p, Count: 1})
		}
	}
	return plan, nil
}

func (gr ground) tileAt(p, size world.Point) string {
	switch {
	case p.Y < corner.Y:
		return "air"
	case p.X < corner.X || p.Y == size.Y-1:
		return "stone"
	}
	return gr.rows[(p.Y-corner.Y)%len(gr.rows)]
}
