package script

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
	"colony/world"
)

// reactions is the handlers that a kind or a component has for itself.
type reactions struct {
	Every                    int `range:"1,1000000"` // ticks between calls of OnTick
	OnSpawn, OnTick, OnDeath *lua.LFunction
	OnHurt, OnLand           *lua.LFunction
	OnContact, OnContactEnd  *lua.LFunction
	OnTrigger, OnTriggerEnd  *lua.LFunction
	OnConsume                *lua.LFunction
	OnWork, OnCraft          *lua.LFunction
}

func (r *Runtime) handlersOf(own reactions) (handlers []handler) {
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
}

func (ls *listeners) empty() bool {
	return len(ls.general) == 0 && !slices.ContainsFunc(ls.byKind, func(own []handler) bool { return len(own) > 0 })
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
			ls := r.listeners[h.on]
			ls.byKind[i] = append(ls.byKind[i], h)
		}
	}
	for _, h := range slices.Concat(r.handlers, r.orderHandlers()) {
		if err := r.enlist(h); err != nil {
			return h.Blame(err)
		}
	}
	for _, relay := range relays() {
		if ls := r.listeners[relay.name]; !ls.empty() {
			r.world.On(relay.from, func(e world.Event) { r.hear(relay, ls, e) })
		}
	}
	return nil
}

// enlist gives a handler to each kind that it names, or else to everyone.
func (r *Runtime) enlist(h handler) error {
	ls := r.listeners[h.on]
	switch {
	case h.kind == "":
		ls.general = append(ls.general, h)
		return nil
	case r.isOnlyTrait(h.kind):
		return fmt.Errorf("%s is a trait, which comes and goes; leave kind out, and ask self:is(%[1]q)", h.kind)
	}
	for i, kind := range r.world.Catalog().Kinds() {
		if answersTo(kind, h.kind) {
			ls.byKind[i] = append(ls.byKind[i], h)
		}
	}
	return r.checkThingWord(h.kind)
}
