package ai

import (
	"slices"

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
	world    *world.World
	physics  *physics.Engine
	graph    *nav.Graph
	links    *Links
	profiles map[string]nav.Profile

	walkers world.Table[walker]
	gaits   map[nav.Move]gait
	mayLand func(world.ID, world.Point) bool
	haven   func(world.ID, world.Point) bool
	moving  motion
}

type walker struct {
	profile nav.Profile
	trip
	stride
}

// trip is where a walker is going.
type trip struct {
	going    bool
	reckless bool // it may take steps that it cannot get home from
	goal     world.Point
	route    []nav.Step
	next     int
}

// stride is the step that a walker is taking, if step.Type is set.
type stride struct {
	step      nav.Step
	committed bool // it is too late to turn back
	phase     int
	timer     int // for the gait's own use
	patience  int // ticks left before it gives up
}

// NewWalkers returns walkers, registered with the world as a component.
func NewWalkers(options WalkerOptions) *Walkers {
	ws := &Walkers{
		world: options.World, physics: options.Physics, graph: options.Graph, links: options.Links, profiles: options.Profiles,
		mayLand: func(world.ID, world.Point) bool { return true },
	}
	ws.haven = ws.mayLand
	ws.gaits = map[nav.Move]gait{
		nav.Walk: straight, nav.Climb: straight, nav.Rope: straight, nav.Fly: straight,
		nav.Drop: drop, nav.Jump: jump, nav.Sprint: jump, nav.Grapple: grapple, nav.Portal: portal, nav.Lift: ride, nav.Glide: glide,
	}
	ws.world.Register(WalkerComponent, walkerPart{ws})
	return ws
}

// Graph returns the graph that routes are found in.
func (ws *Walkers) Graph() *nav.Graph { return ws.graph }

// Guard sets the test that a walker makes before a step that it cannot simply
// take back. Reckless walkers skip it.
func (ws *Walkers) Guard(mayLand func(world.ID, world.Point) bool) { ws.mayLand = mayLand }

// walkerPart is the [world.Component].
type walkerPart struct{ *Walkers }

func (ws walkerPart) Attach(id world.ID, kind *world.Kind) {
	ws.walkers.Add(id)
	ws.SetProfile(id, ws.profiles[kind.Name])
}

func (ws walkerPart) Detach(id world.ID) { ws.walkers.Delete(id) }

// Walks reports whether an entity follows routes. The methods below need one
// that does.
func (ws *Walkers) Walks(id world.ID) bool { return ws.walkers.Get(id) != nil }

// Profile returns how a creature moves.
func (ws *Walkers) Profile(id world.ID) nav.Profile { return ws.walkers.Get(id).profile }

// SetProfile changes how a creature moves.
func (ws *Walkers) SetProfile(id world.ID, profile nav.Profile) {
	ws.walkers.Get(id).profile = profile
	ws.physics.SetFigure(id, profile.Figure())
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
	case w.committed && !body.Reeling:
		return w.step.To
	case body.Carrier != 0:
		exit, _ := ws.exit(id, body.Carrier)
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
	if !w.committed && ws.physics.Resting(id) {
		return world.Rect{}, false
	}
	area := world.Span(ws.world.Place(id), ws.Whereabouts(id))
	area.Min.Y -= w.profile.Height
	return area, true
}

// Go sets a creature on the quickest route to a tile, if there is one.
func (ws *Walkers) Go(id world.ID, goal world.Point, reckless bool) bool {
	ws.Stop(id)
	w := ws.walkers.Get(id)
	w.goal, w.reckless = goal, reckless
	return ws.plan(id, w, ws.Whereabouts(id))
}

func (ws *Walkers) plan(id world.ID, w *walker, from world.Point) bool {
	const usualSteps = 32
	w.route, w.next = slices.Grow(w.route[:0], usualSteps), 0
	w.route, _, w.going = ws.View(id).Route(from, w.goal, w.route[:0])
	if !w.going {
		ws.Stop(id)
	}
	return w.going
}

// Stop ends a creature's trip. It still finishes a step that it is committed to.
func (ws *Walkers) Stop(id world.ID) {
	if w := ws.walkers.Get(id); w != nil {
		w.trip = trip{route: w.route[:0]}
		if !w.committed {
			w.stride = stride{}
		}
	}
}

// Abandon ends a creature's step at once, for when it is moved by force. It then
// finds a new way to its goal.
func (ws *Walkers) Abandon(id world.ID) {
	if w := ws.walkers.Get(id); w != nil {
		w.stride = stride{}
	}
}

// At reports whether a creature is at rest in the middle of a tile.
func (ws *Walkers) At(id world.ID, p world.Point) bool {
	return ws.world.Pos(id) == p.Foot() && ws.physics.Resting(id)
}

// Goal returns where a creature is going, if it is going anywhere.
func (ws *Walkers) Goal(id world.ID) (world.Point, bool) {
	w := ws.walkers.Get(id)
	return w.goal, w.going
}

// Taking returns the step that a creature is in the middle of, if any.
func (ws *Walkers) Taking(id world.ID) (nav.Step, bool) {
	step := ws.walkers.Get(id).step
	return step, step.Type != nil
}

// Ahead returns the step that a creature is taking and those that it plans.
func (ws *Walkers) Ahead(id world.ID) (steps []nav.Step) {
	w := ws.walkers.Get(id)
	if w.step.Type != nil {
		steps = append(steps, w.step)
	}
	return append(steps, w.route[w.next:]...)
}
