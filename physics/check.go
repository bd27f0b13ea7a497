package physics

import (
	"fmt"

	"colony/world"
	"colony/world/fixed"
)

// Check returns an error if the engine breaks an invariant: for example, if a body
// is inside solid ground or rests on nothing.
func (e *Engine) Check() error {
	for id, b := range e.bodies.All() {
		if err := e.checkBody(id, b); err != nil {
			return err
		}
	}
	for _, c := range e.contacts.all() {
		if err := e.checkContact(c); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) checkContact(c contact) error {
	if e.bodies.Get(c.mover) == nil || e.bodies.Get(c.other) == nil {
		return fmt.Errorf("the contact of %d and %d has lost a body", c.mover, c.other)
	}
	return nil
}

func (e *Engine) checkBody(id world.ID, b *body) error {
	tooFast := b.vel != limitAxes(b.vel, MaxSpeed)
	missingDeck := b.carrier != 0 && e.decks.Get(b.carrier) == nil && e.world.OnMap(id)
	if tooFast || missingDeck {
		return fmt.Errorf("%s (%d) has an impossible speed or deck", e.world.Title(id), id)
	}
	if !b.isDynamic() || !e.world.OnMap(id) {
		return nil
	}
	pos := e.world.Pos(id)
	if b.figure.buried(e.world, pos) {
		return fmt.Errorf("%s (%d) is inside solid ground at %v", e.world.Title(id), id, world.TileAt(pos))
	}
	asleep := !e.Awake(id)
	if b.figure.Clings && !asleep {
		return nil // it finds that a hold has gone when it next moves
	}
	recomputed := *b
	recomputed.holds = nil
	e.findSupport(&recomputed, pos)
	unsupported := (b.grounded || asleep && !e.updraftLifts(b, pos)) && !recomputed.grounded
	if unsupported || asleep && b.vel != (fixed.Vec{}) {
		return fmt.Errorf("%s (%d) rests on nothing at %v", e.world.Title(id), id, world.TileAt(pos))
	}
	return nil
}
