package physics

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	perTick = world.TicksPerSecond
	// airDrag is how much speed a hovering body sheds in a tick.
	airDrag = 2 * fixed.One
	// leastBounce keeps a body from trembling for ever.
	leastBounce = fixed.One
)

// stride is one tick of a body's motion.
type stride struct {
	swept
	departure fixed.Vec // its velocity at the start
	arrival   fixed.Vec // its velocity at the end, or as it hit something
	gravity   fixed.Num // the pull that it was under; zero unless it flew free
	landed    bool
}

// steady returns a stride that is made at one speed throughout.
func steady(path swept, by fixed.Vec) stride {
	return stride{swept: path, departure: fixed.Vec{X: by.X * perTick, Y: by.Y * perTick}}
}

// speedAfter returns how fast a body goes up or down once it has sunk so far.
func (s stride) speedAfter(sunk fixed.Num) fixed.Num {
	return min((s.departure.Y.Times(s.departure.Y) + s.gravity.Times(2*sunk)).Sqrt(), MaxSpeed)
}

// fly moves a figure through the air for one tick.
func (f Figure) fly(t world.Terrain, from, vel fixed.Vec, gravity, floorsFrom fixed.Num) stride {
	// With the half-step of gravity, each tick ends on the true parabola.
	delta := fixed.Vec{X: vel.X / perTick, Y: vel.Y/perTick + gravity/(2*perTick*perTick)}
	return f.arrive(t, from, vel, gravity, floorsFrom, f.sweep(t, from, delta, floorsFrom))
}

func (f Figure) arrive(t world.Terrain, from, vel fixed.Vec, gravity, floorsFrom fixed.Num, path swept) stride {
	s := stride{swept: path, departure: vel, arrival: fixed.Vec{X: vel.X, Y: min(vel.Y+gravity/perTick, MaxSpeed)}, gravity: gravity}
	if footing, borne := f.footing(t, s.to); borne && s.arrival.Y >= 0 && s.normal.Y <= 0 && s.to.Y >= floorsFrom {
		s.landed, s.normal.Y, s.surface = true, -1, footing.Below()
	}
	if s.normal.Y != 0 {
		// It hit partway through the tick. Taking its speed from the height
		// gained or lost means that no bounce can add energy.
		s.arrival.Y = fixed.Num(-s.normal.Y) * s.speedAfter(s.to.Y-from.Y)
	}
	return s
}

// advance runs one tick for a body. It changes only b, so that it can be run
// on a copy to see ahead.
func (e *Engine) advance(b *body, from fixed.Vec) stride {
	r := b.request
	switch {
	case r.gliding:
		return e.glide(b, from, r.by)
	case b.figure.Hovers:
		return e.drift(b, from)
	}
	gravity := e.gravity
	if r.driven {
		b.vel.X = r.by.X * perTick
	} else if in := e.immerse(b, from); in.fluid != nil {
		e.drag(b, from)
		if in.lifts(from.Y) {
			return e.rise(b, from, in.waterline)
		}
		gravity = gravity.Mul(in.weight)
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
	s := b.figure.fly(e.world, from, b.vel, gravity, floorsFrom)
	b.carrier = 0
	if !r.driven && !r.letGo {
		s = e.catchOnDeck(b, from, s)
	}
	b.vel, b.grounded = e.rebound(b, s), false
	if s.landed && b.vel.Y == 0 {
		b.grounded = true
		if r.driven {
			b.vel.X = 0
		}
	}
	return s
}

// rebound returns a body's velocity after what it hit. A body under its own
// control does not bounce.
func (e *Engine) rebound(b *body, s stride) fixed.Vec {
	bounce := func(speed fixed.Num, off world.Point, least fixed.Num) fixed.Num {
		back := -speed.Mul(max(b.material.Restitution, e.surface(off).Restitution))
		if b.request.driven || back.Abs() < least {
			return 0
		}
		return back
	}
	vel := s.arrival
	if s.normal.X != 0 {
		vel.X = bounce(vel.X, s.wall, leastBounce)
	}
	if s.normal.Y != 0 {
		vel.Y = bounce(vel.Y, s.surface, leastBounce+e.gravity/perTick)
	}
	return vel
}

func (e *Engine) surface(p world.Point) Material { return e.surfaces[e.world.Tile(p).ID] }

// slide moves a body along the ground.
func (e *Engine) slide(b *body, from fixed.Vec) stride {
	start := b.vel.X
	if !b.request.driven && start != 0 {
		footing, _ := b.figure.footing(e.world, from)
		grip := b.material.Friction.Mul(e.surface(footing.Below()).Friction).Sqrt()
		b.vel.X -= start.Limit(grip.Mul(e.gravity) / perTick)
	}
	by := fixed.Vec{X: (start + b.vel.X) / (2 * perTick)}
	s := steady(b.figure.sweep(e.world, from, by, noFloors), by)
	s.arrival = b.vel
	b.vel = e.rebound(b, s)
	if b.request.driven {
		b.vel.X = 0
	}
	e.findSupport(b, s.to)
	return s
}

// glide moves a body by its own strength, against gravity and through floors.
func (e *Engine) glide(b *body, from, by fixed.Vec) stride {
	s := steady(b.figure.sweep(e.world, from, by, noFloors), by)
	b.vel, b.carrier = fixed.Vec{}, 0
	e.findSupport(b, s.to)
	return s
}

// drift brings a hovering body to a stop.
func (e *Engine) drift(b *body, from fixed.Vec) stride {
	b.vel = b.vel.Sub(b.vel.Limit(airDrag))
	by := fixed.Vec{X: b.vel.X / perTick, Y: b.vel.Y / perTick}
	s := steady(b.figure.sweep(e.world, from, by, noFloors), by)
	s.arrival = b.vel
	b.vel, b.grounded = e.rebound(b, s), true
	return s
}

// findSupport settles whether a body that is neither rising nor falling is
// borne at pos, and by what.
func (e *Engine) findSupport(b *body, pos fixed.Vec) {
	if deck := b.request.board; deck != 0 && e.onDeck(b, pos, deck) {
		b.carrier = deck
	}
	if b.carrier != 0 && !e.onDeck(b, pos, b.carrier) {
		b.carrier = 0
	}
	_, borne := b.figure.footing(e.world, pos)
	b.grounded = borne || b.carrier != 0 || b.figure.Hovers || e.floats(b, pos)
}

// Footing returns the tile that bears a body, or else the one that it is in.
func (e *Engine) Footing(id world.ID) world.Point {
	b := e.bodies.Get(id)
	if b.figure.Hovers {
		return e.world.Place(id)
	}
	footing, _ := b.figure.footing(e.world, e.world.Pos(id))
	return footing
}

// Forecast returns the tile where a body will come to rest if nothing else
// moves or changes.
func (e *Engine) Forecast(id world.ID) world.Point {
	const patience = 60 * world.TicksPerSecond
	b, pos := *e.bodies.Get(id), e.world.Pos(id)
	b.request = request{}
	for tick := 0; tick < patience && !(b.grounded && b.vel == fixed.Vec{}); tick++ {
		pos = e.advance(&b, pos).to
	}
	if b.figure.Hovers {
		return world.TileAt(pos)
	}
	footing, _ := b.figure.footing(e.world, pos)
	return footing
}
