package ai

import (
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// deckReach is how near a deck must be for a swimmer to catch hold of it.
const deckReach = fixed.One * 3 / 2

// liftStop is a tile in which a swimmer can wait for a lift, and where that will take it.
type liftStop struct {
	at, landing world.Point
	lift        world.ID
}

// findLiftStops lists the tiles at the surface that a lift with a dry landing comes through,
// or just over. The result is valid until the next call.
func (m *motion) findLiftStops(view nav.View) []liftStop {
	ws := m.walkers
	ws.swim.liftStops = ws.swim.liftStops[:0]
	if !m.profile.Figure().Legs {
		return nil
	}
	for id, lift := range ws.links.all.All() {
		if body, _ := m.physics.State(id); !body.Deck || !m.world.Alive(id) {
			continue
		}
		for i, end := range lift.ends {
			if landing, found := landingAt(view, end); found {
				m.addLiftStops(id, lift.ends[1-i], end, landing)
			}
		}
	}
	return ws.swim.liftStops
}

// addLiftStops adds the stops of a lift on its way to the end that has a landing.
func (m *motion) addLiftStops(lift world.ID, from, to, landing world.Point) {
	tiles := max(from.Distance(to), 1)
	way := to.Foot().Sub(from.Foot())
	for i := range tiles {
		pos := from.Foot().Add(way.Scale(fixed.Num(i), fixed.Num(tiles)))
		at := world.TileAt(pos)
		if i == 0 && !m.afloat(at) {
			at = at.Below()
		}
		if !m.afloat(at) || !m.profile.Figure().Passes(m.world, pos, to.Foot()) {
			continue
		}
		if m.physics.CanCarry(lift, pos.Sub(m.world.Pos(lift))) {
			m.walkers.swim.liftStops = append(m.walkers.swim.liftStops, liftStop{at: at, landing: landing, lift: lift})
		}
	}
}

// catchLift climbs onto the lift of a stop, if that is in reach and is not about to go under.
// The lift waits meanwhile. It reports whether the swimmer is doing so.
func (m *motion) catchLift(stop liftStop) bool {
	links := m.walkers.links
	lift := links.all.Get(stop.lift)
	deck := m.world.Pos(stop.lift)
	next := lift.ends[lift.heading]
	if deck == next.Foot() {
		next = lift.ends[1-lift.heading]
	}
	submerges := nav.Swamped(m.world, world.TileAt(deck), m.profile.Height) || nav.Swamped(m.world, next, m.profile.Height)
	way := deck.Sub(m.pos)
	if submerges || way.Len() > deckReach || !m.profile.Figure().Passes(m.world, m.pos, deck) {
		return false
	}
	links.hold(lift)
	m.physics.Glide(m.id, way)
	m.physics.Board(m.id, stop.lift)
	return true
}

// deckNear reports whether any lift is within a swimmer's reach of a position.
func (ls *Links) deckNear(pos fixed.Vec) bool {
	for id := range ls.all.All() {
		if body, _ := ls.physics.State(id); body.Deck && ls.world.Pos(id).Sub(pos).Len() <= deckReach {
			return true
		}
	}
	return false
}
