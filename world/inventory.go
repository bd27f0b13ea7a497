package world

import (
	"slices"

	"colony/world/fixed"
)

// Make brings a stack of items into being at pos. Items come only from Make
// and go only by Consume or Remove, which is what lets Check count them.
func (w *World) Make(stack Stack, pos fixed.Vec, cause string) ID {
	id := w.Spawn(stack.Kind, pos)
	w.entities.Get(id).count = stack.Count
	w.stock[stack.Kind.Index] += stack.Count
	w.Emit(Event{Kind: Made, Who: id, At: TileAt(pos), Word: cause})
	return id
}

// Consume uses up count items of a stack.
func (w *World) Consume(id ID, count int, cause string) {
	e := w.entities.Get(id)
	if count >= e.count {
		w.Remove(id, cause)
		return
	}
	e.count -= count
	w.stock[e.kind.Index] -= count
}

// Count returns how many items are in a stack.
func (w *World) Count(id ID) int { return w.entities.Get(id).count }

// Stock counts all the items of a kind, wherever they are.
func (w *World) Stock(kind *Kind) int { return w.stock[kind.Index] }

// Split returns a stack of count items taken from id, in the same place. That
// is id itself if it has no more.
func (w *World) Split(id ID, count int) ID {
	e := w.entities.Get(id)
	if count >= e.count {
		return id
	}
	part := w.Spawn(e.kind, w.Pos(id))
	w.entities.Get(part).count = count
	e.count -= count
	if e.holder != 0 {
		w.Give(part, e.holder)
	}
	return part
}

// Merge moves all the items of one stack onto another of the same kind.
func (w *World) Merge(from, onto ID) {
	source := w.entities.Get(from)
	w.entities.Get(onto).count += source.count
	source.count = 0
	w.Remove(from, "stacked")
}

// Holder returns who carries, wears or contains an item, or zero.
func (w *World) Holder(id ID) ID { return w.entities.Get(id).holder }

// Held lists what an entity carries, wears or contains. The list is valid until
// that changes.
func (w *World) Held(id ID) []ID { return w.entities.Get(id).held }

// Worn reports whether an item is its holder's gear, not its load.
func (w *World) Worn(id ID) bool { return w.entities.Get(id).worn }

// Give puts an item into an entity's hands or stores.
func (w *World) Give(id, holder ID) {
	e, h := w.entities.Get(id), w.entities.Get(holder)
	w.lift(id, e)
	e.holder, e.pos = holder, fixed.Vec{}
	i, _ := slices.BinarySearch(h.held, id)
	h.held = slices.Insert(h.held, i, id)
}

// Wear gives an item to a creature as gear.
func (w *World) Wear(id, wearer ID) {
	w.Give(id, wearer)
	w.entities.Get(id).worn = true
	w.Emit(Event{Kind: GearChanged, Who: wearer})
}

// Drop lets go of an item at pos.
func (w *World) Drop(id ID, pos fixed.Vec) {
	e := w.entities.Get(id)
	w.lift(id, e)
	e.pos = pos
	w.link(id, e)
	w.Emit(Event{Kind: Dropped, Who: id, At: TileAt(pos)})
}

// lift takes an entity from its holder or its tile, and leaves it nowhere.
func (w *World) lift(id ID, e *entity) {
	if e.holder == 0 {
		w.unlink(id, e)
		return
	}
	if e.worn {
		w.Emit(Event{Kind: GearChanged, Who: e.holder})
	}
	h := w.entities.Get(e.holder)
	i, _ := slices.BinarySearch(h.held, id)
	h.held = slices.Delete(h.held, i, i+1)
	e.holder, e.worn = 0, false
}
