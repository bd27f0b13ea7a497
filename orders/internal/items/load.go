// Package items claims, picks up, puts down and uses up items, and keeps the
// claims on them true. An entity's load is what it holds and does not wear.
package items

import (
	"slices"

	"colony/world"
)

// Buffer has room for most loads, which spares an allocation.
type Buffer [24]world.ID

// Load returns a copy of an entity's load, in a buffer if it fits.
func Load(w *world.World, id world.ID, buffer *Buffer) []world.ID {
	load := buffer[:0]
	for _, item := range w.Held(id) {
		if !w.Worn(item) {
			load = append(load, item)
		}
	}
	return load
}

// HasLoad reports whether an entity holds anything that it does not wear.
func HasLoad(w *world.World, id world.ID) bool {
	return slices.ContainsFunc(w.Held(id), func(item world.ID) bool { return !w.Worn(item) })
}

// CountInLoad counts the items of a kind in an entity's load.
func CountInLoad(w *world.World, id world.ID, kind *world.Kind) (count int) {
	for _, item := range w.Held(id) {
		if w.Kind(item) == kind && !w.Worn(item) {
			count += w.Count(item)
		}
	}
	return count
}

// DropLoad has an entity let go of its whole load, where it is.
func DropLoad(w *world.World, id world.ID) {
	for _, item := range Load(w, id, new(Buffer)) {
		w.Drop(item, w.Pos(id))
	}
}
