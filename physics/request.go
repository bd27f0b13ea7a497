package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// request is what a body has been asked to do in this tick.
type request struct {
	by              fixed.Vec
	driven, gliding bool
	launch          fixed.Num
	letGo           bool
	board           world.ID
}

// ask returns the request to fill in. That of a reeling body is thrown away.
func (e *Engine) ask(id world.ID) *request {
	b := e.bodies.Get(id)
	if b.reeling {
		return &request{}
	}
	if b.moves() {
		e.awake.Add(id)
	}
	return &b.request
}

// Asked reports whether anything has been requested of a body in this tick.
func (e *Engine) Asked(id world.ID) bool { return e.bodies.Get(id).request != request{} }

const longestStride = MaxSpeed / perTick

// Drive asks a body to go dx sideways in this tick, on the ground or in the
// air. A driven body neither slides nor bounces, and passes decks by.
func (e *Engine) Drive(id world.ID, dx fixed.Num) {
	r := e.ask(id)
	r.driven, r.by.X = true, dx.Limit(longestStride)
}

// Launch asks a body to leave the ground upward, at a speed in tiles a second.
func (e *Engine) Launch(id world.ID, speed fixed.Num) { e.ask(id).launch = min(speed, MaxSpeed) }

// LetGo asks a body to drop from its ladder or rope, or through its platform.
func (e *Engine) LetGo(id world.ID) { e.ask(id).letGo = true }

// Glide asks a body to go in a straight line in this tick, held up by its own
// strength: climbing, flying or pulling. It is also how a deck is moved.
func (e *Engine) Glide(id world.ID, by fixed.Vec) {
	r := e.ask(id)
	r.gliding, r.by = true, by.Limit(longestStride)
}

// Board asks a body to put its weight on a deck that is level with its feet.
func (e *Engine) Board(id, deck world.ID) { e.ask(id).board = deck }

// Alight takes a body's weight off its deck.
func (e *Engine) Alight(id world.ID) {
	b := e.bodies.Get(id)
	b.carrier = 0
	e.disturb(id, b)
}

// Push sets a body's velocity. It reels, out of control, until it stops.
func (e *Engine) Push(id world.ID, velocity fixed.Vec) {
	b := e.bodies.Get(id)
	if b == nil || !b.moves() || !e.loose(id) {
		return
	}
	b.vel = fixed.Vec{X: velocity.X.Limit(MaxSpeed), Y: velocity.Y.Limit(MaxSpeed)}
	b.reeling, b.request = true, request{}
	b.grounded = b.grounded && (b.vel.Y == 0 || b.figure.Hovers)
	if !b.grounded {
		b.carrier = 0
	}
	e.awake.Add(id)
}

// Impulse knocks a body, changing its velocity by momentum over its mass.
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
