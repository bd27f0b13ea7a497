package world

import (
	"slices"

	"colony/world/fixed"
)

// Make creates a stack of items at pos. Items come only from Make and go only by
// [World.Consume] or [World.Remove], so [World.Check] can account for all of them.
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

// Split moves count items of a stack into a new one in the same place, and returns
// it. If the stack has no more than count, Split returns id itself.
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
// the entity next gains or loses an item.
func (w *World) Held(id ID) []ID { return valueOf(&w.held, id) }

// Worn reports whether an item is worn as gear rather than carried.
func (w *World) Worn(id ID) bool { return w.entities.Get(id).worn }

// Give puts an item into an entity's inventory.
func (w *World) Give(id, holder ID) {
	e := w.entities.Get(id)
	w.release(id, e)
	e.holder = holder
	e.pos = fixed.Vec{}
	w.addHeld(holder, id)
}

// Wear gives an item to a creature as gear.
func (w *World) Wear(id, wearer ID) {
	w.Give(id, wearer)
	w.entities.Get(id).worn = true
	w.Emit(Event{Kind: GearChanged, Who: wearer})
}

// Drop takes an item from wherever it is and puts it on the map at pos.
func (w *World) Drop(id ID, pos fixed.Vec) {
	e := w.entities.Get(id)
	w.release(id, e)
	e.pos = pos
	w.link(id, e)
	w.Emit(Event{Kind: Dropped, Who: id, At: TileAt(pos)})
}

// release takes an entity out of its holder's inventory or its tile's list. The
// caller must put it somewhere else, or remove it.
func (w *World) release(id ID, e *entity) {
	if e.holder == 0 {
		w.unlink(id, e)
		return
	}
	if e.worn {
		w.Emit(Event{Kind: GearChanged, Who: e.holder})
	}
	w.removeHeld(e.holder, id)
	e.holder = 0
	e.worn = false
}

func (w *World) addHeld(holder, item ID) {
	held := w.held.Add(holder)
	i, _ := slices.BinarySearch(*held, item)
	*held = slices.Insert(*held, i, item)
}

func (w *World) removeHeld(holder, item ID) {
	held := w.held.Get(holder)
	i, _ := slices.BinarySearch(*held, item)
	*held = slices.Delete(*held, i, i+1)
}
