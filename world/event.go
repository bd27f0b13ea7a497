package world

import "colony/world/fixed"

// EventKind names something that can happen. Any package may add its own.
type EventKind string

// What the world itself reports.
const (
	TileChanged EventKind = "tile_changed" // At
	FillChanged EventKind = "fill_changed" // At
	Revealed    EventKind = "revealed"     // At
	Spawned     EventKind = "spawned"      // Who, At
	Made        EventKind = "made"         // the item Who, At, for the cause Word
	Removed     EventKind = "removed"      // Who, At, for the cause Word
	Dropped     EventKind = "dropped"      // the item Who, At
	GearChanged EventKind = "gear_changed" // of Who
)

// Event is something that has happened. Its kind says which fields are set.
// By the time that it is handled, the entities in it may have been removed.
type Event struct {
	Kind       EventKind
	Who, Other ID // whom it is about, and any second party
	At         Point
	Normal     Point     // of a contact
	Amount     fixed.Num // a force, a height or the like
	Word       string    // a cause, or the name of a labour or a recipe
}

// On has handle called for every event of a kind. Handlers run in the order in
// which they were added.
func (w *World) On(kind EventKind, handle func(Event)) {
	w.handlers[kind] = append(w.handlers[kind], handle)
}

// Emit queues an event.
func (w *World) Emit(event Event) { w.events = append(w.events, event) }

// Dispatch handles the queued events, and those that they cause. The queue is
// then empty, so that a save has no events to hold.
func (w *World) Dispatch() {
	for i := 0; i < len(w.events); i++ {
		event := w.events[i]
		for _, handle := range w.handlers[event.Kind] {
			handle(event)
		}
	}
	w.events = w.events[:0]
}

// Settled reports whether no event and no removed entity is left to deal with.
func (w *World) Settled() bool { return len(w.events) == 0 && len(w.dead) == 0 }
