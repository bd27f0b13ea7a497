package script

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
)

// A board is the second argument of a function in an action: the ports and the
// settings of its [use], read and set by name.

func (r *Runtime) newBoardMeta() *lua.LTable {
	method := func(call func(*use, *ai.Context, string, lua.LValue) (lua.LValue, error)) *lua.LFunction {
		return r.function(func(l *lua.LState) (lua.LValue, error) {
			u, _ := l.CheckUserData(1).Value.(*use)
			return call(u, r.current.context, l.CheckString(2), l.Get(3))
		})
	}
	return r.metatable(method((*use).get), method((*use).set))
}

func (u *use) get(c *ai.Context, name string, _ lua.LValue) (lua.LValue, error) {
	if port, ok := u.ports[name]; ok {
		return u.runtime.fromValue(c.Get(port)), nil
	}
	if setting, ok := u.settings[name]; ok {
		return setting, nil
	}
	return nil, text.Unknown("value", name, slices.Concat(slices.Sorted(maps.Keys(u.ports)), slices.Sorted(maps.Keys(u.settings))))
}

func (u *use) set(c *ai.Context, name string, to lua.LValue) (lua.LValue, error) {
	if !u.runtime.current.leaf || !slices.Contains(u.outputs, name) {
		return nil, fmt.Errorf(`%q cannot be set here; to give a tree a new value, use colony.sense { as = %[1]q, function(self) ... end }`, text.Clip(name))
	}
	value, err := u.runtime.toValue(to)
	c.Set(u.ports[name], value)
	return lua.LNil, err
}
