package script

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/life"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// The events that the world's queue has no part in.
const (
	tickEvent  = "tick"
	timerEvent = "timer"
	startEvent = "start"
)

// relay says how one of the world's events reaches scripts.
type relay struct {
	name         string
	from         world.EventKind
	mutual       bool   // Other hears of it too, as self
	amount, word string // the fields that scripts find them in
}

func relays() []relay {
	return []relay{
		{name: "spawn", from: world.Spawned},
		{name: "death", from: world.Removed, word: "cause"},
		{name: "hurt", from: life.Harmed, amount: "percent"},
		{name: "land", from: physics.Landed, amount: "height"},
		{name: "contact", from: physics.ContactBegan, mutual: true, amount: "force"},
		{name: "contact_end", from: physics.ContactEnded, mutual: true},
		{name: "trigger", from: physics.Entered, mutual: true},
		{name: "trigger_end", from: physics.Left, mutual: true},
		{name: "consume", from: life.Consumed, mutual: true},
		{name: "work", from: orders.WorkDone, word: "labour"},
		{name: "craft", from: orders.Crafted, word: "recipe"},
		{name: "tile_change", from: world.TileChanged},
	}
}

func eventNames() []string {
	names := []string{tickEvent, timerEvent, startEvent}
	for _, relay := range relays() {
		names = append(names, relay.name)
	}
	return names
}

func (r *Runtime) hear(relay relay, ls *listeners, e world.Event) {
	w, dying := r.world, relay.from == world.Removed
	switch {
	case e.Who == 0:
		r.tell(ls.general, relay, e)
	case w.Exists(e.Who) && (relay.from != world.Spawned || w.Alive(e.Who)):
		r.tell(ls.byKind[w.Kind(e.Who).Index], relay, e)
		// Stacks of items come and go with every merge, which only their own kind can care about.
		if w.Kind(e.Who).Class != world.Item || !dying && relay.from != world.Spawned {
			r.tell(ls.general, relay, e)
		}
	}
	// Who may be gone, as when a death ends a contact. The other must still hear of it.
	if relay.mutual && w.Exists(e.Other) {
		e.Who, e.Other, e.Normal = e.Other, e.Who, world.Pt(-e.Normal.X, -e.Normal.Y)
		r.tell(ls.byKind[w.Kind(e.Who).Index], relay, e)
	}
}

func (r *Runtime) tell(handlers []handler, relay relay, e world.Event) {
	for _, h := range handlers {
		if h.word != "" && h.word != e.Word {
			continue
		}
		if relay.from == physics.ContactEnded || relay.from == physics.Left {
			e.At = r.world.Place(e.Who)
		}
		event := r.newEvent(relay.name, e.At)
		if e.Other != 0 {
			event.RawSetString("other", r.handle(e.Other))
		}
		if e.Normal != (world.Point{}) {
			event.RawSetString("normal", r.fromPoint(e.Normal))
		}
		if relay.amount != "" {
			event.RawSetString(relay.amount, fromFixed(e.Amount))
		}
		if relay.word != "" {
			event.RawSetString(relay.word, lua.LString(e.Word))
		}
		r.notify(h, e.Who, event)
	}
}

func (r *Runtime) newEvent(name string, at world.Point) *lua.LTable {
	event := r.vm.State().CreateTable(0, 4)
	event.RawSetString("name", lua.LString(name))
	event.RawSetString("tile", r.fromPoint(at))
	return event
}

// notify calls a handler. Self is nil to it if the event is nobody's.
func (r *Runtime) notify(h handler, self world.ID, event lua.LValue) {
	subject := lua.LNil
	if self != 0 {
		subject = r.handle(self)
	}
	h.run.run(invocation{licence: mayAct, self: self}, subject, event)
}

// Upkeep runs the handlers of this tick, and the timers that are due.
func (r *Runtime) Upkeep() {
	w := r.world
	if w.Tick() == 1 {
		for _, h := range r.listeners[startEvent].general {
			r.notify(h, 0, r.newEvent(startEvent, r.placeOf(0)))
		}
	}
	r.ringTimers()
	for _, h := range r.listeners[tickEvent].general {
		if w.Tick()%h.every == 0 {
			r.notify(h, 0, lua.LNil)
		}
	}
	for id, handlers := range r.ticking.All() {
		for _, h := range *handlers {
			if w.Due(id, h.every) && w.Alive(id) {
				r.notify(h, id, lua.LNil)
			}
		}
	}
}
