package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// tileChanged wakes the bodies that a tile may have borne or now overlaps.
func (e *Engine) tileChanged(event world.Event) {
	near := world.Span(event.At.Shift(-1, -1), event.At.Shift(1, tallest))
	for id := range e.world.Within(near) {
		if b := e.bodies.Get(id); b != nil && b.moves() {
			e.disturb(id, b)
		}
	}
}

func (e *Engine) spawned(event world.Event) {
	if b := e.bodies.Get(event.Who); b != nil && b.moves() {
		e.disturb(event.Who, b)
	}
}

func (e *Engine) dropped(event world.Event) {
	if b := e.bodies.Get(event.Who); b != nil && b.moves() {
		e.reset(event.Who, b)
	}
}

// reset starts a body afresh where it has been put.
func (e *Engine) reset(id world.ID, b *body) {
	*b = body{build: b.build, figure: b.figure}
	e.disturb(id, b)
}

// disturb wakes a body, frees it if it is buried, and has it find its feet.
func (e *Engine) disturb(id world.ID, b *body) {
	if !e.loose(id) {
		return
	}
	if b.figure.buried(e.world, e.world.Pos(id)) {
		room, found := e.nearestRoom(b.figure, e.world.Place(id))
		if !found {
			e.world.Remove(id, "buried")
			return
		}
		e.world.SetPos(id, room.Foot())
		b.vel, b.carrier = fixed.Vec{}, 0
	}
	if b.vel.Y == 0 {
		e.findSupport(b, e.world.Pos(id))
	}
	e.awake.Add(id)
}

// nearestRoom finds where a buried figure can be moved aside to.
func (e *Engine) nearestRoom(f Figure, from world.Point) (world.Point, bool) {
	const farthest = 64
	for distance := range farthest {
		// Each ring is a diamond, tried from the top: up is better than down.
		for dy := -distance; dy <= distance; dy++ {
			dx := distance - max(dy, -dy)
			for _, p := range [...]world.Point{from.Shift(-dx, dy), from.Shift(dx, dy)} {
				if f.Fits(e.world, p) {
					return p, true
				}
			}
		}
	}
	return from, false
}
