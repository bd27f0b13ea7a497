package event

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/vm"
	"colony/physics"
	"colony/world"
)

// Dispatcher calls the handlers of one game.
type Dispatcher struct {
	vm        *vm.VM
	callbacks *callback.Runner
	handles   *entity.Handles
	timers    *Timers

	world     *world.World
	story     *story.Story
	life      *life.Life
	listeners map[string]*listeners  // by event
	ticking   world.Table[[]Handler] // the entities that have handlers for the tick
}

// NewDispatcher returns a Dispatcher that has yet to be bound.
func NewDispatcher(v *vm.VM, callbacks *callback.Runner, handles *entity.Handles, timers *Timers) *Dispatcher {
	return &Dispatcher{vm: v, callbacks: callbacks, handles: handles, timers: timers}
}

// Bind subscribes the handlers to a world's events.
func (d *Dispatcher) Bind(w *world.World, s *story.Story, l *life.Life, handlers Handlers, filters *entity.Filters) error {
	index, err := indexHandlers(handlers, w.Catalog().Kinds(), filters)
	if err != nil {
		return err
	}
	d.world = w
	d.story = s
	d.life = l
	d.listeners = index
	d.timers.handlers = index[timerEvent].general
	for _, relay := range relays() {
		if ls := index[relay.name]; !ls.empty() {
			w.On(relay.from, func(e world.Event) { d.dispatch(relay, ls, e) })
		}
	}
	return nil
}

// Attach starts the tick handlers of a new entity.
func (d *Dispatcher) Attach(id world.ID, kind *world.Kind) {
	if handlers := d.listeners[tickEvent].byKind[kind.Index]; len(handlers) > 0 {
		*d.ticking.Add(id) = handlers
	}
}

// Detach stops the tick handlers of an entity that is gone.
func (d *Dispatcher) Detach(id world.ID) { d.ticking.Delete(id) }

// Tick calls the handlers of the start, of the timers that are due, and of the tick.
func (d *Dispatcher) Tick() {
	w := d.world
	if w.Tick() == 1 {
		for _, h := range d.listeners[startEvent].general {
			d.call(h, 0, d.newEvent(startEvent, d.callbacks.PlaceOf(0)))
		}
	}
	d.fireTimers()
	for _, h := range d.listeners[tickEvent].general {
		if w.Tick()%h.every == 0 {
			d.call(h, 0, lua.LNil)
		}
	}
	for id, handlers := range d.ticking.All() {
		for i := range *handlers {
			if h := &(*handlers)[i]; w.Due(id, h.every) && w.Alive(id) {
				d.call(*h, id, lua.LNil)
			}
		}
	}
}

func (d *Dispatcher) fireTimers() {
	for d.timers.anyDue(d.world.Tick()) {
		t := d.timers.pop()
		if t.Self != 0 && !d.world.Alive(t.Self) {
			continue
		}
		if t.At == Nowhere {
			t.At = d.callbacks.PlaceOf(t.Self)
		}
		h, _ := d.timers.FindHandler(t.Handler) // it was found when the timer was set
		d.call(h, t.Self, d.newEvent(timerEvent, t.At))
	}
}

// dispatch hands one of the world's events to those who listen for it.
func (d *Dispatcher) dispatch(relay relay, ls *listeners, e world.Event) {
	w := d.world
	spawned := relay.from == world.Spawned
	switch {
	case e.Quiet:
		return
	case e.Who == 0:
		d.callEach(ls.general, relay, e)
	case w.Exists(e.Who) && (!spawned || w.Alive(e.Who)):
		kind := w.Kind(e.Who)
		d.callEach(ls.byKind[kind.Index], relay, e)
		// Stacks of items come and go with every merge, which concerns only their own kind.
		stackCameOrWent := kind.Class == world.Item && (spawned || relay.from == world.Removed)
		if !stackCameOrWent {
			d.callEach(ls.general, relay, e)
		}
	}
	// Who may be gone, as when a death ends a contact. Other must still hear of it.
	if relay.mutual && w.Exists(e.Other) {
		e.Who, e.Other = e.Other, e.Who
		e.Normal = world.Pt(-e.Normal.X, -e.Normal.Y)
		d.callEach(ls.byKind[w.Kind(e.Who).Index], relay, e)
	}
}

// callEach gives each handler a table of its own for the event.
func (d *Dispatcher) callEach(handlers []Handler, relay relay, e world.Event) {
	for _, h := range handlers {
		// Ask before the table is made: most games have few of the boons and ranks that listen.
		if h.word != "" && h.word != e.Word || !d.story.Covers(h.Scope) {
			continue
		}
		if relay.from == physics.ContactEnded || relay.from == physics.Left {
			e.At = d.world.Place(e.Who)
		}
		event := d.newEvent(relay.name, e.At)
		if e.Other != 0 && relay.blames {
			event.RawSetString("by", d.handles.Of(e.Other))
		} else if e.Other != 0 {
			event.RawSetString("other", d.handles.Of(e.Other))
		}
		if e.Normal != (world.Point{}) {
			event.RawSetString("normal", convert.FromPoint(e.Normal))
		}
		if relay.amountField != "" {
			event.RawSetString(relay.amountField, convert.FromFixed(e.Amount))
		}
		if relay.wordField != "" {
			event.RawSetString(relay.wordField, lua.LString(e.Word))
		}
		if relay.from == world.Removed && d.life.KilledBy(e.Who) != "" {
			event.RawSetString(meansField, lua.LString(d.life.KilledBy(e.Who)))
		}
		if relay.from == world.Removed {
			event.RawSetString(diedField, lua.LBool(e.Fatal && d.world.Kind(e.Who).Class == world.Creature))
		}
		d.call(h, e.Who, event)
	}
}

func (d *Dispatcher) newEvent(name string, at world.Point) *lua.LTable {
	event := d.vm.State().CreateTable(0, 4)
	event.RawSetString("name", lua.LString(name))
	event.RawSetString("tile", convert.FromPoint(at))
	return event
}

// call runs a handler, if it is for this game. Its self is nil if the event concerns no entity.
func (d *Dispatcher) call(h Handler, self world.ID, event lua.LValue) {
	if !d.story.Covers(h.Scope) {
		return
	}
	h.run.Run(callback.Call{Access: callback.WriteWorld, Self: self}, d.subject(self), event)
}

func (d *Dispatcher) subject(self world.ID) lua.LValue {
	if self == 0 {
		return lua.LNil
	}
	return d.handles.Of(self)
}
