package physics

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	// floatSpeed is how fast a body floats up, in tiles a second.
	floatSpeed = 2 * fixed.One
	// minDriftSpeed is the speed below which a floating body stops.
	minDriftSpeed = fixed.One / 4
	// minWeight is the smallest fraction of gravity that acts on a body in fluid.
	minWeight = fixed.One / 8
)

// immersion is how a body lies in a fluid.
type immersion struct {
	fluid     *world.Tile // nil if its feet are dry
	weight    fixed.Num   // the fraction of gravity that still acts on it
	buoyant   bool
	waterline fixed.Num // the Y of its feet when it floats
}

// fluidSurface returns the Y of the top of the fluid in p.
func (e *Engine) fluidSurface(p world.Point) fixed.Num {
	return fixed.Int(p.Y+1) - fixed.Ratio(e.world.Fill(p).Level, world.FullLevel)
}

func (e *Engine) immersionAt(b *body, pos fixed.Vec) immersion {
	top := world.TileAt(pos)
	fluid := e.world.Fill(top).Fluid
	if fluid == nil || pos.Y <= e.fluidSurface(top) {
		return immersion{}
	}
	density := b.material.Density
	fluidDensity := e.tileMaterials[fluid.ID].Density
	// A body with legs wades on the floor, until the fluid buoys it.
	if density >= fluidDensity || b.figure.Legs {
		return immersion{fluid: fluid, weight: max(fixed.One-fluidDensity.Div(density), minWeight)}
	}
	for e.world.Fill(top).Level == world.FullLevel && e.world.Fill(top.Above()).Fluid == fluid {
		top = top.Above()
	}
	draft := max(b.figure.Height.Scale(density, fluidDensity), fixed.Epsilon)
	return immersion{fluid: fluid, weight: minWeight, buoyant: true, waterline: e.fluidSurface(top) + draft}
}

// lifts reports whether the fluid holds up a body whose feet are at the given Y.
func (in immersion) lifts(feet fixed.Num) bool { return in.buoyant && feet >= in.waterline }

// floats reports whether a body has risen as far as fluid can lift it.
func (e *Engine) floats(b *body, pos fixed.Vec) bool {
	in := e.immersionAt(b, pos)
	if !in.lifts(pos.Y) {
		return false
	}
	justAbove := pos.Sub(fixed.Vec{Y: fixed.Epsilon})
	return pos.Y == in.waterline || !b.figure.Passes(e.world, pos, justAbove)
}

// dragInFluid slows a body in fluid. In deep fluid, a body that was pushed regains control.
func (e *Engine) dragInFluid(b *body, pos fixed.Vec) {
	b.vel = fixed.Vec{X: b.vel.X / 2, Y: b.vel.Y / 2}
	b.reeling = b.reeling && !e.world.Shape(world.TileAt(pos)).Has(world.Deep)
}

// rise moves a buoyant body toward the surface.
func (e *Engine) rise(b *body, from fixed.Vec, waterline fixed.Num) motion {
	by := fixed.Vec{X: b.vel.X / ticksPerSecond, Y: max(waterline-from.Y, -floatSpeed/ticksPerSecond)}
	m := uniformMotion(b.figure.sweep(e.world, from, by, noFloors), by)
	if m.normal.X != 0 || b.vel.X.Abs() < minDriftSpeed {
		b.vel.X = 0
	}
	b.vel.Y = -floatSpeed
	b.carrier = 0
	b.grounded = e.floats(b, m.to)
	if b.grounded {
		b.vel.Y = 0
	}
	return m
}

// cushionedFall reduces the height of a fall by the fluid in the tile where it ends.
// A full tile reduces it to zero.
func (e *Engine) cushionedFall(fall fixed.Num, p world.Point) fixed.Num {
	return fall.Scale(fixed.Num(world.FullLevel-e.world.Fill(p).Level), world.FullLevel)
}

// burnIfInHotFluid destroys an item that burns, if it is in a hot fluid.
func (e *Engine) burnIfInHotFluid(id world.ID, b *body, pos fixed.Vec) {
	if !b.material.Burns || e.world.Kind(id).Class != world.Item {
		return
	}
	if fluid := e.immersionAt(b, pos).fluid; fluid != nil && fluid.Fluid.Hot {
		e.world.Remove(id, "burnt")
	}
}
