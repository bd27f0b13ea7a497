package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// force acts on one body for a while.
type force struct {
	amount fixed.Vec // momentum a second
	ticks  int       // that are left

	// rest is the change of velocity that is due after this tick's move. Giving half before
	// and half after keeps a flight on its parabola, so a force that equals a weight holds it still.
	rest fixed.Vec
}

// SetForce has a force act on a body in each of the next ticks, in place of any earlier
// one. A body's weight is its [Engine.Mass] times gravity.
//
// A body that the force moves is reeling. One on the ground does not slide until the
// force overcomes its friction, and one that moves by its own effort, hovers or
// clings withstands a force up to its weight.
func (e *Engine) SetForce(id world.ID, amount fixed.Vec, ticks int) {
	e.forces.Delete(id)
	if b := e.bodies.Get(id); b != nil && b.isDynamic() && ticks > 0 {
		*e.forces.Add(id) = force{amount: amount, ticks: ticks}
	}
}

// beginForces pushes bodies before they move.
func (e *Engine) beginForces() {
	for id, f := range e.forces.All() {
		if !e.world.OnMap(id) {
			continue
		}
		b := e.bodies.Get(id)
		gain := f.amount.Scale(fixed.One, e.Mass(id).Mul(fixed.Int(ticksPerSecond)))
		gain = limitAxes(gain, 2*MaxSpeed)
		weight := e.gravity / ticksPerSecond // as a gain of speed in a tick
		clinging := b.grounded && e.hangsByHold(id, b)
		inControl := b.request != request{} || b.figure.Hovers && !b.reeling || clinging
		footing, borne := b.figure.footing(e.world, e.world.Pos(id))
		onGround := b.grounded && !b.figure.Hovers && (borne || b.carrier != 0)
		switch {
		case gain == fixed.Vec{} || inControl && gain.Len() <= weight:
		case onGround && -gain.Y <= weight:
			if b.vel.X != 0 || gain.X.Abs() > e.friction(b, footing) {
				e.Push(id, fixed.Vec{X: b.vel.X + gain.X})
			}
		case b.figure.Hovers:
			e.Push(id, b.vel.Add(gain))
		default:
			f.rest = fixed.Vec{X: gain.X / 2, Y: gain.Y / 2}
			e.Push(id, b.vel.Add(gain.Sub(f.rest)))
		}
	}
}

// endForces gives the bodies that are still in the air the rest of their push.
func (e *Engine) endForces() {
	for id, f := range e.forces.All() {
		if b := e.bodies.Get(id); f.rest != (fixed.Vec{}) && !b.grounded {
			e.Push(id, b.vel.Add(f.rest))
		}
		f.rest = fixed.Vec{}
		f.ticks--
		if f.ticks == 0 {
			e.forces.Delete(id)
		}
	}
}
