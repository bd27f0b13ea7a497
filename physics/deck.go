package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// A deck's position is the middle of its top. Like a platform, it bears what
// comes from above and lets the rest pass.

// deckCore is the part of a deck that rock stops. It is as narrow as a rider,
// so that a deck can go wherever its riders can.
var deckCore = Figure{HalfWidth: creatureHalfWidth, Height: headClearance, Doors: true}

func (e *Engine) onDeck(b *body, pos fixed.Vec, deck world.ID) bool {
	if !e.world.Alive(deck) {
		return false
	}
	top := e.world.Pos(deck)
	return pos.Y == top.Y && (pos.X-top.X).Abs() < b.figure.HalfWidth+e.bodies.Get(deck).figure.HalfWidth
}

// catchOnDeck cuts a fall short at the first deck in its way.
func (e *Engine) catchOnDeck(b *body, from fixed.Vec, s stride) stride {
	for deck := range e.decks.All() {
		top, fall := e.world.Pos(deck), s.to.Sub(from)
		if fall.Y <= 0 || top.Y < from.Y || top.Y > s.to.Y || top.Y == s.to.Y && s.landed {
			continue
		}
		path := b.figure.sweep(e.world, from, fall.Scale(top.Y-from.Y, fall.Y), noFloors)
		if e.onDeck(b, path.to, deck) {
			path.normal.Y, path.surface = -1, world.TileAt(top)
			s = b.figure.arrive(e.world, from, b.vel, e.gravity, noFloors, path)
			s.landed, b.carrier = true, deck
		}
	}
	return s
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

// CanCarry reports whether a deck can go so far without meeting rock or
// pushing a rider into it.
func (e *Engine) CanCarry(deck world.ID, by fixed.Vec) bool {
	top := e.world.Pos(deck)
	for _, rider := range e.riders(deck) {
		if _, room := e.carriedTo(rider, top, by); !room {
			return false
		}
	}
	return deckCore.Passes(e.world, top, top.Add(by))
}

// carriedTo returns where a deck's move takes a rider. One that would catch on
// the side of the shaft is drawn in to the middle.
func (e *Engine) carriedTo(rider world.ID, top, by fixed.Vec) (fixed.Vec, bool) {
	figure, pos := e.bodies.Get(rider).figure, e.world.Pos(rider)
	if figure.Passes(e.world, pos, pos.Add(by)) {
		return pos.Add(by), true
	}
	return top.Add(by), figure.Passes(e.world, pos, top) && figure.Passes(e.world, top, top.Add(by))
}

func (e *Engine) moveDeck(deck world.ID) {
	d := e.bodies.Get(deck)
	by := d.request.by
	d.request, d.vel = request{}, fixed.Vec{}
	if by == (fixed.Vec{}) || !e.world.Alive(deck) || !e.CanCarry(deck, by) {
		return
	}
	top := e.world.Pos(deck)
	for _, rider := range e.riders(deck) {
		from := e.world.Pos(rider)
		to, _ := e.carriedTo(rider, top, by)
		e.world.SetPos(rider, to)
		e.touchBodies(rider, e.bodies.Get(rider), from, steady(swept{to: to}, by))
	}
	e.world.SetPos(deck, top.Add(by))
	d.vel = fixed.Vec{X: by.X * perTick, Y: by.Y * perTick}
	if by.Y < 0 {
		e.scoop(deck, top.Y)
	}
}

// scoop lifts the bodies that a rising deck has come up under. Creatures that
// have their footing, fly or are steering keep to their own way.
func (e *Engine) scoop(deck world.ID, from fixed.Num) {
	top, figure := e.world.Pos(deck), e.bodies.Get(deck).figure
	for id := range e.world.Within(figure.tiles(top).Union(figure.tiles(fixed.Vec{X: top.X, Y: from}))) {
		b, pos := e.bodies.Get(id), e.world.Pos(id)
		if b == nil || !b.moves() || b.carrier != 0 || b.request != (request{}) || b.figure.Hovers || b.figure.Legs && b.grounded {
			continue
		}
		to := fixed.Vec{X: pos.X, Y: top.Y}
		if pos.Y > top.Y && pos.Y <= from && (pos.X-top.X).Abs() <= figure.HalfWidth && b.figure.Passes(e.world, pos, to) {
			// It is set on top with its speed kept, and lands in its own turn.
			e.world.SetPos(id, to)
			b.grounded = false
			e.awake.Add(id)
		}
	}
}
