package script

import (
	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/event"
	"colony/internal/lua/script/internal/gameapi"
	"colony/internal/lua/script/internal/scenario"
	"colony/internal/lua/script/internal/tree"
	"colony/internal/lua/vm"
	"colony/world"
)

// Outline is the API as the code has it, for checking the manual against.
type Outline struct {
	Sorts                       []FieldOutline
	Scenario, Blow, State, Look FieldOutline
	Question, Alert             FieldOutline
	News                        FieldOutline // the table of colony.chronicle
	LoadFunctions               []string
	GameFunctions, Methods      []CallOutline
	EntityFields, Survey        []string
	Events                      []EventOutline
	Standard                    []string // such as "pairs" and "math.abs"
	Words                       []ai.WordOutline
}

type (
	// FieldOutline is a value that is decoded into a spec.
	FieldOutline = convert.Outline
	// CallOutline is a function or a method that works in play.
	CallOutline = gameapi.CallOutline
	// EventOutline is an event and its own fields.
	EventOutline = event.Outline
)

// Outline lists the API of a runtime that has been bound.
func (r *Runtime) Outline() Outline {
	api := gameapi.NewOutline()
	o := Outline{
		Sorts:         r.registry.Outline(),
		Scenario:      scenario.Outline(),
		Blow:          api.Blow,
		Question:      api.Question,
		Alert:         api.Alert,
		News:          api.News,
		State:         convert.OutlineOf(tree.StateSpec{}),
		Look:          convert.OutlineOf(world.Look{}),
		GameFunctions: api.Functions,
		Methods:       api.Methods,
		EntityFields:  api.EntityFields,
		Survey:        api.Survey,
		Events:        event.Outlines(),
		Standard:      standardNames(),
		Words:         r.host.Minds.Outline(),
	}
	for _, f := range append(r.loadFunctions(), r.readFunctions()...) {
		o.LoadFunctions = append(o.LoadFunctions, f.name)
	}
	return o
}

func standardNames() (names []string) {
	v := vm.New(vm.Options{})
	globals := v.NewEnv()
	for _, key := range v.Keys(globals) {
		library, ok := globals.RawGet(key).(*lua.LTable)
		if !ok || library == globals {
			names = append(names, key.String())
			continue
		}
		for _, member := range v.Keys(library) {
			names = append(names, key.String()+"."+member.String())
		}
	}
	return names
}
