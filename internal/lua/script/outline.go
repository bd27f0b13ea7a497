package script

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/game/life"
	"colony/world"
	"colony/world/fixed"
)

// Outline is the API as the code has it, for checking the manual against.
type Outline struct {
	Sorts                       []FieldOutline
	Scenario, Blow, State, Look FieldOutline
	LoadFunctions               []string
	GameFunctions, Methods      []CallOutline
	EntityFields, Survey        []string
	Events                      []EventOutline
	Standard                    []string // such as "pairs" and "math.abs"
	Words                       []ai.WordOutline
}

// FieldOutline is a value that is decoded into a spec.
type FieldOutline struct {
	Name, Range string
	Type        string // as in Lua's annotations, or "call" or "record"
	Default     string // as Lua; empty if it is zero
	Required    bool
	Fields      []FieldOutline // of a record, or of each in a list
}

// CallOutline is a function or a method that works in play.
type CallOutline struct {
	Name, Licence string
	Steps         int
}

// EventOutline is an event, and those of its fields that its relay names.
type EventOutline struct {
	Name   string
	Fields []string
}

// unknownFieldError keeps the spec that lacks a field. Many specs are locals of
// the functions that declare them, so Outline finds each by offering a wrong field.
type unknownFieldError struct {
	error
	spec reflect.Value
	layout
}

// Outline lists the API of a runtime that has been bound.
func (r *Runtime) Outline() Outline {
	blank := newRuntime(Options{}) // a refused declaration may still leave its name behind
	o := Outline{
		Words: r.host.Minds.Outline(), Standard: blank.standardNames(),
		Blow: blank.outlineOf(reflect.ValueOf(blowSpec{})), State: blank.outlineOf(reflect.ValueOf(stateSpec{})),
		Look: blank.outlineOf(reflect.ValueOf(world.Look{})),
	}
	o.Scenario.Type, o.Scenario.Fields = "record", blank.fieldsRefusing(func(wrong lua.LValue) error {
		_, err := blank.readScenario(wrong, nil)
		return err
	})
	for _, d := range declarations() {
		fields := blank.fieldsRefusing(func(wrong lua.LValue) error { return d.declare(blank, world.Declared{}, wrong) })
		o.Sorts = append(o.Sorts, FieldOutline{Name: d.sort, Type: "record", Fields: fields})
	}
	o.listCalls()
	o.listEvents()
	return o
}

func (o *Outline) listCalls() {
	licences := [...]string{maySurvey: "survey", mayPeek: "peek", mayLook: "look", mayAct: "act"}
	for _, f := range loadFunctions() {
		o.LoadFunctions = append(o.LoadFunctions, f.name)
	}
	for _, f := range gameFunctions() {
		o.GameFunctions = append(o.GameFunctions, CallOutline{f.name, licences[f.needs], f.steps})
	}
	for _, m := range entityMethods() {
		o.Methods = append(o.Methods, CallOutline{m.name, licences[m.needs], m.steps})
	}
	for _, f := range entityFields() {
		o.EntityFields = append(o.EntityFields, f.name)
	}
	for _, q := range surveyQuestions() {
		o.Survey = append(o.Survey, q.name)
	}
}

func (o *Outline) listEvents() {
	for _, name := range eventNames() {
		var fields []string
		for _, relay := range relays() {
			if relay.name != name {
				continue
			}
			fields = []string{relay.amount, relay.word}
			if relay.mutual {
				fields = append(fields, "other")
			}
		}
		o.Events = append(o.Events, EventOutline{name, slices.DeleteFunc(fields, func(f string) bool { return f == "" })})
	}
}

func (r *Runtime) standardNames() (names []string) {
	globals := r.vm.NewEnv()
	for _, key := range r.vm.Keys(globals) {
		library, ok := globals.RawGet(key).(*lua.LTable)
		if !ok || library == globals {
			names = append(names, key.String())
			continue
		}
		for _, member := range r.vm.Keys(library) {
			names = append(names, key.String()+"."+member.String())
		}
	}
	return names
}

// fieldsRefusing returns the fields of the spec that a function decodes into.
func (r *Runtime) fieldsRefusing(read func(lua.LValue) error) (fields []FieldOutline) {
	wrong := r.vm.State().NewTable()
	wrong.RawSetString("?", lua.LTrue)
	refusal, _ := errors.AsType[unknownFieldError](read(wrong))
	for i, field := range refusal.fields {
		f := r.outlineOf(refusal.spec.FieldByIndex(field.Index))
		f.Name, f.Range, f.Required = refusal.names[i], field.Tag.Get("range"), field.Tag.Get("lua") == "required"
		fields = append(fields, f)
	}
	return fields
}

func (r *Runtime) outlineOf(value reflect.Value) FieldOutline {
	plain := func(typ, format string, args ...any) FieldOutline {
		if value.IsZero() {
			return FieldOutline{Type: typ}
		}
		return FieldOutline{Type: typ, Default: fmt.Sprintf(format, args...)}
	}
	switch v := value.Interface().(type) {
	case bool:
		return plain("boolean", "%t", v)
	case string:
		return plain("string", "%q", v)
	case int, uint64:
		return plain("integer", "%d", v)
	case fixed.Num:
		return plain("number", "%v", fromFixed(v))
	case world.Point:
		return plain("integer[]", "{%d, %d}", v.X, v.Y)
	case ai.Call:
		return FieldOutline{Type: "call"}
	case *lua.LTable:
		return FieldOutline{Type: "table"}
	case *lua.LFunction:
		return FieldOutline{Type: "function"}
	case []world.Amount:
		return FieldOutline{Type: "table<string, integer>"}
	case []life.Factor:
		return FieldOutline{Type: "table<string, number>"}
	}
	if kind := value.Kind(); kind == reflect.Pointer || kind == reflect.Slice {
		inner := r.outlineOf(reflect.Zero(value.Type().Elem()))
		if kind == reflect.Slice {
			inner.Type += "[]"
		}
		return inner
	}
	spec := reflect.New(value.Type()).Elem()
	spec.Set(value)
	return FieldOutline{Type: "record", Fields: r.fieldsRefusing(func(wrong lua.LValue) error { return r.decode(wrong, spec, "") })}
}
