package orders

import (
	"colony/world"
)

// Ordered reports whether a tile has a mark or a stockpile.
func (o *Orders) Ordered(p world.Point) bool {
	return o.markOver(p) != nil || o.stores.tiles.get(p) != nil
}

// Cancel clears tiles of marks, stockpiles and bans.
func (o *Orders) Cancel(tiles []world.Point) {
	for _, p := range tiles {
		for m := o.markOver(p); m != nil; m = o.markOver(p) {
			if m.joins {
				o.disband(m.goal)
			}
			o.unmark(m)
		}
		o.setStore(p, nil)
		o.setForbidden(p, false)
	}
	// What was planned for ground that will now not be cleared has no room.
	for _, p := range tiles {
		o.review(p)
	}
}

func (o *Orders) unmark(m *mark) {
	o.evict(target{kind: siteTarget, at: m.at}, everyone)
	o.marks.edit(m.at, func(m *mark) { *m = mark{} })
}

// Prioritise sets the priority of the marks and stockpiles on some tiles.
func (o *Orders) Prioritise(tiles []world.Point, priority int) {
	for _, p := range tiles {
		if m := o.markOver(p); m != nil {
			o.marks.edit(m.at, func(m *mark) { m.priority = priority })
		}
		if s := o.stores.tiles.get(p); s != nil {
			o.setStore(p, &store{filter: s.filter, priority: priority})
		}
	}
}

// Forbid keeps the colony's routes and hauling out of an area.
func (o *Orders) Forbid(area world.Rect) {
	for p := range area.Points() {
		o.setForbidden(p, true)
	}
	o.callRolls()
}

func (o *Orders) setForbidden(p world.Point, forbidden bool) {
	if o.revision != nil && o.world.Forbidden(p) != forbidden {
		o.revision.Toggled = append(o.revision.Toggled, p.Record())
	}
	o.world.Forbid(p, forbidden)
}
