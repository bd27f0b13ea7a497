package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// A deck is a moving platform, and its position is the middle of its top. Like a
// platform tile, it stops what falls onto it and lets everything else pass.

// deckCore is the part of a deck that collides with terrain. It is as narrow as a
// rider, so that a deck can go wherever its riders can.
var deckCore = Figure{HalfWidth: creatureHalfWidth, Height: headClearance, Doors: true}

// onDeck reports whether a body at pos has its feet on a deck's top.
func (e *Engine) onDeck(b *body, pos fixed.Vec, deck world.ID) bool {
	if !e.world.Alive(deck) {
		return false
	}
	top := e.world.Pos(deck)
	return pos.Y == top.Y && (pos.X-top.X).Abs() < b.figure.HalfWidth+e.bodies.Get(deck).figure.HalfWidth
}

// landOnDeck cuts a fall short at the first deck in its way.
func (e *Engine) landOnDeck(b *body, from fixed.Vec, m motion) motion {
	for deck := range e.decks.All() {
		top := e.world.Pos(deck)
		fall := m.to.Sub(from)
		passesTop := fall.Y > 0 && from.Y <= top.Y && top.Y <= m.to.Y
		landedLevelWithTop := m.landed && top.Y == m.to.Y
		if !passesTop || landedLevelWithTop {
			continue
		}
		path := b.figure.sweep(e.world, from, fall.Scale(top.Y-from.Y, fall.Y), noFloors)
		if e.onDeck(b, path.to, deck) {
			path.normal.Y = -1
			path.surface = world.TileAt(top)
			m = b.figure.finishFlight(e.world, from, b.vel, e.gravity, noFloors, path)
			m.landed = true
			b.carrier = deck
		}
	}
	return m
}

// riders lists the bodies that rest on a deck.
func (e *Engine) riders(deck world.ID) (riders []world.ID) {
	for id := range e.world.Within(e.bodies.Get(deck).figure.tiles(e.world.Pos(deck)).Grow(1)) {
		if b := e.bodies.Get(id); b != nil && b.carrier == deck {
			riders = append(riders, id)
		}
	}
	return riders
}

// CanCarry reports whether a deck can make a move without hitting terrain or
// pushing a rider into it.
func (e *Engine) CanCarry(deck world.ID, by fixed.Vec) bool {
	top := e.world.Pos(deck)
	return e.riderInTheWay(deck, by) == 0 && deckCore.Passes(e.world, top, top.Add(by))
}

// riderInTheWay returns a rider that a deck's move would push into terrain, or zero.
func (e *Engine) riderInTheWay(deck world.ID, by fixed.Vec) world.ID {
	for _, rider := range e.riders(deck) {
		if _, room := e.carriedTo(rider, e.world.Pos(deck), by); !room {
			return rider
		}
	}
	return 0
}

// carriedTo returns where a deck's move takes a rider, and whether there is room.
// A rider that would catch on the side of the shaft is moved to the deck's middle.
func (e *Engine) carriedTo(rider world.ID, top, by fixed.Vec) (fixed.Vec, bool) {
	figure := e.bodies.Get(rider).figure
	pos := e.world.Pos(rider)
	if figure.Passes(e.world, pos, pos.Add(by)) {
		return pos.Add(by), true
	}
	return top.Add(by), figure.Passes(e.world, pos, top) && figure.Passes(e.world, top, top.Add(by))
}

// moveDeck carries out a deck's request, or else follows its course.
func (e *Engine) moveDeck(deck world.ID) {
	d := e.bodies.Get(deck)
	by := d.request.by
	wasStill := d.vel == fixed.Vec{}
	d.request = request{}
	d.vel = fixed.Vec{}
	switch {
	case !e.world.Alive(deck):
	case by != fixed.Vec{}:
		if e.CanCarry(deck, by) {
			e.carry(deck, by)
		}
	case e.UnderWay(deck):
		e.followCourse(deck, *e.courses.Get(deck), wasStill)
	}
}

// carry moves a deck and its riders, which must have room.
func (e *Engine) carry(deck world.ID, by fixed.Vec) {
	top := e.world.Pos(deck)
	for _, rider := range e.riders(deck) {
		from := e.world.Pos(rider)
		to, _ := e.carriedTo(rider, top, by)
		e.world.SetPos(rider, to)
		e.noteMove(rider)
		e.reportBodyContacts(rider, e.bodies.Get(rider), from, uniformMotion(sweepResult{to: to}, by))
	}
	e.world.SetPos(deck, top.Add(by))
	e.noteMove(deck)
	e.bodies.Get(deck).vel = perSecond(by)
	if by.Y < 0 {
		e.liftBodiesAbove(deck, top.Y)
	}
}

// liftBodiesAbove picks up the bodies that a deck has passed in rising from the
// height fromY. It skips those that stand on their own legs, hover or have a request.
func (e *Engine) liftBodiesAbove(deck world.ID, fromY fixed.Num) {
	top := e.world.Pos(deck)
	figure := e.bodies.Get(deck).figure
	crossed := figure.tiles(top).Union(figure.tiles(fixed.Vec{X: top.X, Y: fromY}))
	for id := range e.world.Within(crossed) {
		b := e.bodies.Get(id)
		if b == nil || !b.isDynamic() || b.carrier != 0 {
			continue
		}
		if b.request != (request{}) || b.figure.Hovers || b.figure.Legs && b.grounded {
			continue
		}
		pos := e.world.Pos(id)
		to := fixed.Vec{X: pos.X, Y: top.Y}
		passed := top.Y < pos.Y && pos.Y <= fromY && (pos.X-top.X).Abs() <= figure.HalfWidth
		if passed && b.figure.Passes(e.world, pos, to) {
			// The body keeps its velocity, and lands on the deck when Step moves it.
			e.world.SetPos(id, to)
			e.noteMove(id)
			b.grounded = false
			e.awake.Add(id)
		}
	}
}
