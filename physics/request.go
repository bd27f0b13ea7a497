package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// request is what a body has been asked to do in this tick.
type request struct {
	by      fixed.Vec // the move, if driven or gliding
	driven  bool
	gliding bool
	launch  fixed.Num // upward speed
	letGo   bool
	board   world.ID // a deck
}

// pendingRequest wakes a body and returns its request to fill in. A reeling body
// gets a request that is thrown away.
func (e *Engine) pendingRequest(id world.ID) *request {
	b := e.bodies.Get(id)
	if b.reeling {
		return &request{}
	}
	if b.isDynamic() {
		e.awake.Add(id)
	}
	return &b.request
}

// Asked reports whether anything has been requested of a body in this tick.
func (e *Engine) Asked(id world.ID) bool { return e.bodies.Get(id).request != request{} }

// maxStep is the farthest that a request can move a body in one tick.
const maxStep = MaxSpeed / ticksPerSecond

// Drive asks a body to move dx sideways in this tick, on the ground or in the
// air. A driven body neither slides nor bounces, and does not land on decks.
func (e *Engine) Drive(id world.ID, dx fixed.Num) {
	r := e.pendingRequest(id)
	r.driven = true
	r.by.X = dx.Limit(maxStep)
}

// Launch asks a body to leave the ground upward, at a speed in tiles a second.
func (e *Engine) Launch(id world.ID, speed fixed.Num) {
	e.pendingRequest(id).launch = min(speed, MaxSpeed)
}

// LetGo asks a body to drop from its ladder or rope, or through its platform.
func (e *Engine) LetGo(id world.ID) { e.pendingRequest(id).letGo = true }

// Glide asks a body to move in a straight line in this tick, ignoring gravity. It is
// for climbing, flying and being pulled, and is also how a deck is moved.
func (e *Engine) Glide(id world.ID, by fixed.Vec) {
	r := e.pendingRequest(id)
	r.gliding = true
	r.by = by.Limit(maxStep)
}

// Board asks a body to ride a deck that is level with its feet.
func (e *Engine) Board(id, deck world.ID) { e.pendingRequest(id).board = deck }

// Alight stops a body from riding its deck.
func (e *Engine) Alight(id world.ID) {
	b := e.bodies.Get(id)
	b.carrier = 0
	e.wake(id, b)
}

// Push sets a body's velocity. The body is then reeling: it ignores requests and
// holds until it stops.
func (e *Engine) Push(id world.ID, velocity fixed.Vec) {
	b := e.bodies.Get(id)
	if b == nil || !b.isDynamic() || !e.world.OnMap(id) {
		return
	}
	b.vel = limitAxes(velocity, MaxSpeed)
	b.reeling = true
	b.request = request{}
	b.grounded = b.grounded && (b.vel.Y == 0 || b.figure.Hovers) && !e.hangsByHold(id, b)
	if !b.grounded {
		b.carrier = 0
	}
	e.awake.Add(id)
}

// Impulse pushes a body, adding momentum divided by its mass to its velocity.
func (e *Engine) Impulse(id world.ID, momentum fixed.Vec) {
	if b := e.bodies.Get(id); b != nil {
		e.Push(id, b.vel.Add(momentum.Scale(fixed.One, e.Mass(id)).Limit(MaxSpeed)))
	}
}

// Teleport stands a body in a tile, at rest.
func (e *Engine) Teleport(id world.ID, to world.Point) {
	e.world.SetPos(id, to.Foot())
	e.reset(id, e.bodies.Get(id))
}
