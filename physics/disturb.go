package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// tileChanged wakes the bodies that a tile may have borne or now overlaps.
func (e *Engine) tileChanged(event world.Event) {
	e.disturbAll(world.Span(event.At.Shift(-1, -1), event.At.Shift(1, tallest)))
}

func (e *Engine) disturbAll(area world.Rect) {
	for id := range e.world.Within(area) {
		if b := e.bodies.Get(id); b != nil && b.moves() {
			e.disturb(id, b)
		}
	}
}

// spawned settles a new body. A new trigger wakes what is already in it, since
// only a body that is awake is found to have entered.
func (e *Engine) spawned(event world.Event) {
	switch b := e.bodies.Get(event.Who); {
	case b == nil:
	case b.trigger:
		e.disturbAll(e.reaching(b.figure.tiles(e.world.Pos(event.Who))))
	case b.moves():
		e.disturb(event.Who, b)
	}
}

func (e *Engine) dropped(event world.Event) {
	if b := e.bodies.Get(event.Who); b != nil && b.moves() {
		e.reset(event.Who, b)
	}
}

// reset starts a body afresh where it has been put. Its contacts end in the next step.
func (e *Engine) reset(id world.ID, b *body) {
	*b = body{build: b.build, figure: b.figure, contacts: b.contacts}
	e.disturb(id, b)
}

// disturb wakes a body, frees it if it is buried, and has it find its feet.
func (e *Engine) disturb(id world.ID, b *body) {
	b.placed = true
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
	} else {
		b.grounded = b.figure.Hovers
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
