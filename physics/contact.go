package physics

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// contact is two bodies that overlap.
type contact struct {
	mover, other world.ID
}

func (c contact) compare(d contact) int {
	return cmp.Or(cmp.Compare(c.mover, d.mover), cmp.Compare(c.other, d.other))
}

// Contacts lists the pairs of bodies that are in contact.
func (e *Engine) Contacts() (pairs [][2]world.ID) {
	for _, c := range e.contacts {
		pairs = append(pairs, [2]world.ID{c.mover, c.other})
	}
	return pairs
}

// force returns what it takes to stop a body from a speed within one tick.
func (e *Engine) force(id world.ID, speed fixed.Num) fixed.Num {
	return e.Mass(id).Mul(speed.Abs() * perTick)
}

// fallFor returns the height of the fall that ends at a speed.
func (e *Engine) fallFor(speed fixed.Num) fixed.Num { return speed.Times(speed).Over(2 * e.gravity) }

// touchTerrain reports the floors, ceilings and walls that a body met or left.
func (e *Engine) touchTerrain(id world.ID, b *body, s stride) {
	now := s.normal
	if b.grounded && !b.figure.Hovers {
		now.Y = -1
	}
	report := func(was, is world.Point, tile world.Point, speed fixed.Num) {
		if was != is && was != (world.Point{}) {
			e.world.Emit(world.Event{Kind: ContactEnded, Who: id, Normal: was})
		}
		if was != is && is != (world.Point{}) {
			e.world.Emit(world.Event{Kind: ContactBegan, Who: id, At: tile, Normal: is, Amount: e.force(id, speed)})
		}
	}
	if s.normal.Y == 0 {
		s.surface = world.TileAt(s.to).Below()
	}
	report(world.Pt(b.touching.X, 0), world.Pt(now.X, 0), s.wall, s.arrival.X)
	report(world.Pt(0, b.touching.Y), world.Pt(0, now.Y), s.surface, s.arrival.Y)
	b.touching = now
	if s.normal.Y < 0 && s.arrival.Y > 0 {
		at := world.TileAt(s.to)
		e.world.Emit(world.Event{Kind: Landed, Who: id, At: at, Amount: e.cushion(e.fallFor(s.arrival.Y), at)})
	}
}

// touchBodies reports the bodies and triggers along a move. The broad phase is
// the world's index of entities by tile.
func (e *Engine) touchBodies(id world.ID, b *body, from fixed.Vec, s stride) {
	crossed := b.figure.tiles(from).Union(b.figure.tiles(s.to))
	if len(e.triggers) > 0 {
		for p := range crossed.Points() {
			for _, trigger := range e.triggers[p] {
				if e.bodies.Get(trigger).touches&b.group != 0 {
					e.meet(id, trigger, from, s)
				}
			}
		}
	}
	if b.touches == 0 {
		return
	}
	for other := range e.world.Within(e.reaching(crossed)) {
		if o := e.bodies.Get(other); o != nil && other != id && !o.trigger && b.touches&o.group != 0 {
			e.meet(id, other, from, s)
		}
	}
}

// reaching returns where the feet may be of a body that overlaps area.
func (e *Engine) reaching(area world.Rect) world.Rect {
	return world.Rect{Min: area.Min.Shift(-e.largest/2, 0), Max: area.Max.Shift(e.largest/2, e.largest)}
}

// meet begins a contact if a move runs into a body that it was not touching.
func (e *Engine) meet(id, other world.ID, from fixed.Vec, s stride) {
	b, o := e.bodies.Get(id), e.bodies.Get(other)
	delta := s.to.Sub(from)
	share, normal, hit := b.figure.meets(from, delta, o.figure, e.world.Pos(other))
	if !hit || !e.world.Alive(other) {
		return
	}
	i, touching := slices.BinarySearchFunc(e.contacts, contact{id, other}, contact.compare)
	if _, touched := slices.BinarySearchFunc(e.contacts, contact{other, id}, contact.compare); touching || touched {
		return
	}
	e.contacts = slices.Insert(e.contacts, i, contact{id, other})
	e.tally(e.contacts[i], 1)
	event := world.Event{Kind: Entered, Who: id, Other: other, At: e.world.Place(other), Normal: normal}
	if o.trigger {
		e.world.Emit(event)
		return
	}
	// By the end of the tick it may have landed, so its speed is taken at the hit.
	vel := fixed.Vec{X: s.departure.X, Y: fixed.Num(delta.Y.Sign()) * s.speedAfter(delta.Y.Mul(share))}
	speed := vel.Sub(o.vel).Len()
	event.Kind, event.Amount = ContactBegan, e.force(id, speed)
	e.world.Emit(event)
	if normal != (world.Point{}) {
		event.Kind, event.Amount = Struck, e.fallFor(speed)
		e.world.Emit(event)
	}
}

// tally counts a contact for or against both of its bodies.
func (e *Engine) tally(c contact, by int32) {
	for _, id := range [...]world.ID{c.mover, c.other} {
		if b := e.bodies.Get(id); b != nil {
			b.contacts += by
		}
	}
}

func (e *Engine) endContacts() {
	e.dropContacts(func(c contact) bool {
		if !e.loose(c.mover) || !e.loose(c.other) {
			return true
		}
		mover, other := e.bodies.Get(c.mover).figure, e.bodies.Get(c.other).figure
		_, _, overlap := mover.meets(e.world.Pos(c.mover), fixed.Vec{}, other, e.world.Pos(c.other))
		return !overlap
	})
}

func (e *Engine) dropContacts(over func(contact) bool) {
	e.contacts = slices.DeleteFunc(e.contacts, func(c contact) bool {
		if !over(c) {
			return false
		}
		e.tally(c, -1)
		kind := ContactEnded
		if e.bodies.Get(c.other).trigger {
			kind = Left
		}
		e.world.Emit(world.Event{Kind: kind, Who: c.mover, Other: c.other})
		return true
	})
}

// meets finds the share of a move at which the figure first overlaps another
// that stands still. The normal is zero if they overlap from the start.
func (f Figure) meets(from, delta fixed.Vec, other Figure, at fixed.Vec) (share fixed.Num, normal world.Point, hit bool) {
	leaves := fixed.One
	// Each axis narrows the part of the move in which the two overlap.
	narrow := func(low, high, delta fixed.Num, side world.Point) bool {
		if delta == 0 {
			return low < 0 && high > 0
		}
		enter, leave := low.Div(delta), high.Div(delta)
		if delta < 0 {
			enter, leave, side = leave, enter, world.Pt(-side.X, -side.Y)
		}
		if enter >= share {
			share, normal = enter, side
		}
		leaves = min(leaves, leave)
		return true
	}
	apart, reach := at.Sub(from), f.HalfWidth+other.HalfWidth
	hit = narrow(apart.X-reach, apart.X+reach, delta.X, world.Pt(-1, 0)) &&
		narrow(apart.Y-other.Height, apart.Y+f.Height, delta.Y, world.Pt(0, -1))
	return share, normal, hit && share < leaves
}
