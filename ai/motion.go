package ai

import (
	"colony/ai/nav"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// motion is one walker during one tick.
type motion struct {
	walkers *Walkers
	world   *world.World
	physics *physics.Engine

	id      world.ID
	profile *nav.Profile
	trip    *trip
	step    *activeStep

	pos  fixed.Vec
	body physics.State
}

// load points m at a walker.
func (m *motion) load(id world.ID, w *walker) {
	m.id = id
	m.profile = &w.profile
	m.trip = &w.trip
	m.step = &w.step
	m.readBody()
}

func (m *motion) readBody() {
	m.pos = m.world.Pos(m.id)
	m.body, _ = m.physics.State(m.id)
}

func (m *motion) view() nav.View { return m.walkers.graph.For(*m.profile) }

// advance moves the walker, and wakes its tree if its trip may end in this tick.
func (m *motion) advance() {
	going := m.trip.going
	m.takeSteps()
	if going && (!m.step.exists() || m.aboutToArrive()) {
		m.walkers.wakeTree(m.id)
	}
}

func (m *motion) aboutToArrive() bool {
	return len(m.trip.ahead()) == 0 && (!m.step.Reversible() || m.step.To.Foot().Sub(m.pos).Len() <= m.pace())
}

// takeSteps goes on with the current step, or starts the next. When one step ends, the
// next begins in the same tick.
func (m *motion) takeSteps() {
	if m.body.Reeling {
		m.step.clear()
		return
	}
	if !m.step.exists() {
		started := m.startFromRest()
		if !started {
			m.settle()
			return
		}
	}
	for {
		status := m.perform()
		if status == Running {
			return
		}
		reached := m.step.To
		m.step.clear()
		m.readBody()
		if status == Failure {
			break
		}
		started := m.startStep(reached)
		if !started {
			break
		}
	}
	m.trip.clearRoute()
	m.settle()
}

// perform runs one tick of the current step. Until the walker is committed, it checks
// each time that the step can still be taken, and still leads into no trap. One of many walkers
// checks a plain walk or climb only as it begins.
func (m *motion) perform() Status {
	m.step.ticksLeft--
	if m.step.ticksLeft < 0 {
		return Failure
	}
	if trusted := m.step.Reversible() && m.walkers.many(); !m.step.committed && !trusted {
		current, _, possible := m.view().Current(m.step.Step)
		if !possible || m.leadsIntoTrap(current) {
			return Failure
		}
		m.step.Step = current
	}
	if m.step.wait > 0 {
		return m.spendWait()
	}
	return m.walkers.moves[m.step.Type.Move](m)
}

// spendWait passes one of the ticks that a step takes before its move, in its first tile.
func (m *motion) spendWait() Status {
	if !m.onStartLevel() {
		return Failure
	}
	if !m.profile.Fly {
		m.driveTo(m.step.From.Foot().X, m.pace())
	}
	m.step.wait--
	return Running
}

// startFromRest begins a step, and searches for a new route if the old one will not do.
func (m *motion) startFromRest() (started bool) {
	if !m.trip.going || !m.body.Grounded || m.body.Carrier != 0 {
		return false
	}
	if m.profile.Fly && m.pos != world.TileAt(m.pos).Foot() {
		return false
	}
	here := m.physics.Footing(m.id)
	if here == m.trip.goal {
		return false
	}
	started = m.startStep(here)
	if started || !m.trip.going { // startStep may have ended the trip
		return started
	}
	found := m.walkers.findRoute(m.id, m.trip, here)
	if !found {
		return false
	}
	return m.startStep(here)
}

// startStep begins the route's next step, if it leads from here and can still be taken.
func (m *motion) startStep(here world.Point) (started bool) {
	ahead := m.trip.ahead()
	if len(ahead) == 0 || ahead[0].From != here {
		return false
	}
	view := m.view()
	step, cost, possible := view.Current(ahead[0])
	if !possible {
		return false
	}
	wait := view.Wait(step)
	if m.leadsIntoTrap(step) {
		// The route is stale, and leads into a trap. A new one may avoid it, unless the goal is there.
		if !m.walkers.mayLand(m.id, m.trip.goal) {
			m.walkers.Stop(m.id)
		}
		return false
	}
	const spareTicks = 30
	*m.step = activeStep{Step: step, wait: wait, ticksLeft: 3*cost.Ticks() + spareTicks}
	m.trip.next++
	return true
}

func (m *motion) leadsIntoTrap(step nav.Step) bool {
	return !m.trip.reckless && !step.Reversible() && !m.walkers.mayLand(m.id, step.To)
}

// settle brings a walker that is taking no step to the middle of a firm tile.
func (m *motion) settle() {
	if m.profile.Speed == 0 || !m.body.Grounded || m.physics.Asked(m.id) {
		return
	}
	switch {
	case m.body.Carrier != 0:
		m.disembark()
	case m.profile.Fly:
		m.glideTo(world.TileAt(m.pos).Foot(), m.pace())
	default:
		m.driveTo(m.physics.Footing(m.id).Foot().X, m.pace())
	}
}

// pace returns how far the walker walks in a tick.
func (m *motion) pace() fixed.Num { return max(m.profile.Speed, fixed.One/10) / world.TicksPerSecond }

// driveTo heads sideways for x, and reports whether the walker is there already.
func (m *motion) driveTo(x, pace fixed.Num) (arrived bool) {
	if m.pos.X != x || !m.body.Grounded {
		m.physics.Drive(m.id, (x - m.pos.X).Limit(pace))
	}
	return m.pos.X == x
}

// glideTo heads straight for a position, and reports whether the walker is there already.
func (m *motion) glideTo(to fixed.Vec, pace fixed.Num) (arrived bool) {
	if m.pos != to {
		m.physics.Glide(m.id, to.Sub(m.pos).Limit(pace))
	}
	return m.pos == to
}
