package ai

import (
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// The phases of a ride on a lift.
const (
	liftWaiting = iota
	liftBoarding
	liftAboard // and not yet under way
	liftMoving
	liftLeaving
)

// rideLift waits for a lift, boards it, and steps off at the other end.
func (m *motion) rideLift() Status {
	step := m.step
	links := m.walkers.links
	route, exists := m.walkers.graph.LinkOf(step.Step)
	if !exists || !m.body.Grounded || step.phase == liftWaiting && !m.onStartLevel() {
		return Failure
	}
	lift := links.all.Get(route.ID)
	deck := m.world.Pos(route.ID)
	start := int(step.Variant & 1)
	atStart := deck == route.Ends[start].Foot()
	atEnd := deck == route.Ends[1-start].Foot()
	switch {
	case step.phase == liftWaiting:
		onLanding := m.driveTo(step.From.Foot().X, m.pace())
		if onLanding && atStart && lift.open {
			step.phase = liftBoarding
			step.committed = true
			links.hold(lift)
		}
	case step.phase == liftBoarding:
		links.hold(lift)
		m.physics.Board(m.id, route.ID)
		onDeck := m.driveTo(deck.X, m.pace())
		if onDeck && m.body.Carrier == route.ID {
			step.phase = liftAboard
		}
	case step.phase != liftLeaving && atEnd && !m.view().Rests(step.To):
		return Failure // the landing has gone
	case step.phase == liftLeaving || atEnd:
		step.phase = liftLeaving
		return m.stepOff(lift, step.To)
	case step.phase == liftAboard && !atStart:
		step.phase = liftMoving
	case step.phase == liftMoving && atStart:
		return Failure // it was blocked, and has come back
	}
	return Running
}

// stepOff walks off a deck. The lift is nil if the deck is no lift.
func (m *motion) stepOff(lift *link, to world.Point) Status {
	if lift != nil {
		m.walkers.links.hold(lift)
	}
	arrived := m.driveTo(to.Foot().X, m.pace())
	if !arrived {
		return Running
	}
	m.physics.Alight(m.id)
	return Success
}

// disembark gets a walker off a deck that it did not plan to ride.
func (m *motion) disembark() {
	deck := m.body.Carrier
	lift := m.walkers.links.all.Get(deck)
	if lift == nil && !m.trip.going {
		return // it rides on, until it has somewhere to go
	}
	if exit, docked := m.walkers.liftExit(m.id, deck); docked {
		m.stepOff(lift, exit)
	} else if !m.view().Rests(exit) {
		m.walkers.Stop(m.id) // no end that the deck can reach has a landing
	}
}

// liftExit returns where a rider will get off a deck, and whether the deck is there.
// If there is no such place, it returns the rider's own tile.
func (ws *Walkers) liftExit(id, deck world.ID) (exit world.Point, docked bool) {
	lift := ws.links.all.Get(deck)
	if lift == nil {
		return ws.deckExit(id, deck)
	}
	for _, end := range [...]world.Point{lift.ends[lift.heading], lift.ends[1-lift.heading]} {
		if !ws.physics.CanCarry(deck, end.Foot().Sub(ws.world.Pos(deck))) {
			continue
		}
		if landing, found := landingAt(ws.View(id), end); found {
			return landing, ws.world.Pos(deck) == end.Foot()
		}
	}
	return ws.world.Place(id), false
}

// deckExit is liftExit for a deck that is no lift: the nearest tile that the rider can
// walk to, while the deck stands level with it.
func (ws *Walkers) deckExit(id, deck world.ID) (exit world.Point, docked bool) {
	here, pos := ws.world.Place(id), ws.world.Pos(id)
	if ws.physics.UnderWay(deck) || !pos.Y.Whole() {
		return here, false
	}
	body, _ := ws.physics.State(deck)
	reach := body.Figure.HalfWidth + fixed.One
	view := ws.View(id)
	for distance := range 2 * reach.Ceil() {
		for _, p := range [...]world.Point{here.Shift(-distance, 0), here.Shift(distance, 0)} {
			adjoins := (p.Foot().X - ws.world.Pos(deck).X).Abs() <= reach
			if adjoins && view.Rests(p) && ws.Profile(id).Figure().Passes(ws.world, pos, p.Foot()) {
				return p, true
			}
		}
	}
	return here, false
}

// landingAt returns where a rider can get off at one end of a lift.
func landingAt(view nav.View, end world.Point) (landing world.Point, found bool) {
	for _, dx := range [...]int{0, -1, 1} {
		if landing := end.Shift(dx, 0); view.Rests(landing) {
			return landing, true
		}
	}
	return end, false
}
