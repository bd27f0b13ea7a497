package testworld

import (
	"cmp"
	"errors"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/record"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// LiftAction is the name of the action by which a lift goes to and fro.
const LiftAction = "run_lift"

// Options describe a game. All may be left out.
type Options struct {
	Gravity  fixed.Num
	Register func(*ai.Library) // adds the test's own words
	Actions  []ai.ActionSpec
	Trees    []ai.TreeSpec
}

// Game is the lower layers of a game, wired together.
type Game struct {
	*world.World
	Physics  *physics.Engine
	Graph    *nav.Graph
	Links    *ai.Links
	Profiles map[string]nav.Profile
	Walkers  *ai.Walkers
	Minds    *ai.Minds
	options  Options
}

// New returns a game on the map in a drawing.
func New(drawing string) *Game { return Must(Start(Draw(drawing), Options{})) }

// Start returns a game in a world, or the mistakes in its actions and trees.
func Start(w *world.World, options Options) (*Game, error) {
	gravity := cmp.Or(options.Gravity, physics.DefaultGravity)
	g := &Game{World: w, options: options, Minds: ai.NewMinds(w)}
	g.Physics = Must(physics.New(Physics(w, gravity)))
	g.Graph = nav.New(nav.Options{World: w, Gravity: gravity})
	g.Links = Must(ai.NewLinks(ai.LinkOptions{
		World: w, Physics: g.Physics, Graph: g.Graph,
		Specs: map[string]ai.LinkSpec{"portal": {Move: "portal"}, "lift": {Move: "lift", Speed: fixed.Int(3)}},
	}))
	g.Profiles = map[string]nav.Profile{"dwarf": Dwarf()}
	g.Walkers = ai.NewWalkers(ai.WalkerOptions{
		World: w, Physics: g.Physics, Graph: g.Graph, Links: g.Links, Profiles: g.Profiles,
	})
	g.Links.Teach(&g.Minds.Library)
	g.Walkers.Teach(&g.Minds.Library)
	if options.Register != nil {
		options.Register(&g.Minds.Library)
	}
	runLift := ai.ActionSpec{
		Declared: Named(LiftAction),
		Rank:     "work",
		Weight:   fixed.One,
		Tree:     ai.Call{Word: "sequence", Children: []ai.Call{{Word: "dock"}, {Word: "shuttle"}}},
	}
	return g, g.Minds.Define(ai.Definitions{
		Actions: append([]ai.ActionSpec{runLift}, options.Actions...),
		Trees:   options.Trees,
		Born:    map[string][]string{"lift": {LiftAction}},
	})
}

// Run runs some ticks.
func (g *Game) Run(ticks int) {
	for range ticks {
		g.BeginTick()
		g.Minds.Sense()
		g.Minds.Decide()
		g.Minds.Act()
		g.Walkers.Step()
		g.Physics.Step()
		g.Settle()
	}
}

// Until runs ticks until done, and reports whether that took no more than maxTicks.
func (g *Game) Until(maxTicks int, done func() bool) bool {
	for ; maxTicks > 0 && !done(); maxTicks-- {
		g.Run(1)
	}
	return done()
}

// Settle handles the queued events and removals, and tells the graph of changed tiles.
func (g *Game) Settle() {
	for !g.Settled() {
		g.Dispatch()
		g.Reap()
	}
	g.Graph.Repair()
}

// Paint sets the tiles between two corners, and settles the game.
func (g *Game) Paint(letter rune, a, b world.Point) {
	Paint(g.World, letter, a, b)
	g.Settle()
}

// Put makes a thing of the named kind in a tile.
func (g *Game) Put(name string, at world.Point) world.ID {
	defer g.Settle()
	kind := Must(g.Catalog().Kind(name))
	if kind.Class == world.Item {
		return g.Make(world.Stack{Kind: kind, Count: 1}, at.Foot(), "test")
	}
	return g.Spawn(kind, at.Foot())
}

// PutWalker makes a creature that moves as a profile says.
func (g *Game) PutWalker(profile nav.Profile, at world.Point) world.ID {
	id := g.Spawn(Must(g.Catalog().Kind("dwarf")), at.Foot())
	g.Walkers.SetProfile(id, profile)
	g.Settle()
	return id
}

// PutLink makes a portal or a lift between two tiles.
func (g *Game) PutLink(name string, from, to world.Point) world.ID {
	id := g.Put(name, from)
	check(g.Links.Join(id, to))
	return id
}

// Body returns the state of an entity's body.
func (g *Game) Body(id world.ID) physics.State {
	body, _ := g.Physics.State(id)
	return body
}

// Record returns a list that grows by every event of some kinds from now on.
func (g *Game) Record(kinds ...world.EventKind) *[]world.Event {
	events := new([]world.Event)
	for _, kind := range kinds {
		g.On(kind, func(e world.Event) { *events = append(*events, e) })
	}
	return events
}

// Snapshot is the whole state of a game.
type Snapshot struct {
	Terrain record.Terrain
	World   record.World
	Physics record.Physics
	Travel  record.Travel
	Minds   record.Minds
}

// Snapshot returns the state of the game.
func (g *Game) Snapshot() Snapshot {
	return Snapshot{
		Terrain: g.World.SnapshotTerrain(),
		World:   g.World.Snapshot(),
		Physics: g.Physics.Snapshot(),
		Travel:  g.Walkers.Snapshot(),
		Minds:   g.Minds.Snapshot(),
	}
}

// Reload returns a new game, restored from a snapshot of this one.
func (g *Game) Reload() *Game {
	saved := g.Snapshot()
	loaded := Must(Start(Must(world.Restore(g.Catalog(), saved.Terrain, saved.World)), g.options))
	for id := range loaded.All(world.Creature) {
		loaded.Walkers.SetProfile(id, g.Walkers.Profile(id))
	}
	check(errors.Join(
		loaded.Physics.Restore(saved.Physics),
		loaded.Walkers.Restore(saved.Travel),
		loaded.Minds.Restore(saved.Minds),
	))
	return loaded
}
