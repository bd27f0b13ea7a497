package tree

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
)

// newBlackboardMetatable is for the second argument of a function in an action, which
// the manual calls its board: the ports and settings of a [boundFunction], by name.
func newBlackboardMetatable(env *Env) *lua.LTable {
	owner := func(state *lua.LState) *boundFunction {
		f, _ := state.CheckUserData(1).Value.(*boundFunction)
		return f
	}
	get := func(state *lua.LState) (lua.LValue, error) {
		return owner(state).get(state.CheckString(2))
	}
	set := func(state *lua.LState) (lua.LValue, error) {
		return lua.LNil, owner(state).set(state.CheckString(2), state.Get(3))
	}
	return env.VM.NewProxyMetatable(get, set)
}

func (f *boundFunction) get(name string) (lua.LValue, error) {
	if port, ok := f.ports[name]; ok {
		context := f.env.Callbacks.Current().Context
		return f.env.Handles.FromValue(context.Get(port)), nil
	}
	if setting, ok := f.settings[name]; ok {
		return setting, nil
	}
	names := slices.Concat(slices.Sorted(maps.Keys(f.ports)), slices.Sorted(maps.Keys(f.settings)))
	return nil, text.Unknown("value", name, names)
}

func (f *boundFunction) set(name string, to lua.LValue) error {
	call := f.env.Callbacks.Current()
	if !call.Leaf || !slices.Contains(f.outputs, name) {
		return fmt.Errorf(`%q cannot be set here; to give a tree a new value, `+
			`use colony.sense { as = %[1]q, function(self) ... end }`, text.Clip(name))
	}
	value, err := f.env.Handles.ToValue(to)
	call.Context.Set(f.ports[name], value)
	return err
}
