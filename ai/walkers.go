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
	world    *world.World
	physics  *physics.Engine
	graph    *nav.Graph
	links    *Links
	profiles map[string]nav.Profile

	walkers *world.Table[walker]
	readers *readers
	moves   map[nav.Move]moveFunc
	motion  motion // of the walker that Step is moving

	stepChunk func(worker, chunk int) // moveChunk, bound once
	unmoved   [][]world.ID            // by chunk, in this tick
	swimmers  []world.ID              // in this tick
	swimQueue swimQueue
	liftStops []liftStop // of the swimmer that is being moved

	wakeTree       func(world.ID)                   // see [Minds.Wake]
	mayLand        func(world.ID, world.Point) bool // see Guard
	preferredShore func(world.ID, world.Point) bool // see Prefer
}

// NewWalkers returns walkers, registered with the world as a component.
func NewWalkers(options WalkerOptions) *Walkers {
	anywhere := func(world.ID, world.Point) bool { return true }
	ws := &Walkers{
		world:          options.World,
		physics:        options.Physics,
		graph:          options.Graph,
		links:          options.Links,
		profiles:       options.Profiles,
		moves:          builtinMoves(),
		walkers:        new(world.Table[walker]),
		readers:        new(readers),
		wakeTree:       func(world.ID) {},
		mayLand:        anywhere,
		preferredShore: anywhere,
	}
	ws.motion = motion{walkers: ws, world: ws.world, physics: ws.physics}
	ws.stepChunk = ws.moveChunk
	ws.readers.all = []*Walkers{ws}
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
	ws.readers.classes.add(id, profile)
	ws.SetProfile(id, profile)
}

func (c walkerComponent) Detach(id world.ID) {
	ws := c.walkers
	ws.readers.classes.remove(id, ws.Class(id))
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
		ws.readers.classes.remove(id, w.class)
		ws.readers.classes.add(id, profile)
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

// Go sets a creature on the quickest route to a tile, if there is one. A reckless
// creature ignores the test that [Walkers.Guard] sets.
func (ws *Walkers) Go(id world.ID, goal world.Point, reckless bool) bool {
	w := ws.walkers.Get(id)
	begun := w.step
	ws.Stop(id)
	t := &w.trip
	t.goal = goal
	t.reckless = reckless
	found := ws.findRoute(id, t, ws.Whereabouts(id))
	// One that follows a moving goal would otherwise start a long wait again and again.
	resumes := !begun.committed && len(t.route) > 0 && t.route[0] == begun.Step
	if resumes && ws.View(id).Wait(begun.Step) > 0 {
		w.step = begun
		t.next++
	}
	return found
}

// goSoon is Go that, among many walkers, leaves a short route for Step to find on any core.
func (ws *Walkers) goSoon(id world.ID, goal world.Point, reckless bool) bool {
	w := ws.walkers.Get(id)
	if !ws.many() || w.step.exists() || !ws.isShortTrip(id, goal) {
		return ws.Go(id, goal, reckless)
	}
	going := ws.View(id).Reaches(ws.Whereabouts(id), goal)
	w.trip = trip{going: going, route: w.trip.spareRoute()}
	if going {
		w.trip.goal = goal
		w.trip.reckless = reckless
	}
	return going
}

// isShortTrip reports whether a creature stands near a goal. Only the first reader has an index for long routes.
func (ws *Walkers) isShortTrip(id world.ID, goal world.Point) bool {
	const near = 48
	return ws.physics.Resting(id) && ws.world.Place(id).Distance(goal) < near
}

// findRoute gives a creature's trip a new route from a tile, or ends it if there is none.
func (ws *Walkers) findRoute(id world.ID, t *trip, from world.Point) (found bool) {
	t.clearRoute()
	t.route, _, t.going = ws.View(id).Route(from, t.goal, t.route)
	if !t.going {
		ws.Stop(id)
	}
	return t.going
}

// Stop ends a creature's trip. It still finishes a step that it is committed to.
func (ws *Walkers) Stop(id world.ID) {
	if w := ws.walkers.Get(id); w != nil {
		w.trip = trip{route: w.trip.spareRoute()}
		if !w.step.committed {
			w.step.clear()
		}
	}
}

// Abandon ends a creature's step at once, for when it is moved by force. It then
// finds a new way to its goal.
func (ws *Walkers) Abandon(id world.ID) {
	if w := ws.walkers.Get(id); w != nil {
		w.step.clear()
	}
}

// At reports whether a creature is at rest in the middle of a tile.
func (ws *Walkers) At(id world.ID, p world.Point) bool {
	return ws.world.Pos(id) == p.Foot() && ws.physics.Resting(id)
}

// Goal returns where a creature is going, if it is going anywhere.
func (ws *Walkers) Goal(id world.ID) (world.Point, bool) {
	w := ws.walkers.Get(id)
	return w.trip.goal, w.trip.going
}

// Taking returns the step that a creature is in the middle of, if any.
func (ws *Walkers) Taking(id world.ID) (nav.Step, bool) {
	step := &ws.walkers.Get(id).step
	return step.Step, step.exists()
}

// Ahead returns the step that a creature is taking and those that it plans.
func (ws *Walkers) Ahead(id world.ID) (steps []nav.Step) {
	w := ws.walkers.Get(id)
	if w.step.exists() {
		steps = append(steps, w.step.Step)
	}
	return append(steps, w.trip.ahead()...)
}
