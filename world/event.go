package world

import (
	"slices"

	"colony/world/fixed"
)

// EventKind names something that can happen. Any package may add its own.
type EventKind string

// The events that the world emits. Each comment lists the fields that are set.
const (
	TileChanged EventKind = "tile_changed" // At
	FillChanged EventKind = "fill_changed" // At
	Undermined  EventKind = "undermined"   // the tile Word, which needs a floor, is gone from At
	Revealed    EventKind = "revealed"     // At
	Spawned     EventKind = "spawned"      // Who, At
	Made        EventKind = "made"         // the item Who, At, for the cause Word
	Removed     EventKind = "removed"      // Who, At, for the cause Word, Fatal and by any Other if it was killed; or Quiet
	Dropped     EventKind = "dropped"      // the item Who, At
	GearChanged EventKind = "gear_changed" // of Who
)

// Event is something that has happened. Its kind says which fields are set.
// By the time that it is handled, the entities in it may have been removed.
type Event struct {
	Kind       EventKind
	Who, Other ID // the subject, and any second entity
	At         Point
	Normal     Point     // of a contact
	Amount     fixed.Num // a force, a height or the like
	Word       string    // a cause, or the name of a labour or a recipe
	Quiet      bool      // it is no news: nobody is to be told, or to grieve
	Fatal      bool      // it is a death, and no mere departure
}

// On registers a handler for every event of a kind. Handlers run in the order in
// which they were registered.
func (w *World) On(kind EventKind, handle func(Event)) {
	w.handlers[kind] = append(w.handlers[kind], handle)
}

// Emit queues an event.
func (w *World) Emit(event Event) {
	if len(w.events) == cap(w.events) {
		// A large change queues an event for each tile. Doubling copies far less than append's own growth.
		w.events = slices.Grow(w.events, len(w.events))
	}
	w.events = append(w.events, event)
}

// Dispatch handles the queued events, and any that their handlers emit. It leaves
// the queue empty, so a save never has to hold events.
func (w *World) Dispatch() {
	for i := 0; i < len(w.events); i++ {
		event := w.events[i]
		for _, handle := range w.handlers[event.Kind] {
			handle(event)
		}
	}
	w.events = w.events[:0]
}

// Settled reports whether there is nothing left for [World.Dispatch] or [World.Reap] to do.
func (w *World) Settled() bool { return len(w.events) == 0 && len(w.removed) == 0 }
