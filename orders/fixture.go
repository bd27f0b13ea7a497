package orders

import (
	"slices"

	"colony/ai"
	"colony/world"
)

// fixture is a building's place. That of a lift is where it was built.
type fixture struct{ at world.Point }

type fixtures struct{ *Orders }

func (o fixtures) Attach(id world.ID, _ *world.Kind) { o.fix(id, o.world.Place(id)) }

func (o fixtures) Detach(id world.ID) {
	o.unfix(id)
	o.fixtures.Delete(id)
}

func (o *Orders) fix(id world.ID, at world.Point) {
	o.fixtures.Add(id).at = at
	if o.isHearth(id) {
		o.homeBook.hearths = -1
	}
	for p := range o.world.Kind(id).Footprint(at).Points() {
		if old := o.covered.get(p); old != 0 && !o.world.Alive(old) {
			o.unfix(old)
		}
		o.covered.set(p, id)
	}
}

func (o *Orders) unfix(id world.ID) {
	at := o.fixtures.Get(id).at
	if o.covered.get(at) != id {
		return
	}
	if m := o.marks.tiles.get(at); m != nil && m.clear == Remove {
		o.unmark(m)
	}
	for p := range o.world.Kind(id).Footprint(at).Points() {
		o.covered.set(p, 0)
	}
}

// BuildingAt returns the building that takes up a tile, or zero.
func (o *Orders) BuildingAt(p world.Point) world.ID {
	if id := o.covered.get(p); o.world.Alive(id) {
		return id
	}
	return 0
}

func spans(kind *world.Kind) bool { return slices.Contains(kind.Components, ai.LinkComponent) }

// bearing returns the building that stands on a tile, or zero.
func (o *Orders) bearing(p world.Point) world.ID {
	id := o.covered.get(p.Above())
	if id == 0 || o.fixtures.Get(id).at.Y != p.Y-1 || spans(o.world.Kind(id)) {
		return 0
	}
	return id
}

// undermine brings down a building that has lost its floor or been filled in. A
// hearth stands whatever happens, so that there is always a home.
func (o *Orders) undermine(p world.Point) {
	id := o.bearing(p)
	if o.world.Shape(p).Has(world.Solid) {
		id = o.covered.get(p)
	} else if o.hasFloor(p.Above()) {
		return
	}
	if id == 0 || !o.world.Alive(id) || o.isHearth(id) || spans(o.world.Kind(id)) {
		return
	}
	o.world.Logf(world.Bad, p, "%s has collapsed.", o.world.Subject(id))
	o.demolish(id, o.fixtures.Get(id).at)
}

// demolish takes a building down, and leaves its materials in a tile.
func (o *Orders) demolish(id world.ID, heap world.Point) {
	o.unfix(id)
	o.world.Remove(id, "demolished")
	o.refund(o.rules.buildings[o.world.Kind(id).Index].blueprint, heap)
}

func (o *Orders) refund(b *Blueprint, heap world.Point) {
	if b != nil {
		for _, cost := range b.Cost {
			o.settleOn(heap, cost, "salvaged")
		}
	}
}

// spot returns where a building is used from.
func (o *Orders) spot(id world.ID) world.Point {
	return o.fixtures.Get(id).at.Shift((o.world.Kind(id).Size.X-1)/2, 0)
}
