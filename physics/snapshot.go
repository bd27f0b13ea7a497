package physics

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the state of every body. Requests are not in it, since they
// last less than a tick.
func (e *Engine) Snapshot() record.Physics {
	saved := record.Physics{Gravity: int32(e.gravity)}
	for id, b := range e.bodies.All() {
		saved.Bodies = append(saved.Bodies, record.Body{
			ID: uint64(id), Velocity: world.VecRecord(b.vel), Touching: b.touching.Record(), Carrier: uint64(b.carrier),
			Grounded: b.grounded, Reeling: b.reeling, Awake: e.awake.Get(id) != nil,
		})
	}
	for _, c := range e.contacts {
		saved.Contacts = append(saved.Contacts, [2]uint64{uint64(c.mover), uint64(c.other)})
	}
	return saved
}

// Restore puts the bodies of a restored world back as they were. Figures must
// have been set first, since setting one wakes its body.
func (e *Engine) Restore(saved record.Physics) error {
	if err := e.restoreBodies(saved); err != nil {
		return err
	}
	return e.Check()
}

// Resettle is Restore for a world whose rules have changed since the snapshot. It
// wakes every body, and frees those that are now inside solid ground.
func (e *Engine) Resettle(saved record.Physics) error {
	if err := e.restoreBodies(saved); err != nil {
		return err
	}
	for id, b := range e.bodies.All() {
		// One that is in the middle of a move, with room for it, goes on as it was.
		if b.moves() && (!b.placed || b.grounded || e.awake.Get(id) == nil || b.figure.buried(e.world, e.world.Pos(id))) {
			e.disturb(id, b)
		}
	}
	return nil
}

func (e *Engine) restoreBodies(saved record.Physics) error {
	for _, r := range saved.Bodies {
		id := world.ID(r.ID)
		b := e.bodies.Get(id)
		if b == nil {
			return fmt.Errorf("entity %d has no body", id)
		}
		b.vel, b.touching, b.carrier = world.VecFrom(r.Velocity), world.PointFrom(r.Touching), world.ID(r.Carrier)
		b.grounded, b.reeling, b.placed = r.Grounded, r.Reeling, true
		e.awake.Delete(id)
		if r.Awake {
			e.awake.Add(id)
		}
	}
	for _, pair := range saved.Contacts {
		e.contacts = append(e.contacts, contact{world.ID(pair[0]), world.ID(pair[1])})
		e.tally(e.contacts[len(e.contacts)-1], 1)
	}
	return nil
}

// Check returns an error if a body is inside solid ground or rests on nothing.
func (e *Engine) Check() error {
	for id, b := range e.bodies.All() {
		if b.vel.X != b.vel.X.Limit(MaxSpeed) || b.vel.Y != b.vel.Y.Limit(MaxSpeed) || b.carrier != 0 && e.decks.Get(b.carrier) == nil && e.loose(id) {
			return fmt.Errorf("%s (%d) has an impossible speed or deck", e.world.Title(id), id)
		}
		if !b.moves() || !e.loose(id) {
			continue
		}
		pos, supported := e.world.Pos(id), *b
		e.findSupport(&supported, pos)
		switch asleep := e.awake.Get(id) == nil; {
		case b.figure.buried(e.world, pos):
			return fmt.Errorf("%s (%d) is inside solid ground at %v", e.world.Title(id), id, world.TileAt(pos))
		case (b.grounded || asleep) && !supported.grounded, asleep && b.vel != fixed.Vec{}:
			return fmt.Errorf("%s (%d) rests on nothing at %v", e.world.Title(id), id, world.TileAt(pos))
		}
	}
	for _, c := range e.contacts {
		if e.bodies.Get(c.mover) == nil || e.bodies.Get(c.other) == nil {
			return fmt.Errorf("the contact of %d and %d has lost a body", c.mover, c.other)
		}
	}
	if !slices.IsSortedFunc(e.contacts, contact.compare) {
		return errors.New("contacts are out of order")
	}
	return nil
}
