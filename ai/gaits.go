package ai

import (
	"colony/ai/nav"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// gait performs one tick of a step.
type gait func(*motion) Status

// motion is one walker during one tick.
type motion struct {
	*Walkers
	*walker
	id   world.ID
	pos  fixed.Vec
	body physics.State
}

func (m *motion) look() {
	m.pos = m.world.Pos(m.id)
	m.body, _ = m.physics.State(m.id)
}

// pace returns how far the walker walks in a tick.
func (m *motion) pace() fixed.Num { return max(m.profile.Speed, fixed.One/10) / world.TicksPerSecond }

// driveTo heads sideways for x, and reports whether the walker is there.
func (m *motion) driveTo(x, pace fixed.Num) bool {
	if m.pos.X != x || !m.body.Grounded {
		m.physics.Drive(m.id, (x - m.pos.X).Limit(pace))
	}
	return m.pos.X == x
}

// glideTo heads straight for a position, and reports whether the walker is there.
func (m *motion) glideTo(to fixed.Vec, pace fixed.Num) bool {
	if m.pos != to {
		m.physics.Glide(m.id, to.Sub(m.pos).Limit(pace))
	}
	return m.pos == to
}

// footed reports whether the walker rests at the level where its step starts.
func (m *motion) footed() bool { return m.body.Grounded && m.pos.Y == m.step.From.Foot().Y }

// landing ends a step through the air once the walker is down.
func (m *motion) landing() Status { return Outcome(m.physics.Footing(m.id) == m.step.To) }

// straight walks, climbs, goes along a rope or flies.
func straight(m *motion) Status {
	from, to := m.step.From.Foot(), m.step.To.Foot()
	if m.pos.Sub(to).Dot(to.Sub(from)) >= 0 {
		return Success
	}
	pace := m.pace()
	if move := m.step.Type.Move; move == nav.Climb || move == nav.Rope {
		pace = pace.Div(nav.ClimbLength)
	}
	switch {
	case m.profile.Fly:
		m.committed = true
		m.glideTo(m.runsOnTo(pace), pace)
	case from.Y == to.Y && !m.footed():
		return Failure
	case from.Y == to.Y:
		m.driveTo(m.runsOnTo(pace).X, pace)
	case m.pos.X != to.X:
		m.driveTo(to.X, m.pace())
	default:
		m.committed = true
		m.glideTo(m.runsOnTo(pace), pace)
	}
	return Running
}

// runsOnTo returns how far the walker may go without stopping, so that it loses
// no time at the middle of each tile.
func (m *motion) runsOnTo(pace fixed.Num) fixed.Vec {
	end := m.step.To
	ahead := world.Pt(end.X-m.step.From.X, end.Y-m.step.From.Y)
	for _, step := range m.route[m.next:] {
		if end.Foot().Sub(m.pos).Len() >= pace || step.Type != m.step.Type || step.From != end || step.To != end.Shift(ahead.X, ahead.Y) {
			break
		}
		if _, _, offered := m.View(m.id).Current(step); !offered {
			break
		}
		end = step.To
	}
	return end.Foot()
}

// drop steps off an edge, or lets go, and falls down one column.
func drop(m *motion) Status {
	const leaving, falling = 0, 1
	if !m.committed && !m.footed() {
		return Failure // it has climbed on past the start, and would fall farther
	}
	if !m.body.Grounded {
		m.phase = falling
	}
	if m.phase == falling && m.body.Grounded {
		return m.landing()
	}
	m.committed = true
	if m.driveTo(m.step.To.Foot().X, m.pace()) && m.phase == leaving {
		if m.step.From.X != m.step.To.X {
			return Failure // a floor has appeared
		}
		m.physics.LetGo(m.id)
		m.physics.Drive(m.id, 0)
	}
	return Running
}

// jump goes to the take-off, at a run if it is a sprint, and leaps.
func jump(m *motion) Status {
	leap := m.step.Leap(m.physics.Gravity())
	if m.committed && m.body.Grounded {
		return m.landing()
	}
	if !m.committed {
		pace := m.pace()
		if m.step.Type.Move == nav.Sprint {
			pace += pace / 2
		}
		if !m.footed() {
			return Failure
		}
		if !m.driveTo(leap.From.X, pace) {
			return Running
		}
		m.committed = true
		m.physics.Launch(m.id, leap.Launch)
	}
	m.physics.Drive(m.id, leap.Steer(m.pos))
	return Running
}

// prepare stands in the middle of the step's first tile for some ticks.
func (m *motion) prepare(ticks int) Status {
	switch {
	case !m.footed():
		return Failure
	case m.profile.Fly || m.driveTo(m.step.From.Foot().X, m.pace()):
		m.timer++
		if m.timer > ticks {
			return Success
		}
	}
	return Running
}

// grapple throws a hook, pulls in the line, and climbs onto the ledge.
func grapple(m *motion) Status {
	if !m.committed {
		if status := m.prepare(nav.ThrowTicks); status != Success {
			return status
		}
		m.committed = true
	}
	pull := m.step.Pull()
	for path := [...]fixed.Vec{pull[0], pull[1], m.step.To.Foot()}; m.phase < len(path); m.phase++ {
		if !m.glideTo(path[m.phase], nav.PullStride) {
			return Running
		}
	}
	return Success
}

// glide sets off from the middle of a tile, and goes straight through the air.
func glide(m *motion) Status {
	if !m.committed {
		if status := m.prepare(0); status != Success {
			return status
		}
		m.committed = true
	}
	if m.glideTo(m.step.To.Foot(), m.pace()) {
		return Success
	}
	return Running
}

func portal(m *motion) Status {
	status := m.prepare(nav.PortalTicks)
	if status == Success {
		m.physics.Teleport(m.id, m.step.To)
	}
	return status
}
