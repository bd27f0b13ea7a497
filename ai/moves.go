package ai

import (
	"colony/ai/nav"
	"colony/world/fixed"
)

// moveFunc performs one tick of a step.
type moveFunc func(*motion) Status

// builtinMoves returns the function that performs each move.
func builtinMoves() map[nav.Move]moveFunc {
	return map[nav.Move]moveFunc{
		nav.Walk:    (*motion).goStraight,
		nav.Climb:   (*motion).goStraight,
		nav.Rope:    (*motion).goStraight,
		nav.Fly:     (*motion).goStraight,
		nav.Drop:    (*motion).drop,
		nav.Jump:    (*motion).jump,
		nav.Sprint:  (*motion).jump,
		nav.Grapple: (*motion).grapple,
		nav.Glide:   (*motion).glide,
		nav.Portal:  (*motion).usePortal,
		nav.Lift:    (*motion).rideLift,
	}
}

// onStartLevel reports whether the walker rests at the level where its step starts.
func (m *motion) onStartLevel() bool { return m.body.Grounded && m.pos.Y == m.step.From.Foot().Y }

// landingOutcome ends a step through the air, once the walker is down.
func (m *motion) landingOutcome() Status { return Outcome(m.physics.Footing(m.id) == m.step.To) }

// goStraight walks, climbs, goes along a rope or flies.
func (m *motion) goStraight() Status {
	from, to := m.step.From.Foot(), m.step.To.Foot()
	if m.pos.Sub(to).Dot(to.Sub(from)) >= 0 {
		return Success // it is at the end, or past it
	}
	pace := m.pace()
	if move := m.step.Type.Move; move == nav.Climb || move == nav.Rope {
		pace = pace.Div(nav.ClimbLength)
	}
	switch {
	case m.profile.Fly:
		m.step.committed = true
		m.glideTo(m.lookAhead(pace), pace)
	case from.Y == to.Y && !m.onStartLevel():
		return Failure
	case from.Y == to.Y:
		m.driveTo(m.lookAhead(pace).X, pace)
	case m.pos.X != to.X:
		m.driveTo(to.X, m.pace()) // to line up with the ladder
	default:
		m.step.committed = true
		m.glideTo(m.lookAhead(pace), pace)
	}
	return Running
}

// lookAhead returns the position to head for in this tick. It may lie some steps on, if
// they are in the same line, so that the walker loses no time at the middle of each tile.
func (m *motion) lookAhead(pace fixed.Num) fixed.Vec {
	end := m.step.To
	dx, dy := end.X-m.step.From.X, end.Y-m.step.From.Y
	for _, next := range m.trip.ahead() {
		if end.Foot().Sub(m.pos).Len() >= pace {
			break
		}
		if next.Type != m.step.Type || next.From != end || next.To != end.Shift(dx, dy) {
			break
		}
		if _, _, possible := m.view().Current(next); !possible {
			break
		}
		end = next.To
	}
	return end.Foot()
}

// The phases of a drop.
const (
	dropLeaving = iota
	dropFalling
)

// drop steps off an edge, or lets go, and falls down one column.
func (m *motion) drop() Status {
	if !m.step.committed && !m.onStartLevel() {
		return Failure // it has climbed on past the start, and would fall farther
	}
	if !m.body.Grounded {
		m.step.phase = dropFalling
	}
	if m.step.phase == dropFalling && m.body.Grounded {
		return m.landingOutcome()
	}
	m.step.committed = true
	inColumn := m.driveTo(m.step.To.Foot().X, m.pace())
	if inColumn && m.step.phase == dropLeaving {
		if m.step.From.X != m.step.To.X {
			return Failure // a floor has appeared
		}
		m.physics.LetGo(m.id)
		m.physics.Drive(m.id, 0)
	}
	return Running
}

// jump goes to the take-off, at a run if it is a sprint, and leaps.
func (m *motion) jump() Status {
	if m.step.committed && m.body.Grounded {
		return m.landingOutcome()
	}
	leap := m.step.Leap(m.physics.Gravity())
	if !m.step.committed {
		if !m.onStartLevel() {
			return Failure
		}
		pace := m.pace()
		if m.step.Type.Move == nav.Sprint {
			pace += pace / 2
		}
		atTakeOff := m.driveTo(leap.From.X, pace)
		if !atTakeOff {
			return Running
		}
		m.step.committed = true
		m.physics.Launch(m.id, leap.Launch)
	}
	m.physics.Drive(m.id, leap.Steer(m.pos))
	return Running
}

// waitAtStart goes to the middle of the step's first tile, and stays for some ticks.
func (m *motion) waitAtStart(ticks int) Status {
	if !m.onStartLevel() {
		return Failure
	}
	if !m.profile.Fly {
		inMiddle := m.driveTo(m.step.From.Foot().X, m.pace())
		if !inMiddle {
			return Running
		}
	}
	m.step.timer++
	if m.step.timer > ticks {
		return Success
	}
	return Running
}

// commitAfter waits at the start for some ticks, and then commits the walker to its step.
// From then on it succeeds at once.
func (m *motion) commitAfter(ticks int) Status {
	if m.step.committed {
		return Success
	}
	status := m.waitAtStart(ticks)
	m.step.committed = status == Success
	return status
}

// grapple throws a hook, pulls in the line, and climbs onto the ledge. Its phase counts
// the waypoints that it has passed.
func (m *motion) grapple() Status {
	status := m.commitAfter(nav.ThrowTicks)
	if status != Success {
		return status
	}
	pull := m.step.Pull()
	waypoints := [...]fixed.Vec{pull[0], pull[1], m.step.To.Foot()}
	for m.step.phase < len(waypoints) {
		arrived := m.glideTo(waypoints[m.step.phase], nav.PullStride)
		if !arrived {
			return Running
		}
		m.step.phase++
	}
	return Success
}

// glide sets off from the middle of a tile, and goes straight through the air.
func (m *motion) glide() Status {
	status := m.commitAfter(0)
	if status != Success {
		return status
	}
	arrived := m.glideTo(m.step.To.Foot(), m.pace())
	if !arrived {
		return Running
	}
	return Success
}

func (m *motion) usePortal() Status {
	status := m.waitAtStart(nav.PortalTicks)
	if status == Success {
		m.physics.Teleport(m.id, m.step.To)
	}
	return status
}
