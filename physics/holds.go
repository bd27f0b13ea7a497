package physics

import "colony/world"

// Holds is terrain with places where a figure that clings can stay with no floor, such
// as those beside a wall.
type Holds interface {
	world.Terrain
	// Holds reports whether the figure can cling with its feet in p.
	Holds(p world.Point) bool
}

// worldWithHolds is the world as one body that clings meets it.
type worldWithHolds struct {
	*world.World
	holds func(world.Point) bool
}

func (w *worldWithHolds) Holds(p world.Point) bool { return w.holds(p) }

// SetHolds says where a body can stay while its figure clings. It catches at a hold as
// a climber does at a ladder, unless it is reeling. Every query of the body may call
// holds. Like a figure, this is not saved.
func (e *Engine) SetHolds(id world.ID, holds func(world.Point) bool) {
	e.bodies.Get(id).holds = &worldWithHolds{e.world, holds}
}

// terrain returns what can bear a body.
func (e *Engine) terrain(b *body) world.Terrain {
	if b.figure.Clings && b.holds != nil && !b.reeling {
		return b.holds
	}
	return e.world
}

// hangsByHold reports whether a body that is grounded would not be without its hold.
// Such a body stays awake, since no event says that a hold has gone.
func (e *Engine) hangsByHold(id world.ID, b *body) bool {
	if !b.figure.Clings {
		return false
	}
	bare := *b
	bare.holds = nil
	e.findSupport(&bare, e.world.Pos(id))
	return !bare.grounded
}

// hasHold is false of any terrain that does not implement [Holds].
func hasHold(t world.Terrain, p world.Point) bool {
	holds, ok := t.(Holds)
	return ok && holds.Holds(p)
}
