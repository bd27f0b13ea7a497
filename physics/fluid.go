package physics

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	// riseSpeed is how fast a body floats up, in tiles a second.
	riseSpeed = 2 * fixed.One
	// leastDrift is the speed below which a floating body stops.
	leastDrift = fixed.One / 4
	// leastWeight is the share of gravity that pulls on any body that does not float.
	leastWeight = fixed.One / 8
)

// immersion is how a body lies in a fluid.
type immersion struct {
	fluid     *world.Tile // nil if its feet are dry
	weight    fixed.Num   // the share of gravity that is left to it
	buoyant   bool
	waterline fixed.Num // the height of its feet when it floats
}

func (e *Engine) surfaceOf(p world.Point) fixed.Num {
	return fixed.Int(p.Y+1) - fixed.Ratio(e.world.Fill(p).Level, world.FullLevel)
}

func (e *Engine) immerse(b *body, pos fixed.Vec) immersion {
	top := world.TileAt(pos)
	fluid := e.world.Fill(top).Fluid
	if fluid == nil || pos.Y <= e.surfaceOf(top) {
		return immersion{}
	}
	own, theirs := b.material.Density, e.surfaces[fluid.ID].Density
	// What has legs must keep them on the floor to wade, and swims by its own strength.
	if own >= theirs || b.figure.Legs {
		return immersion{fluid: fluid, weight: max(fixed.One-theirs.Div(own), leastWeight)}
	}
	for e.world.Fill(top).Level == world.FullLevel && e.world.Fill(top.Above()).Fluid == fluid {
		top = top.Above()
	}
	draught := max(b.figure.Height.Scale(own, theirs), fixed.Epsilon)
	return immersion{fluid: fluid, weight: leastWeight, buoyant: true, waterline: e.surfaceOf(top) + draught}
}

// lifts reports whether the fluid bears a body whose feet are at a height.
func (in immersion) lifts(feet fixed.Num) bool { return in.buoyant && feet >= in.waterline }

// floats reports whether a body has risen as far as fluid can lift it.
func (e *Engine) floats(b *body, pos fixed.Vec) bool {
	in := e.immerse(b, pos)
	return in.lifts(pos.Y) && (pos.Y == in.waterline || !b.figure.Passes(e.world, pos, pos.Sub(fixed.Vec{Y: fixed.Epsilon})))
}

// drag slows a body in fluid. One that has been knocked into the deep comes to
// its senses there.
func (e *Engine) drag(b *body, pos fixed.Vec) {
	b.vel = fixed.Vec{X: b.vel.X / 2, Y: b.vel.Y / 2}
	b.reeling = b.reeling && !e.world.Shape(world.TileAt(pos)).Has(world.Deep)
}

// rise moves a buoyant body toward the surface.
func (e *Engine) rise(b *body, from fixed.Vec, waterline fixed.Num) stride {
	by := fixed.Vec{X: b.vel.X / perTick, Y: max(waterline-from.Y, -riseSpeed/perTick)}
	s := steady(b.figure.sweep(e.world, from, by, noFloors), by)
	if s.normal.X != 0 || b.vel.X.Abs() < leastDrift {
		b.vel.X = 0
	}
	b.vel.Y, b.carrier = -riseSpeed, 0
	b.grounded = e.floats(b, s.to)
	if b.grounded {
		b.vel.Y = 0
	}
	return s
}

// cushion returns what is left of a fall that ends in p. A full tile takes all of it.
func (e *Engine) cushion(fall fixed.Num, p world.Point) fixed.Num {
	return fall.Scale(fixed.Num(world.FullLevel-e.world.Fill(p).Level), world.FullLevel)
}

// scorch destroys an item that burns, if it is in a hot fluid.
func (e *Engine) scorch(id world.ID, b *body, pos fixed.Vec) {
	if !b.material.Burns || e.world.Kind(id).Class != world.Item {
		return
	}
	if fluid := e.immerse(b, pos).fluid; fluid != nil && fluid.Fluid.Hot {
		e.world.Remove(id, "burnt")
	}
}

// fillChanged wakes the bodies that a tile's fluid may lift or let down.
func (e *Engine) fillChanged(event world.Event) { e.disturbAll(world.Span(event.At, event.At.Below())) }
