package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// onTileChanged wakes the bodies that the tile may have supported, or now overlaps.
func (e *Engine) onTileChanged(event world.Event) {
	e.wakeAll(world.Span(event.At.Shift(-1, -1), event.At.Shift(1, maxCreatureHeight)))
}

func (e *Engine) wakeAll(area world.Rect) {
	for id := range e.world.Within(area) {
		if b := e.bodies.Get(id); b != nil && b.isDynamic() {
			e.wake(id, b)
		}
	}
}

// onSpawned wakes a new body. A new trigger wakes the bodies already inside it,
// because only a body that is awake is tested against triggers.
func (e *Engine) onSpawned(event world.Event) {
	b := e.bodies.Get(event.Who)
	if b == nil {
		return
	}
	if b.trigger {
		e.wakeAll(e.searchArea(b.figure.tiles(e.world.Pos(event.Who))))
	} else if b.isDynamic() {
		e.wake(event.Who, b)
	}
}

func (e *Engine) onDropped(event world.Event) {
	if b := e.bodies.Get(event.Who); b != nil && b.isDynamic() {
		e.reset(event.Who, b)
	}
}

// reset clears the motion of a body that has been put somewhere new. Its old
// contacts end in the next Step.
func (e *Engine) reset(id world.ID, b *body) {
	*b = body{bodyType: b.bodyType, figure: b.figure, holds: b.holds}
	e.wake(id, b)
}

// wake has Step move a body again, and updates what supports it. A body inside solid
// ground is moved to the nearest free tile, or removed if there is none.
func (e *Engine) wake(id world.ID, b *body) {
	b.initialized = true
	if !e.world.OnMap(id) {
		return
	}
	if b.figure.buried(e.world, e.world.Pos(id)) {
		room, found := e.room.nearest(b.figure, e.world.Place(id))
		if !found {
			e.world.Kill(id, 0, "buried")
			return
		}
		e.world.SetPos(id, room.Foot())
		b.vel = fixed.Vec{}
		b.carrier = 0
	}
	if b.vel.Y == 0 {
		e.findSupport(b, e.world.Pos(id))
	} else {
		b.grounded = b.figure.Hovers
	}
	e.awake.Add(id)
}

// onFillChanged wakes the bodies that the tile's fluid may raise or lower.
func (e *Engine) onFillChanged(event world.Event) {
	e.wakeAll(world.Span(event.At, event.At.Below()))
	// It may have come over the head of a tall creature.
	if e.world.Shape(event.At).Has(world.Deep) && !e.world.Shape(event.At.Above()).Has(world.Deep) {
		for id := range e.world.NonItemsWithin(world.Span(event.At.Shift(0, 2), event.At.Shift(0, maxCreatureHeight-1))) {
			if b := e.bodies.Get(id); b != nil && b.figure.Legs {
				e.wake(id, b)
			}
		}
	}
}

// sleep puts a body to sleep. A body whose centre overhangs a ledge is moved back,
// so that its tile is the one that supports it.
func (e *Engine) sleep(id world.ID, b *body) {
	if pos := e.world.Pos(id); b.carrier == 0 && !b.figure.Hovers {
		footing, _ := b.figure.footing(e.world, pos)
		pos.X = min(max(pos.X, fixed.Int(footing.X)), fixed.Int(footing.X+1)-fixed.Epsilon)
		e.world.SetPos(id, pos)
	}
	b.reeling = false
	e.awake.Delete(id)
}
