package ai

import (
	"colony/world"
)

// Step makes this tick's requests for every walker.
func (ws *Walkers) Step() {
	for id, w := range ws.walkers.All() {
		if !ws.world.Alive(id) {
			continue
		}
		swimming := ws.swimming(id, w)
		if !swimming && !w.going && w.step.Type == nil && ws.At(id, ws.world.Place(id)) {
			continue
		}
		m := &ws.moving
		m.Walkers, m.walker, m.id = ws, w, id
		m.look()
		if swimming {
			m.swim()
		} else {
			m.advance()
		}
	}
}

// advance goes on with the current step, or starts the next.
func (m *motion) advance() {
	if m.body.Reeling {
		m.stride = stride{}
		return
	}
	if m.step.Type == nil && !m.setOut() {
		return
	}
	for {
		status := m.perform()
		if status == Running {
			return
		}
		reached := m.step.To
		m.stride = stride{}
		m.look()
		if status == Failure || !m.begin(reached) {
			m.route, m.next = m.route[:0], 0
			m.settle()
			return
		}
	}
}

func (m *motion) perform() Status {
	m.patience--
	if m.patience < 0 {
		return Failure
	}
	if !m.committed {
		var offered bool
		m.step, _, offered = m.View(m.id).Current(m.step)
		if !offered {
			return Failure
		}
	}
	return m.gaits[m.step.Type.Move](m)
}

// setOut begins a step from rest, searching again if the route will not do.
func (m *motion) setOut() bool {
	if m.going && m.body.Grounded && m.body.Carrier == 0 && (!m.profile.Fly || m.pos == world.TileAt(m.pos).Foot()) {
		here := m.physics.Footing(m.id)
		if here != m.goal && (m.begin(here) || m.going && m.plan(m.id, m.walker, here) && m.begin(here)) {
			return true
		}
	}
	m.settle()
	return false
}

// begin starts the route's next step, if it leads from here and is still good.
func (m *motion) begin(here world.Point) bool {
	if m.next == len(m.route) || m.route[m.next].From != here {
		return false
	}
	step, cost, offered := m.View(m.id).Current(m.route[m.next])
	if !offered {
		return false
	}
	if !m.reckless && !step.Reversible() && !m.mayLand(m.id, step.To) {
		// The route is stale and now leads into a trap. A new one may not.
		if !m.mayLand(m.id, m.goal) {
			m.Stop(m.id)
		}
		return false
	}
	const slack = 30
	m.stride = stride{step: step, patience: 3*cost.Ticks() + slack}
	m.next++
	return true
}

// settle brings a walker that is taking no step to the middle of a firm tile.
func (m *motion) settle() {
	switch {
	case m.profile.Speed == 0 || !m.body.Grounded || m.physics.Asked(m.id):
	case m.body.Carrier != 0:
		m.disembark()
	case m.profile.Fly:
		m.glideTo(world.TileAt(m.pos).Foot(), m.pace())
	default:
		m.driveTo(m.physics.Footing(m.id).Foot().X, m.pace())
	}
}
