package physics

import (
	"iter"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

type body struct {
	*bodyType
	figure      Figure
	holds       *worldWithHolds // nil unless it has been given some
	vel         fixed.Vec       // tiles a second
	startVel    fixed.Vec       // before its move was planned
	plannedAt   int32           // the step in which that was
	grounded    bool
	carrier     world.ID    // the deck that it rests on
	reeling     bool        // it was pushed, and ignores requests until it stops
	touching    world.Point // on each axis, the normal of the terrain that it touches
	request     request
	struggle    struggle
	initialized bool // spawning or restoring has finished, so a change of figure wakes it
}

// bodyComponent implements [world.Component], without adding to the Engine's exported methods.
type bodyComponent struct{ *Engine }

func (e bodyComponent) Attach(id world.ID, kind *world.Kind) {
	b := e.bodies.Add(id)
	b.bodyType = e.bodyTypes[kind.Index]
	e.setFigure(b, b.defaultFigure)
	switch {
	case b.kinematic:
		e.decks.Add(id)
	case b.trigger:
		for p := range b.figure.tiles(e.world.Pos(id)).Points() {
			i, _ := slices.BinarySearch(e.triggers[p], id)
			e.triggers[p] = slices.Insert(e.triggers[p], i, id)
		}
	default:
		e.awake.Add(id)
	}
}

func (e bodyComponent) Detach(id world.ID) {
	switch b := e.bodies.Get(id); {
	case b.kinematic:
		for _, rider := range e.riders(id) {
			e.Alight(rider)
		}
	case b.trigger:
		for p := range b.figure.tiles(e.world.Pos(id)).Points() {
			e.triggers[p] = slices.DeleteFunc(e.triggers[p], func(other world.ID) bool { return other == id })
		}
	}
	e.endContacts(e.contacts.involving(id))
	e.bodies.Delete(id)
	e.awake.Delete(id)
	e.movedAt.Delete(id)
	e.decks.Delete(id)
	e.courses.Delete(id)
	e.forces.Delete(id)
}

// UpdateKind gives a creature whose kind has changed the body of the new one. It keeps its
// figure and its motion.
func (e *Engine) UpdateKind(id world.ID) {
	b := e.bodies.Get(id)
	b.bodyType = e.bodyTypes[e.world.Kind(id).Index]
	e.wake(id, b)
}

// Occupants lists the creatures whose bodies are in a tile.
func (e *Engine) Occupants(p world.Point) (occupants []world.ID) {
	w := e.world
	for id := range w.NonItemsWithin(world.Span(p.Shift(-1, 0), p.Shift(1, maxCreatureHeight))) {
		if b := e.bodies.Get(id); b != nil && w.Kind(id).Class == world.Creature && b.figure.Overlaps(w.Pos(id), p) {
			occupants = append(occupants, id)
		}
	}
	return occupants
}

// State is a read-only copy of a body's state.
type State struct {
	Figure   Figure
	Velocity fixed.Vec // tiles a second
	Grounded bool      // something supports it, or it hovers
	Reeling  bool      // it was pushed, and ignores requests until it stops
	Asleep   bool      // it is not moved until something wakes it
	Deck     bool      // it is kinematic
	Trigger  bool
	Round    bool     // it rolls
	Carrier  world.ID // the deck that it rests on, or zero
}

// State returns the state of an entity's body, if it has one.
func (e *Engine) State(id world.ID) (State, bool) {
	b := e.bodies.Get(id)
	if b == nil {
		return State{}, false
	}
	return State{
		Figure:   b.figure,
		Velocity: b.vel,
		Grounded: b.grounded,
		Reeling:  b.reeling,
		Asleep:   !e.Awake(id),
		Deck:     b.kinematic,
		Trigger:  b.trigger,
		Round:    b.round,
		Carrier:  b.carrier,
	}, true
}

// Awake reports whether the next Step will move a body.
func (e *Engine) Awake(id world.ID) bool { return e.awake.Get(id) != nil }

// Moving yields the bodies that are awake, and then those that ride a deck. A body may come twice.
func (e *Engine) Moving() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range e.awake.All() {
			if !yield(id) {
				return
			}
		}
		for deck := range e.decks.All() {
			for _, id := range e.riders(deck) {
				if !yield(id) {
					return
				}
			}
		}
	}
}

// Resting reports whether a body lies or stands still on the terrain.
func (e *Engine) Resting(id world.ID) bool {
	b := e.bodies.Get(id)
	return b != nil && b.grounded && b.carrier == 0 && b.vel == fixed.Vec{}
}

// Mass returns the mass of a body, or of a whole stack of items. A tile of water has mass 1.
func (e *Engine) Mass(id world.ID) fixed.Num {
	b := e.bodies.Get(id)
	each := b.material.Density.Mul(2 * b.figure.HalfWidth).Mul(b.figure.Height)
	return max(each.Mul(fixed.Int(e.world.Count(id))), fixed.Epsilon)
}

// SetFigure changes a body's size and what it can rest on. This wakes the body, and
// moves it if it no longer fits, unless it is still being spawned or restored.
func (e *Engine) SetFigure(id world.ID, figure Figure) {
	b := e.bodies.Get(id)
	changed := b.figure != figure
	e.setFigure(b, figure)
	if changed && b.initialized {
		e.wake(id, b)
	}
}

func (e *Engine) setFigure(b *body, figure Figure) {
	b.figure = figure
	if !b.trigger {
		e.largest.HalfWidth = max(e.largest.HalfWidth, figure.HalfWidth)
		e.largest.Height = max(e.largest.Height, figure.Height)
	}
}
