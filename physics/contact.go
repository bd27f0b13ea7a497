package physics

import (
	"iter"

	"colony/world"
	"colony/world/fixed"
)

// maxItemContacts is how many bodies one item can be in contact with. Without a limit,
// a heap that fell on a crowd would make a contact of every pair.
const maxItemContacts = 4

// Contacts lists the pairs of bodies that are in contact.
func (e *Engine) Contacts() (pairs [][2]world.ID) {
	for _, c := range e.contacts.all() {
		pairs = append(pairs, [2]world.ID{c.mover, c.other})
	}
	return pairs
}

// Touching lists the bodies that are in contact with one.
func (e *Engine) Touching(id world.ID) (bodies []world.ID) {
	for _, c := range e.contacts.involving(id) {
		if c.mover == id {
			bodies = append(bodies, c.other)
		} else {
			bodies = append(bodies, c.mover)
		}
	}
	return bodies
}

// stoppingForce returns the force that would stop a body from a speed within one tick.
func (e *Engine) stoppingForce(id world.ID, speed fixed.Num) fixed.Num {
	return e.Mass(id).Mul(speed.Abs() * ticksPerSecond)
}

// reportTerrainContacts emits events for the floors, ceilings and walls that a body
// started or stopped touching.
func (e *Engine) reportTerrainContacts(id world.ID, b *body, m motion) {
	touching := m.normal
	if b.grounded && !b.figure.Hovers {
		touching.Y = -1
	}
	report := func(before, after, tile world.Point, speed fixed.Num) {
		if before == after {
			return
		}
		if before != (world.Point{}) {
			e.world.Emit(world.Event{Kind: ContactEnded, Who: id, Normal: before})
		}
		if after != (world.Point{}) {
			force := e.stoppingForce(id, speed)
			e.world.Emit(world.Event{Kind: ContactBegan, Who: id, At: tile, Normal: after, Amount: force})
		}
	}
	if m.normal.Y == 0 {
		m.surface = world.TileAt(m.to).Below()
	}
	report(world.Pt(b.touching.X, 0), world.Pt(touching.X, 0), m.wall, m.endVel.X)
	report(world.Pt(0, b.touching.Y), world.Pt(0, touching.Y), m.surface, m.endVel.Y)
	b.touching = touching
	if m.normal.Y < 0 && m.endVel.Y > 0 {
		at := world.TileAt(m.to)
		fall := e.cushionedFall(fallHeight(m.endVel.Y, e.gravity), at)
		if e.world.Tile(m.surface).Soft {
			fall = 0
		}
		e.world.Emit(world.Event{Kind: Landed, Who: id, At: at, Amount: fall})
	}
}

// reportBodyContacts begins contacts with the bodies and triggers along a move. The
// broad phase is the world's index of entities by tile.
func (e *Engine) reportBodyContacts(id world.ID, b *body, from fixed.Vec, m motion) {
	crossed := b.figure.tiles(from).Union(b.figure.tiles(m.to))
	if len(e.triggers) > 0 {
		for p := range crossed.Points() {
			for _, trigger := range e.triggers[p] {
				if e.bodies.Get(trigger).touches&b.group != 0 {
					e.beginContact(id, trigger, from, m)
				}
			}
		}
	}
	if b.touches == 0 {
		return
	}
	isItem := e.world.Kind(id).Class == world.Item
	for other := range e.near(e.contactArea(crossed), b.touches) {
		if isItem && len(e.contacts.of(id)) >= maxItemContacts {
			return
		}
		if o := e.bodies.Get(other); o != nil && other != id && !o.trigger && b.touches&o.group != 0 {
			e.beginContact(id, other, from, m)
		}
	}
}

// near yields the entities of some groups that have their feet in an area, and maybe others.
func (e *Engine) near(feet world.Rect, groups Groups) iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		if groups&e.itemGroups == 0 {
			e.world.NonItemsWithin(feet)(yield)
		} else {
			e.world.Within(feet)(yield)
		}
	}
}

// searchArea returns the tiles that may hold the feet of a body that overlaps area.
func (e *Engine) searchArea(area world.Rect) world.Rect {
	size := e.maxBodySize
	return world.Rect{Min: area.Min.Shift(-size/2, 0), Max: area.Max.Shift(size/2, size)}
}

// contactArea is searchArea for the bodies that there are, triggers apart. It may be smaller
// after a load, so it suits only a search that tests each body for overlap, and counts nothing.
func (e *Engine) contactArea(area world.Rect) world.Rect {
	aside, below := e.largest.HalfWidth.Floor()+1, e.largest.Height.Floor()+1
	return world.Rect{Min: area.Min.Shift(-aside, 0), Max: area.Max.Shift(aside, below)}
}

// beginContact records and reports a contact, if a move runs into a body that the
// mover was not already touching.
func (e *Engine) beginContact(id, other world.ID, from fixed.Vec, m motion) {
	b, o := e.bodies.Get(id), e.bodies.Get(other)
	delta := m.to.Sub(from)
	fraction, normal, hit := b.figure.firstOverlap(from, delta, o.figure, e.world.Pos(other))
	if !hit || !e.world.Alive(other) {
		return
	}
	if e.contacts.has(contact{id, other}) || e.contacts.has(contact{other, id}) {
		return
	}
	e.contacts.add(contact{id, other})
	event := world.Event{Kind: Entered, Who: id, Other: other, At: e.world.Place(other), Normal: normal}
	if o.trigger {
		e.world.Emit(event)
		return
	}
	// Use the mover's speed at the hit: by the end of the tick it may have landed.
	vel := fixed.Vec{X: m.startVel.X, Y: fixed.Num(delta.Y.Sign()) * m.speedAfter(delta.Y.Mul(fraction))}
	speed := vel.Sub(e.velocityAtPos(other, o)).Len()
	event.Kind = ContactBegan
	event.Amount = e.stoppingForce(id, speed)
	e.world.Emit(event)
	if normal != (world.Point{}) {
		event.Kind = Struck
		event.Amount = fallHeight(speed, e.gravity)
		e.world.Emit(event)
	}
}

// endSeparatedContacts ends the contacts whose bodies have moved apart or left the map.
func (e *Engine) endSeparatedContacts() {
	separated := e.contacts.where(func(c contact) bool {
		if !e.world.OnMap(c.mover) || !e.world.OnMap(c.other) {
			return true
		}
		if !e.hasMoved(c.mover) && !e.hasMoved(c.other) {
			return false
		}
		mover, other := e.bodies.Get(c.mover).figure, e.bodies.Get(c.other).figure
		_, _, overlap := mover.firstOverlap(e.world.Pos(c.mover), fixed.Vec{}, other, e.world.Pos(c.other))
		return !overlap
	})
	e.endContacts(separated)
}

// endContacts removes some contacts, and reports them.
func (e *Engine) endContacts(ended []contact) {
	for _, c := range ended {
		e.contacts.remove(c)
		kind := ContactEnded
		if e.bodies.Get(c.other).trigger {
			kind = Left
		}
		e.world.Emit(world.Event{Kind: kind, Who: c.mover, Other: c.other})
	}
}
