package physics

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	ticksPerSecond = world.TicksPerSecond
	// airDrag is how much speed a hovering body loses in a tick.
	airDrag = 2 * fixed.One
	// minBounceSpeed is the speed below which a bounce is dropped, so that bouncing ends.
	minBounceSpeed = fixed.One
	// rollingEase is how many times less friction a round body meets.
	rollingEase = 25
	// minRollingDrag is the least speed that one loses in a tick, so that it stops even on ice.
	minRollingDrag = fixed.One / 50
)

// motion is the result of moving a body for one tick.
type motion struct {
	sweepResult
	startVel fixed.Vec
	endVel   fixed.Vec // at the end of the tick, or at the moment of a hit
	gravity  fixed.Num // zero unless the body was in free flight
	landed   bool
}

// perTick returns the move that a velocity makes in one tick.
func perTick(vel fixed.Vec) fixed.Vec {
	return fixed.Vec{X: vel.X / ticksPerSecond, Y: vel.Y / ticksPerSecond}
}

// perSecond returns the velocity that makes a move in one tick.
func perSecond(by fixed.Vec) fixed.Vec {
	return fixed.Vec{X: by.X * ticksPerSecond, Y: by.Y * ticksPerSecond}
}

// limitAxes limits each axis of v by itself.
func limitAxes(v fixed.Vec, most fixed.Num) fixed.Vec {
	return fixed.Vec{X: v.X.Limit(most), Y: v.Y.Limit(most)}
}

// uniformMotion returns a motion at constant velocity. by is the move that was tried.
func uniformMotion(path sweepResult, by fixed.Vec) motion {
	return motion{sweepResult: path, startVel: perSecond(by)}
}

// speedAfter returns the vertical speed once the body has descended by dy.
func (m motion) speedAfter(dy fixed.Num) fixed.Num {
	squared := m.startVel.Y.Times(m.startVel.Y) + m.gravity.Times(2*dy)
	return min(squared.Sqrt(), MaxSpeed)
}

// fly moves a figure through the air for one tick.
func (f Figure) fly(t world.Terrain, from, vel fixed.Vec, gravity, floorsFrom fixed.Num) motion {
	// With the half-step of gravity, each tick ends exactly on the parabola.
	delta := fixed.Vec{
		X: vel.X / ticksPerSecond,
		Y: vel.Y/ticksPerSecond + gravity/(2*ticksPerSecond*ticksPerSecond),
	}
	return f.finishFlight(t, from, vel, gravity, floorsFrom, f.sweep(t, from, delta, floorsFrom))
}

// finishFlight works out the final velocity of a flight along path, and whether it landed.
func (f Figure) finishFlight(
	t world.Terrain, from, vel fixed.Vec, gravity, floorsFrom fixed.Num, path sweepResult,
) motion {
	m := motion{
		sweepResult: path,
		startVel:    vel,
		endVel:      fixed.Vec{X: vel.X, Y: min(vel.Y+gravity/ticksPerSecond, MaxSpeed)},
		gravity:     gravity,
	}
	footing, supported := f.footing(t, m.to)
	descending := m.endVel.Y >= 0 && m.normal.Y <= 0
	if supported && descending && m.to.Y >= floorsFrom {
		m.landed = true
		m.normal.Y = -1
		m.surface = footing.Below()
	}
	if m.normal.Y != 0 {
		// The hit came partway through the tick. Taking the speed from the height
		// gained or lost means that no bounce can add energy.
		m.endVel.Y = fixed.Num(-m.normal.Y) * m.speedAfter(m.to.Y-from.Y)
	}
	return m
}

// advance computes one tick of a body's motion. It changes only b, so Forecast
// can run it on a copy.
func (e *Engine) advance(b *body, from fixed.Vec) motion {
	r := b.request
	switch {
	case r.gliding:
		return e.glide(b, from, r.by)
	case b.figure.Hovers:
		return e.hover(b, from)
	case e.buoys(b, from):
		return e.bob(b, from)
	}
	gravity := e.gravity
	if r.driven {
		b.vel.X = r.by.X * ticksPerSecond
	} else if in := e.immersionAt(b, from); in.fluid != nil {
		e.dragInFluid(b, from)
		if in.lifts(from.Y) {
			return e.rise(b, from, in.waterline)
		}
		gravity = gravity.Mul(in.weight)
	} else {
		e.blow(b, from)
	}
	floorsFrom := from.Y
	if r.letGo {
		floorsFrom += fixed.Epsilon
	}
	if r.launch > 0 {
		b.vel.Y = -r.launch
	}
	if b.grounded && b.vel.Y == 0 && !r.letGo {
		return e.slide(b, from)
	}
	m := b.figure.fly(e.terrain(b), from, b.vel, gravity, floorsFrom)
	b.carrier = 0
	if !r.driven && !r.letGo {
		m = e.landOnDeck(b, from, m)
	}
	b.vel = e.rebound(b, m)
	b.grounded = false
	if m.landed && b.vel.Y == 0 {
		b.grounded = true
		if r.driven {
			b.vel.X = 0
		}
	}
	return m
}

// rebound returns a body's velocity after it bounces off whatever it hit. A driven
// body does not bounce.
func (e *Engine) rebound(b *body, m motion) fixed.Vec {
	bounce := func(speed fixed.Num, tile world.Point, minSpeed fixed.Num) fixed.Num {
		back := -speed.Mul(max(b.material.Restitution, e.materialAt(tile).Restitution))
		if b.request.driven || back.Abs() < minSpeed {
			return 0
		}
		return back
	}
	vel := m.endVel
	if m.normal.X != 0 {
		vel.X = bounce(vel.X, m.wall, minBounceSpeed)
	}
	if m.normal.Y != 0 {
		vel.Y = bounce(vel.Y, m.surface, minBounceSpeed+e.gravity/ticksPerSecond)
	}
	if b.round && m.landed && m.normal.X == 0 {
		vel.X = rollOn(vel.X, m.endVel.Y, vel.Y)
	}
	return vel
}

// rollOn returns the speed of a round body that has landed while rolling. It gains half of
// the energy that its bounce has not kept. One that fell straight down stays where it is.
func rollOn(speed, impact, bounce fixed.Num) fixed.Num {
	squared := speed.Times(speed) + (impact.Times(impact)-bounce.Times(bounce))/2
	return fixed.Num(speed.Sign()) * min(squared.Sqrt(), MaxSpeed)
}

func (e *Engine) materialAt(p world.Point) Material { return e.tileMaterials[e.world.Tile(p).ID] }

// friction returns the speed that a body loses in a tick of sliding through a tile.
func (e *Engine) friction(b *body, footing world.Point) fixed.Num {
	grip := b.material.Friction.Mul(e.materialAt(footing.Below()).Friction).Sqrt()
	if b.round {
		return max(grip.Mul(e.gravity)/(ticksPerSecond*rollingEase), minRollingDrag)
	}
	return grip.Mul(e.gravity) / ticksPerSecond
}

// slide moves a body along the ground.
func (e *Engine) slide(b *body, from fixed.Vec) motion {
	start := b.vel.X
	if !b.request.driven && start != 0 {
		footing, _ := b.figure.footing(e.world, from)
		b.vel.X -= start.Limit(e.friction(b, footing))
	}
	by := fixed.Vec{X: (start + b.vel.X) / (2 * ticksPerSecond)}
	m := uniformMotion(b.figure.sweep(e.world, from, by, noFloors), by)
	m.endVel = b.vel
	b.vel = e.rebound(b, m)
	if b.request.driven {
		b.vel.X = 0
	}
	e.findSupport(b, m.to)
	return m
}

// glide moves a body in a straight line, ignoring gravity and floors that are not solid.
func (e *Engine) glide(b *body, from, by fixed.Vec) motion {
	m := uniformMotion(b.figure.sweep(e.world, from, by, noFloors), by)
	b.vel = fixed.Vec{}
	b.carrier = 0
	e.findSupport(b, m.to)
	return m
}

// hover brings a hovering body to a stop.
func (e *Engine) hover(b *body, from fixed.Vec) motion {
	b.vel = b.vel.Sub(b.vel.Limit(airDrag))
	by := perTick(b.vel)
	m := uniformMotion(b.figure.sweep(e.world, from, by, noFloors), by)
	m.endVel = b.vel
	b.vel = e.rebound(b, m)
	b.grounded = true
	return m
}

// findSupport updates grounded and carrier for a body at pos that is neither
// rising nor falling.
func (e *Engine) findSupport(b *body, pos fixed.Vec) {
	if deck := b.request.board; deck != 0 && e.onDeck(b, pos, deck) {
		b.carrier = deck
	}
	if b.carrier != 0 && !e.onDeck(b, pos, b.carrier) {
		b.carrier = 0
	}
	_, supported := b.figure.footing(e.terrain(b), pos)
	b.grounded = supported || b.carrier != 0 || b.figure.Hovers || e.floats(b, pos)
}

// Footing returns the tile in which a body is supported, which at a ledge may not be
// the tile of its centre. For a body with no support, it returns the tile of its centre.
func (e *Engine) Footing(id world.ID) world.Point {
	b := e.bodies.Get(id)
	if b.figure.Hovers {
		return e.world.Place(id)
	}
	footing, _ := b.figure.footing(e.terrain(b), e.world.Pos(id))
	return footing
}

// Forecast returns the tile where a body will come to rest if nothing else
// moves or changes.
func (e *Engine) Forecast(id world.ID) world.Point {
	const maxTicks = 60 * world.TicksPerSecond
	b := *e.bodies.Get(id)
	pos := e.world.Pos(id)
	b.request = request{}
	for tick := 0; tick < maxTicks && !(b.grounded && b.vel == fixed.Vec{}); tick++ {
		from := pos
		pos = e.advance(&b, pos).to
		if pos == from && b.vel == (fixed.Vec{}) {
			break // it floats
		}
	}
	if b.figure.Hovers {
		return world.TileAt(pos)
	}
	footing, _ := b.figure.footing(e.terrain(&b), pos)
	return footing
}
