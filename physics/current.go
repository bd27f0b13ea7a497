package physics

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	// bedSpeed is what the bed takes from the drift of a body whose whole weight is on it, in tiles a second.
	bedSpeed = 3 * fixed.One
	// minSweepSpeed is the drift below which a creature holds its course.
	minSweepSpeed = 2 * fixed.One
	// A creature is swept for at most maxSweptTicks. It then withstands any current until it has been
	// out of them for braceTicks, so one that never ends cannot keep it from its goal.
	maxSweptTicks = 6 * ticksPerSecond
	braceTicks    = 20 * ticksPerSecond
)

// struggle is what currents have lately done to a creature.
type struggle struct {
	swept int // for how many ticks
	last  int // the last tick when it was in a strong one
}

// wakeInCurrents wakes the bodies that moving fluid would carry.
func (e *Engine) wakeInCurrents() {
	for p := range e.world.Currents() {
		for id := range e.world.Within(world.Span(p.Above(), p)) {
			b := e.bodies.Get(id)
			if b != nil && b.isDynamic() && e.driftAt(b, e.world.Pos(id)) != (fixed.Vec{}) {
				e.awake.Add(id)
			}
		}
	}
}

// driftAt returns the velocity at which the current would carry a body. One that floats goes with
// the fluid. Any other goes slower, by the share of its mass that it displaces.
func (e *Engine) driftAt(b *body, pos fixed.Vec) fixed.Vec {
	p := world.TileAt(pos)
	if b.figure.Legs && !b.grounded && e.treads(b, pos) {
		current := e.world.Current(p.Below())
		if current.Y < bedSpeed {
			current.Y = 0 // only a fall or a drain pulls it under
		}
		return current
	}
	current := e.world.Current(p)
	if current == (fixed.Vec{}) || b.carrier != 0 || b.figure.Hovers {
		return fixed.Vec{}
	}
	in := e.immersionAt(b, pos)
	if in.fluid == nil {
		return fixed.Vec{}
	}
	if in.lifts(pos.Y) {
		return current
	}
	top := p
	for e.world.Fill(top).Level == world.FullLevel && e.world.Fill(top.Above()).Level > 0 && p.Y-top.Y < maxCreatureHeight {
		top = top.Above()
	}
	immersed := min((pos.Y - e.fluidSurface(top)).Div(b.figure.Height), fixed.One)
	if b.figure.Legs && e.outOfDepth(b, p) {
		immersed = fixed.One
	}
	share := min(immersed.Scale(e.tileMaterials[in.fluid.ID].Density, b.material.Density), fixed.One)
	carried := func(speed fixed.Num) fixed.Num {
		speed = speed.Mul(share)
		return speed - speed.Limit(bedSpeed.Mul(fixed.One-share))
	}
	return fixed.Vec{X: carried(current.X), Y: carried(current.Y)}
}

// yieldToCurrent returns the velocity at which the current carries a body in this tick. A creature
// is either swept off its feet, and reels, or is not moved at all.
func (e *Engine) yieldToCurrent(b *body, pos fixed.Vec) fixed.Vec {
	drift := e.driftAt(b, pos)
	if !b.figure.Legs || drift == (fixed.Vec{}) {
		return drift
	}
	p := world.TileAt(pos)
	if b.grounded {
		drift.Y = 0
	}
	inMidAir := !b.grounded && !e.outOfDepth(b, p) && !e.treads(b, pos)
	holdsOn := b.figure.Climbs && e.world.Shape(p).Has(world.Ladder|world.Rope)
	if drift.Len() < minSweepSpeed || inMidAir || holdsOn {
		return fixed.Vec{}
	}
	now := e.world.Tick()
	if now-b.struggle.last > braceTicks {
		b.struggle.swept = 0
	}
	b.struggle.last = now
	if b.struggle.swept >= maxSweptTicks {
		return fixed.Vec{}
	}
	b.struggle.swept++
	b.request = request{}
	return drift
}

// addDrift adds a tick of drift to a body's motion.
func (e *Engine) addDrift(b *body, m motion, drift fixed.Vec) motion {
	by := perTick(drift)
	m.to = b.figure.sweep(e.world, m.to, by, m.to.Y).to
	b.reeling = b.reeling || b.figure.Legs
	b.grounded = false
	if b.vel.Y == 0 {
		e.findSupport(b, m.to)
	}
	return m
}
