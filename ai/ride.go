package ai

import (
	"colony/world"
)

// ride waits for a lift, boards it, and steps off at the other end.
func ride(m *motion) Status {
	const waiting, boarding, aboard, moving, leaving = 0, 1, 2, 3, 4
	route, exists := m.graph.LinkOf(m.step)
	if !exists || !m.body.Grounded || m.phase == waiting && !m.footed() {
		return Failure
	}
	lift, start := m.links.all.Get(route.ID), int(m.step.Variant&1)
	deck := m.world.Pos(route.ID)
	atStart, atEnd := deck == route.Ends[start].Foot(), deck == route.Ends[1-start].Foot()
	switch {
	case m.phase == waiting:
		if m.driveTo(m.step.From.Foot().X, m.pace()) && atStart && lift.open {
			m.phase, m.committed = boarding, true
			m.links.hold(lift)
		}
	case m.phase == boarding:
		m.links.hold(lift)
		m.physics.Board(m.id, route.ID)
		if m.driveTo(deck.X, m.pace()) && m.body.Carrier == route.ID {
			m.phase = aboard
		}
	case m.phase != leaving && atEnd && !m.View(m.id).Rests(m.step.To):
		return Failure // the landing has gone
	case m.phase == leaving || atEnd:
		m.phase = leaving
		return m.stepOff(lift, m.step.To)
	case m.phase == aboard && !atStart:
		m.phase = moving
	case m.phase == moving && atStart:
		return Failure // it was blocked, and has come back
	}
	return Running
}

func (m *motion) stepOff(lift *link, to world.Point) Status {
	m.links.hold(lift)
	if !m.driveTo(to.Foot().X, m.pace()) {
		return Running
	}
	m.physics.Alight(m.id)
	return Success
}

// disembark gets a walker off a deck that it did not plan to ride.
func (m *motion) disembark() {
	deck := m.body.Carrier
	if exit, docked := m.exit(m.id, deck); docked {
		m.stepOff(m.links.all.Get(deck), exit)
	} else if !m.View(m.id).Rests(exit) {
		m.Stop(m.id) // no end that the deck can reach has a landing
	}
}

// exit returns where a rider will get off a deck, and whether it can now.
func (ws *Walkers) exit(id, deck world.ID) (exit world.Point, docked bool) {
	if lift := ws.links.all.Get(deck); lift != nil {
		for _, end := range [...]world.Point{lift.ends[lift.heading], lift.ends[1-lift.heading]} {
			if !ws.physics.CanCarry(deck, end.Foot().Sub(ws.world.Pos(deck))) {
				continue
			}
			for _, dx := range [...]int{0, -1, 1} {
				if ws.View(id).Rests(end.Shift(dx, 0)) {
					return end.Shift(dx, 0), ws.world.Pos(deck) == end.Foot()
				}
			}
		}
	}
	return ws.world.Place(id), false
}
