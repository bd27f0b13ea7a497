package script

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/life"
	"colony/internal/text"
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

// Reactions are the handlers that a kind or a component has for itself.
type Reactions struct {
	Every                    int `range:"1,1000000"` // ticks between calls of OnTick
	OnSpawn, OnTick, OnDeath *lua.LFunction
	OnHurt, OnLand           *lua.LFunction
	OnContact, OnContactEnd  *lua.LFunction
	OnTrigger, OnTriggerEnd  *lua.LFunction
	OnConsume                *lua.LFunction
	OnWork, OnCraft          *lua.LFunction
}

func (r *Runtime) handlersOf(own Reactions) (handlers []handler) {
	for _, h := range []handlerSpec{
		{On: "spawn", Run: own.OnSpawn}, {On: tickEvent, Run: own.OnTick}, {On: "death", Run: own.OnDeath},
		{On: "hurt", Run: own.OnHurt}, {On: "land", Run: own.OnLand},
		{On: "contact", Run: own.OnContact}, {On: "contact_end", Run: own.OnContactEnd},
		{On: "trigger", Run: own.OnTrigger}, {On: "trigger_end", Run: own.OnTriggerEnd},
		{On: "consume", Run: own.OnConsume}, {On: "work", Run: own.OnWork}, {On: "craft", Run: own.OnCraft},
	} {
		if h.Run != nil {
			handlers = append(handlers, handler{on: h.On, every: max(own.Every, 1), run: r.behaviour(h.Run)})
		}
	}
	return handlers
}

type handlerSpec struct {
	On    string         `lua:"required"`
	Kind  string         // a name or a tag; the handler is then each such entity's own
	Every int            `range:"1,1000000"`
	Run   *lua.LFunction `lua:"required"`
}

// handler is a function that is called on an event.
type handler struct {
	world.Declared
	on, kind string
	word     string // if set, only events with this Word are heard
	every    int
	run      *behaviour
}

func (r *Runtime) declareHandler(d world.Declared, value lua.LValue) error {
	var spec handlerSpec
	switch err := decode(r, value, &spec); {
	case err != nil:
		return err
	case !slices.Contains(eventNames(), spec.On):
		return fmt.Errorf("on: %w", text.Unknown("event", spec.On, eventNames()))
	case spec.Every != 0 && spec.On != tickEvent:
		return errors.New(`every is only for on = "tick"`)
	case spec.Kind != "" && (spec.On == timerEvent || spec.On == startEvent || spec.On == "tile_change"):
		return fmt.Errorf("%q is not an event of any one kind", spec.On)
	}
	put(&r.handlers, handler{Declared: d, on: spec.On, kind: spec.Kind, every: max(spec.Every, 1), run: r.behaviour(spec.Run)})
	return nil
}

// listeners are the handlers of one event.
type listeners struct {
	byKind  [][]handler
	general []handler
	any     bool
}

// listen sorts the handlers by event and by kind, and joins them to the world.
func (r *Runtime) listen() error {
	kinds := r.world.Catalog().Kinds()
	r.listeners = map[string]*listeners{}
	for _, name := range eventNames() {
		r.listeners[name] = &listeners{byKind: make([][]handler, len(kinds))}
	}
	for i, kind := range kinds {
		for _, h := range r.natures[kind.Name].handlers {
			r.listeners[h.on].byKind[i], r.listeners[h.on].any = append(r.listeners[h.on].byKind[i], h), true
		}
	}
	for _, h := range slices.Concat(r.handlers, r.orderHandlers()) {
		ls, heard := r.listeners[h.on], h.kind == ""
		if ls.any = true; heard {
			ls.general = append(ls.general, h)
		}
		for i, kind := range kinds {
			if answersTo(kind, h.kind) {
				ls.byKind[i], heard = append(ls.byKind[i], h), true
			}
		}
		if !heard && indexOf(r.Rules.Life.Traits, h.kind) >= 0 {
			return h.Blame(fmt.Errorf("%s is a trait, which comes and goes; leave kind out, and ask self:is(%[1]q)", h.kind))
		} else if !heard && !slices.Contains(r.thingWords, h.kind) {
			return h.Blame(text.Unknown("kind or tag", h.kind, r.thingWords))
		}
	}
	for _, relay := range relays() {
		if ls := r.listeners[relay.name]; ls.any {
			r.world.On(relay.from, func(e world.Event) { r.hear(relay, ls, e) })
		}
	}
	return nil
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
