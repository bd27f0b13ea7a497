package physics

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	// windGrip is the share of the wind's speed that a body as dense as water gains in a tick.
	windGrip = fixed.One * 3 / 10
	// minSinkSpeed is the slowest that an updraft makes a creature fall, so that it always comes down.
	minSinkSpeed = fixed.One
)

// SetWind gives the engine the velocity of the air in each tile, in tiles a second. Whoever
// changes that must call [Engine.Wake].
//
// Wind drags a body toward its own velocity, and a dense one less. It does not move a creature
// that stands, flies, or is in a jump or a drop of its own, so it spoils no route.
//
// The function may be called from several goroutines at the same time.
func (e *Engine) SetWind(at func(world.Point) fixed.Vec) { e.windAt = at }

// Wind returns the velocity of the air in a tile.
func (e *Engine) Wind(p world.Point) fixed.Vec { return e.windAt(p) }

// Wake wakes the bodies in an area whose wind has changed, and those beside it, which may rest on its updraft.
func (e *Engine) Wake(area world.Rect) { e.wakeAll(area.Grow(1)) }

// blow changes a body's velocity by one tick of wind.
func (e *Engine) blow(b *body, pos fixed.Vec) {
	if b.request != (request{}) || b.figure.Legs && b.grounded {
		return
	}
	wind := e.windAt(world.TileAt(pos))
	if wind == (fixed.Vec{}) {
		return
	}
	grip := b.windGrip()
	var gain fixed.Vec
	if wind.X != 0 {
		gain.X = (wind.X - b.vel.X).Mul(grip)
	}
	if wind.Y != 0 {
		gain.Y = (wind.Y - b.vel.Y).Mul(grip)
	}
	if b.figure.Legs {
		gain.Y = max(gain.Y, min(minSinkSpeed-b.vel.Y, 0))
	}
	if b.grounded && -gain.Y <= e.gravity/ticksPerSecond {
		gain.Y = 0
		footing, _ := b.figure.footing(e.world, pos)
		if b.vel.X == 0 && gain.X.Abs() <= e.friction(b, footing) {
			return
		}
	}
	b.vel = limitAxes(b.vel.Add(gain), MaxSpeed)
}

func (b *body) windGrip() fixed.Num { return min(windGrip.Div(b.material.Density), fixed.One) }

// updraftLifts reports whether the wind at pos would carry a loose body at rest straight up.
func (e *Engine) updraftLifts(b *body, pos fixed.Vec) bool {
	if b.figure.Legs || b.figure.Hovers {
		return false
	}
	wind := e.windAt(world.TileAt(pos))
	return wind.X == 0 && wind.Y < 0 && -wind.Y.Mul(b.windGrip()) > e.gravity/ticksPerSecond && e.immersionAt(b, pos).fluid == nil
}

// hangingPoint returns where a body that has just moved comes to rest on an updraft, if it does:
// against a roof, or at the top of the wind, where it would otherwise bob for ever.
func (e *Engine) hangingPoint(b *body, from fixed.Vec, m motion) (fixed.Vec, bool) {
	slow := b.vel.X == 0 && b.vel.Y.Abs() <= 2*e.gravity/ticksPerSecond
	if b.grounded || !slow || m.to.Y > from.Y || !e.updraftLifts(b, from) {
		return m.to, false
	}
	if e.updraftLifts(b, m.to) {
		return m.to, m.to == from && m.normal.Y > 0
	}
	if e.windAt(world.TileAt(m.to)).X != 0 {
		return m.to, false
	}
	return fixed.Vec{X: from.X, Y: fixed.Int(world.TileAt(from).Y) + fixed.Epsilon}, true
}
