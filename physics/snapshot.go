package physics

import (
	"fmt"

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
			ID:       uint64(id),
			Velocity: world.VecRecord(b.vel),
			Touching: b.touching.Record(),
			Carrier:  uint64(b.carrier),
			Grounded: b.grounded,
			Reeling:  b.reeling,
			Awake:    e.Awake(id),
		})
		if s := b.struggle; s.swept > 0 && e.world.Tick()-s.last <= braceTicks {
			saved.Struggles = append(saved.Struggles, record.Struggle{ID: uint64(id), Swept: int32(s.swept), Last: int32(s.last)})
		}
	}
	for _, c := range e.contacts.all() {
		saved.Contacts = append(saved.Contacts, [2]uint64{uint64(c.mover), uint64(c.other)})
	}
	for id, c := range e.courses.All() {
		saved.Courses = append(saved.Courses, record.Course{ID: uint64(id), To: world.VecRecord(c.to), Speed: int32(c.speed)})
	}
	for id, f := range e.forces.All() {
		saved.Forces = append(saved.Forces, record.Force{ID: uint64(id), Amount: world.VecRecord(f.amount), Ticks: int32(f.ticks)})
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
// wakes the bodies, and moves any that are inside solid ground.
func (e *Engine) Resettle(saved record.Physics) error {
	if err := e.restoreBodies(saved); err != nil {
		return err
	}
	for id, b := range e.bodies.All() {
		if !b.isDynamic() {
			continue
		}
		// A body in flight continues unchanged, if it still has room.
		inFlight := b.initialized && !b.grounded && e.Awake(id)
		if !inFlight || b.figure.buried(e.world, e.world.Pos(id)) {
			e.wake(id, b)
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
		b.vel = world.VecFrom(r.Velocity)
		b.touching = world.PointFrom(r.Touching)
		b.carrier = world.ID(r.Carrier)
		b.grounded = r.Grounded
		b.reeling = r.Reeling
		b.initialized = true
		e.awake.Delete(id)
		if r.Awake {
			e.awake.Add(id)
		}
	}
	for _, r := range saved.Struggles {
		b := e.bodies.Get(world.ID(r.ID))
		if b == nil {
			return fmt.Errorf("entity %d is swept by a current, and has no body", r.ID)
		}
		b.struggle = struggle{swept: int(r.Swept), last: int(r.Last)}
	}
	for _, pair := range saved.Contacts {
		c := contact{world.ID(pair[0]), world.ID(pair[1])}
		if err := e.checkContact(c); err != nil {
			return err
		}
		e.contacts.add(c)
	}
	for _, r := range saved.Courses {
		id := world.ID(r.ID)
		c := course{to: world.VecFrom(r.To), speed: fixed.Num(r.Speed)}
		if e.decks.Get(id) == nil || e.UnderWay(id) || c.speed < minCourseSpeed || c.speed > MaxSpeed {
			return fmt.Errorf("entity %d has an impossible course", id)
		}
		*e.courses.Add(id) = c
	}
	for _, r := range saved.Forces {
		id := world.ID(r.ID)
		if b := e.bodies.Get(id); b == nil || !b.isDynamic() || r.Ticks < 1 {
			return fmt.Errorf("entity %d has an impossible force on it", id)
		}
		e.SetForce(id, world.VecFrom(r.Amount), int(r.Ticks))
	}
	return nil
}
