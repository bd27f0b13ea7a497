package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// Leap is a jump, as the requests that perform it: stand at From, Launch, and
// Drive by Steer on every tick until the ground is reached.
type Leap struct {
	From, To fixed.Vec
	Launch   fixed.Num // tiles a second, upward
	Pace     fixed.Num // the most that it goes sideways in a tick
}

// Steer returns how far to drive in a tick that starts at pos.
func (l Leap) Steer(pos fixed.Vec) fixed.Num { return (l.To.X - pos.X).Limit(l.Pace) }

// fallTime returns the seconds that it takes to fall a height from rest.
func fallTime(height, gravity fixed.Num) fixed.Num { return (2 * height).Div(gravity).Sqrt() }

// FallTicks returns about how many ticks it takes to fall a height from rest.
func FallTicks(height, gravity fixed.Num) int { return (fallTime(height, gravity) * perTick).Ceil() }

// launchFor returns the upward speed that has gained a height after some ticks.
func launchFor(gain, gravity fixed.Num, ticks int) fixed.Num {
	return gain*perTick/fixed.Num(ticks) + gravity.Scale(fixed.Num(ticks), 2*perTick)
}

// LeapUp plans a jump onto a ledge. It tops out just over the ledge at the end
// of a tick, so that it can slip into an opening no taller than the jumper.
func LeapUp(from, to fixed.Vec, gravity fixed.Num) Leap {
	const clearance, pace = fixed.One / 25, fixed.One * 2 / 5
	height := from.Y - to.Y
	ticks := max(1, (fallTime(height, gravity) * perTick).Floor())
	return Leap{From: from, To: to, Launch: launchFor(height+clearance, gravity, ticks), Pace: pace}
}

// LeapAcross plans a jump that peaks at most apex above its higher end, and
// comes down on to at the end of a tick.
func LeapAcross(from, to fixed.Vec, apex, gravity fixed.Num) Leap {
	peak := min(from.Y, to.Y) - apex
	flight := fallTime(from.Y-peak, gravity) + fallTime(to.Y-peak, gravity)
	ticks := max(2, (flight * perTick).Floor())
	return Leap{
		From: from, To: to,
		Launch: max(launchFor(from.Y-to.Y, gravity, ticks), fixed.Epsilon),
		Pace:   (to.X-from.X).Abs()/fixed.Num(ticks) + fixed.Epsilon,
	}
}

// Rehearsal is how a leap turns out.
type Rehearsal struct {
	Footing world.Point // the tile that bears the jumper at the end
	Pos     fixed.Vec   // where it lands
	Ticks   int         // in the air
	Fall    fixed.Num   // as a Landed event would report it
}

// Rehearse performs a leap on any terrain, with the steps of the real thing. It
// fails if the jumper ends up lower than the leap's goal, or touches an unseen
// tile, which might not stop the real one.
func (f Figure) Rehearse(t world.Terrain, leap Leap, gravity fixed.Num) (Rehearsal, bool) {
	pos, vel := leap.From, fixed.Vec{Y: -leap.Launch}
	for tick := 1; ; tick++ {
		vel.X = leap.Steer(pos) * perTick
		s := f.fly(t, pos, vel, gravity, pos.Y)
		pos, vel = s.to, s.arrival
		switch {
		case s.unsure:
			return Rehearsal{}, false
		case s.landed:
			footing, _ := f.footing(t, pos)
			return Rehearsal{Footing: footing, Pos: pos, Ticks: tick, Fall: vel.Y.Times(vel.Y).Over(2 * gravity)}, true
		case s.normal.Y < 0 || vel.Y > 0 && pos.Y > leap.To.Y:
			return Rehearsal{}, false
		case s.normal.Y > 0:
			vel.Y = 0
		}
	}
}
