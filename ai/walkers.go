package ai

import (
	"colony/ai/nav"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// WalkerComponent is the name under which kinds ask to follow routes. They need
// a body too.
const WalkerComponent = "walker"

// WalkerOptions describe a set of walkers.
type WalkerOptions struct {
	World    *world.World
	Physics  *physics.Engine
	Graph    *nav.Graph
	Links    *Links
	Profiles map[string]nav.Profile // by kind
}

// Walkers takes creatures along routes, by making requests of physics.
//
// A walker keeps its own copy of its route and follows it however stale it is.
// It checks only the step that it is about to take, and searches again when
// that fails or when it finds itself off the route.
type Walkers struct {
	*sharedWalkers
	graph  *nav.Graph
	motion motion // of the walker that is being moved
}

// sharedWalkers is all that every [Walkers.Reader] has in common.
type sharedWalkers struct {
	world    *world.World
	physics  *physics.Engine
	links    *Links
	profiles map[string]nav.Profile
	moves    map[nav.Move]moveFunc

	walkers world.Table[walker]
	classes walkerClasses
	readers []*Walkers // the first is the one that NewWalkers made

	wakeTree       func(world.ID)                   // see [Minds.Wake]
	mayLand        func(world.ID, world.Point) bool // see Guard
	preferredShore func(world.ID, world.Point) bool // see Prefer

	step stepScratch
	swim swimScratch
}

// NewWalkers returns walkers, registered with the world as a component.
func NewWalkers(options WalkerOptions) *Walkers {
	anywhere := func(world.ID, world.Point) bool { return true }
	shared := &sharedWalkers{
		world:          options.World,
		physics:        options.Physics,
		links:          options.Links,
		profiles:       options.Profiles,
		moves:          builtinMoves(),
		wakeTree:       func(world.ID) {},
		mayLand:        anywhere,
		preferredShore: anywhere,
	}
	ws := shared.addReader(options.Graph)
	ws.step.moveChunk = ws.moveChunk
	ws.world.Register(WalkerComponent, walkerComponent{ws})
	return ws
}

// Graph returns the graph that routes are found in.
func (ws *Walkers) Graph() *nav.Graph { return ws.graph }

// Guard sets the test of whether a walker may land in a tile. It is made before each step
// that cannot simply be taken back, and of the goal in Travel. Reckless walkers skip it.
func (ws *Walkers) Guard(mayLand func(world.ID, world.Point) bool) { ws.mayLand = mayLand }

// walkerComponent is the [world.Component].
type walkerComponent struct{ walkers *Walkers }

func (c walkerComponent) Attach(id world.ID, kind *world.Kind) {
	ws := c.walkers
	profile := ws.profiles[kind.Name]
	*ws.walkers.Add(id) = walker{profile: profile, class: profile.Class()}
	ws.classes.add(id, profile)
	ws.SetProfile(id, profile)
}

func (c walkerComponent) Detach(id world.ID) {
	ws := c.walkers
	ws.classes.remove(id, ws.Class(id))
	ws.walkers.Delete(id)
}

// Walks reports whether an entity follows routes. The other methods need one that
// does, apart from Stop, Abandon and Travel.
func (ws *Walkers) Walks(id world.ID) bool { return ws.walkers.Get(id) != nil }

// Profile returns how a creature moves.
func (ws *Walkers) Profile(id world.ID) nav.Profile { return ws.walkers.Get(id).profile }

// Class returns the class of a creature's profile.
func (ws *Walkers) Class(id world.ID) nav.Class { return ws.walkers.Get(id).class }

// SetProfile changes how a creature moves.
func (ws *Walkers) SetProfile(id world.ID, profile nav.Profile) {
	w := ws.walkers.Get(id)
	w.profile = profile
	if class := profile.Class(); class != w.class {
		ws.classes.remove(id, w.class)
		ws.classes.add(id, profile)
		w.class = class
	}
	figure := profile.Figure()
	figure.Clings = ws.graph.Clings(profile)
	if figure.Clings {
		// Physics asks the graph, so that a body stays exactly where its routes say that it can.
		ws.physics.SetHolds(id, func(p world.Point) bool { return ws.View(id).Holds(p) })
	}
	ws.physics.SetFigure(id, figure)
}

// View returns the graph as a creature can use it.
func (ws *Walkers) View(id world.ID) nav.View { return ws.graph.For(ws.Profile(id)) }

// Whereabouts returns the tile that a creature's routes start from: where it
// rests, or else where it will next be at rest.
func (ws *Walkers) Whereabouts(id world.ID) world.Point {
	body, _ := ws.physics.State(id)
	switch w := ws.walkers.Get(id); {
	case ws.swimming(id, w):
		return ws.world.Place(id)
	case w.step.committed && !body.Reeling:
		return w.step.To
	case body.Carrier != 0:
		exit, _ := ws.liftExit(id, body.Carrier)
		return exit
	case body.Grounded && body.Velocity == fixed.Vec{}:
		return ws.physics.Footing(id)
	}
	return ws.physics.Forecast(id)
}

// Crossing returns the tiles that a creature is passing through and could not
// stop in: none, if it has its footing.
func (ws *Walkers) Crossing(id world.ID) (world.Rect, bool) {
	w := ws.walkers.Get(id)
	if !w.step.committed && ws.physics.Resting(id) {
		return world.Rect{}, false
	}
	area := world.Span(ws.world.Place(id), ws.Whereabouts(id))
	area.Min.Y -= w.profile.Height
	return area, true
}

// At reports whether a creature is at rest in the middle of a tile.
func (ws *Walkers) At(id world.ID, p world.Point) bool {
	return ws.world.Pos(id) == p.Foot() && ws.physics.Resting(id)
}
