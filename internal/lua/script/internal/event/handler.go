package event

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/story"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/text"
	"colony/world"
)

// Handler is a function that is called on an event.
type Handler struct {
	world.Declared
	story.Scope
	on    string
	kind  string // if set, a filter: the handler belongs to each kind that matches
	word  string // if set, only events with this Word are heard
	every int    // ticks between calls, if the event is the tick
	run   *callback.Function
	why   *callback.Function // may refuse an answer; nil for any other event
}

// HandlerSpec is the fields of colony.handler.
type HandlerSpec struct {
	world.Declared
	story.Scope
	On    string `lua:"required"`
	Kind  string
	Every int            `range:"1,1000000"`
	Run   *lua.LFunction `lua:"required"`
	Why   *lua.LFunction
}

// NewHandler checks a spec.
func NewHandler(spec HandlerSpec, callbacks *callback.Runner) (Handler, error) {
	switch {
	case !slices.Contains(eventNames(), spec.On):
		return Handler{}, fmt.Errorf("on: %w", text.Unknown("event", spec.On, eventNames()))
	case spec.Every != 0 && spec.On != tickEvent:
		return Handler{}, errors.New(`every is only for on = "tick"`)
	case spec.Why != nil && spec.On != answerEvent:
		return Handler{}, errors.New(`why is only for on = "answer"`)
	case spec.Kind != "" && slices.Contains([]string{timerEvent, startEvent, answerEvent, "tile_change", "goal"}, spec.On):
		return Handler{}, fmt.Errorf("%q is not an event of any one kind", spec.On)
	}
	return Handler{
		Declared: spec.Declared,
		Scope:    spec.Scope,
		on:       spec.On,
		kind:     spec.Kind,
		every:    max(spec.Every, 1),
		run:      callbacks.Register(spec.Run),
		why:      callbacks.Register(spec.Why),
	}, nil
}

// OnWorkDone returns a handler for the finished jobs of one labour.
func OnWorkDone(labour string, run *callback.Function) Handler {
	return Handler{on: "work", word: labour, run: run}
}

// Reactions is the fields in which a kind or a component gives its own handlers.
type Reactions struct {
	Every                    int `range:"1,1000000"` // ticks between calls of OnTick
	OnSpawn, OnTick, OnDeath *lua.LFunction
	OnHurt, OnLand           *lua.LFunction
	OnContact, OnContactEnd  *lua.LFunction
	OnTrigger, OnTriggerEnd  *lua.LFunction
	OnArrive, OnBlocked      *lua.LFunction
	OnSwitch, OnFluid        *lua.LFunction
	OnRam, OnDeliver         *lua.LFunction
	OnConsume, OnMeet        *lua.LFunction
	OnDown, OnRescue         *lua.LFunction
	OnSkill                  *lua.LFunction
	OnTurn                   *lua.LFunction
	OnWork, OnCraft          *lua.LFunction
}

// Handlers checks the fields, and returns a handler for each function.
func (r Reactions) Handlers(callbacks *callback.Runner) ([]Handler, error) {
	if r.Every != 0 && r.OnTick == nil {
		return nil, errors.New("every says how often on_tick is called, and there is no on_tick")
	}
	var handlers []Handler
	add := func(on string, fn *lua.LFunction) {
		if fn != nil {
			handlers = append(handlers, Handler{on: on, every: max(r.Every, 1), run: callbacks.Register(fn)})
		}
	}
	add("spawn", r.OnSpawn)
	add(tickEvent, r.OnTick)
	add("death", r.OnDeath)
	add("hurt", r.OnHurt)
	add("land", r.OnLand)
	add("contact", r.OnContact)
	add("contact_end", r.OnContactEnd)
	add("trigger", r.OnTrigger)
	add("trigger_end", r.OnTriggerEnd)
	add("ram", r.OnRam)
	add("consume", r.OnConsume)
	add("work", r.OnWork)
	add("craft", r.OnCraft)
	add("turn", r.OnTurn)
	add("arrive", r.OnArrive)
	add("blocked", r.OnBlocked)
	add("switch", r.OnSwitch)
	add("fluid", r.OnFluid)
	add("deliver", r.OnDeliver)
	add("meet", r.OnMeet)
	add("down", r.OnDown)
	add("rescue", r.OnRescue)
	add("skill", r.OnSkill)
	return handlers, nil
}
