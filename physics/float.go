package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// A creature wades on the floor until it is out of its depth. It then floats up to where it can
// breathe, which is where a swimmer treads water. It is never grounded there: water is no footing.

// Sinks reports whether a creature can neither float nor swim.
func (e *Engine) Sinks(id world.ID) bool { return e.bodies.Get(id).sinks }

// outOfDepth reports whether cool fluid comes over the head of a creature with its feet in p.
func (e *Engine) outOfDepth(b *body, p world.Point) bool {
	return e.world.Shape(p)&(world.Deep|world.Hot) == world.Deep && world.Swamped(e.world, p, b.figure.Height.Ceil())
}

// treads reports whether a creature at pos is on top of fluid that it cannot wade, with its head clear.
func (e *Engine) treads(b *body, pos fixed.Vec) bool {
	p := world.TileAt(pos)
	return pos.Y.Whole() && b.vel.Y == 0 && e.outOfDepth(b, p.Below()) && !e.outOfDepth(b, p)
}

// buoys reports whether fluid holds up a creature that makes no move of its own.
func (e *Engine) buoys(b *body, pos fixed.Vec) bool {
	if !b.figure.Legs || b.sinks || b.request != (request{}) || b.carrier != 0 {
		return false
	}
	p := world.TileAt(pos)
	if !b.grounded && e.treads(b, pos) {
		p = p.Below()
	}
	// The fluid may have drained since its shape was last published.
	fluid := e.world.Fill(p).Fluid
	return fluid != nil && e.outOfDepth(b, p) && b.material.Density <= e.tileMaterials[fluid.ID].Density
}

// bob moves a creature that fluid buoys: up until its head is clear, or until it meets a roof.
func (e *Engine) bob(b *body, from fixed.Vec) motion {
	p := world.TileAt(from)
	by := fixed.Vec{X: b.vel.X / 2 / ticksPerSecond}
	if e.outOfDepth(b, p) {
		by.Y = -floatSpeed / ticksPerSecond
		if !e.outOfDepth(b, p.Above()) {
			by.Y = max(by.Y, fixed.Int(p.Y)-from.Y)
		}
	}
	m := uniformMotion(b.figure.sweep(e.world, from, by, noFloors), by)
	b.vel = fixed.Vec{X: b.vel.X / 2}
	if m.normal.X != 0 || b.vel.X.Abs() < minDriftSpeed {
		b.vel.X = 0
	}
	b.reeling = false
	e.findSupport(b, m.to)
	// A rung or a platform that it passes on the way up does not stop it.
	b.grounded = b.grounded && m.to.Y == from.Y
	return m
}
