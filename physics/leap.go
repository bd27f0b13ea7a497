package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// Leap is a planned jump. To perform it, stand at From, call [Engine.Launch], and
// call [Engine.Drive] with the result of Steer on every tick until the body lands.
type Leap struct {
	From, To fixed.Vec
	Launch   fixed.Num // tiles a second, upward
	Pace     fixed.Num // the most that it goes sideways in a tick
}

// Steer returns how far to drive in a tick that starts at pos.
func (l Leap) Steer(pos fixed.Vec) fixed.Num { return (l.To.X - pos.X).Limit(l.Pace) }

// fallTime returns the seconds that it takes to fall a height from rest.
func fallTime(height, gravity fixed.Num) fixed.Num { return (2 * height).Div(gravity).Sqrt() }

// fallHeight returns the height from which a fall reaches a speed.
func fallHeight(speed, gravity fixed.Num) fixed.Num { return speed.Times(speed).Over(2 * gravity) }

// FallTicks returns about how many ticks it takes to fall a height from rest.
func FallTicks(height, gravity fixed.Num) int {
	return (fallTime(height, gravity) * ticksPerSecond).Ceil()
}

// launchSpeed returns the upward speed with which a body is gain higher after some ticks.
func launchSpeed(gain, gravity fixed.Num, ticks int) fixed.Num {
	return gain*ticksPerSecond/fixed.Num(ticks) + gravity.Scale(fixed.Num(ticks), 2*ticksPerSecond)
}

// LeapUp plans a jump onto a ledge. The jump peaks just above the ledge at the end
// of a tick, so that the jumper can enter an opening no taller than itself.
func LeapUp(from, to fixed.Vec, gravity fixed.Num) Leap {
	const clearance, pace = fixed.One / 25, fixed.One * 2 / 5
	height := from.Y - to.Y
	ticks := max(1, (fallTime(height, gravity) * ticksPerSecond).Floor())
	return Leap{From: from, To: to, Launch: launchSpeed(height+clearance, gravity, ticks), Pace: pace}
}

// LeapAcross plans a jump that peaks at most apex above its higher end, and
// lands on its target at the end of a tick.
func LeapAcross(from, to fixed.Vec, apex, gravity fixed.Num) Leap {
	peak := min(from.Y, to.Y) - apex
	flight := fallTime(from.Y-peak, gravity) + fallTime(to.Y-peak, gravity)
	ticks := max(2, (flight * ticksPerSecond).Floor())
	return Leap{
		From:   from,
		To:     to,
		Launch: max(launchSpeed(from.Y-to.Y, gravity, ticks), fixed.Epsilon),
		Pace:   (to.X-from.X).Abs()/fixed.Num(ticks) + fixed.Epsilon,
	}
}

// Rehearsal is the result of a simulated leap.
type Rehearsal struct {
	Footing world.Point // the tile in which the jumper is supported at the end
	Pos     fixed.Vec   // where it lands
	Ticks   int         // in the air
	Fall    fixed.Num   // as a Landed event would report it
}

// Rehearse simulates a leap on any terrain, with the code that moves real bodies.
// It fails if the jumper ends up lower than the leap's target, or hits an unseen
// tile, which might turn out not to be solid.
func (f Figure) Rehearse(t world.Terrain, leap Leap, gravity fixed.Num) (Rehearsal, bool) {
	pos := leap.From
	vel := fixed.Vec{Y: -leap.Launch}
	for tick := 1; ; tick++ {
		vel.X = leap.Steer(pos) * ticksPerSecond
		m := f.fly(t, pos, vel, gravity, pos.Y)
		pos = m.to
		vel = m.endVel
		switch {
		case m.hitUnseen:
			return Rehearsal{}, false
		case m.landed:
			footing, _ := f.footing(t, pos)
			return Rehearsal{Footing: footing, Pos: pos, Ticks: tick, Fall: fallHeight(vel.Y, gravity)}, true
		case m.normal.Y < 0 || vel.Y > 0 && pos.Y > leap.To.Y:
			return Rehearsal{}, false
		case m.normal.Y > 0:
			vel.Y = 0
		}
	}
}
