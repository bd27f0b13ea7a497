package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// loadFunction is what Lua calls, while a mod loads, as colony.name(...).
type loadFunction struct {
	name string
	call func(*Runtime, *lua.LState) (lua.LValue, error)
}

func loadFunctions() []loadFunction {
	return []loadFunction{
		{"depends", (*Runtime).depends},
		{"optional", (*Runtime).optional},
		{"extend", (*Runtime).extend},
		{"restyle", (*Runtime).restyle},
		{"subtree", (*Runtime).subtree},
		{"sense", (*Runtime).sense},
		{"states", (*Runtime).states},
		{"one_of", (*Runtime).oneOf},
	}
}

// builtinNames lists the names in the colony table that are not words of the minds.
func (r *Runtime) builtinNames() (words []string) {
	for _, b := range r.builtins {
		words = append(words, b.name)
	}
	return words
}

// builtin is a function of the colony table.
type builtin struct {
	name string
	fn   *lua.LFunction
}

func (r *Runtime) newBuiltins() (builtins []builtin) {
	for _, d := range declarations() {
		builtins = append(builtins, builtin{d.sort, r.declarer(d)})
	}
	for _, f := range loadFunctions() {
		builtins = append(builtins, builtin{f.name, r.function(func(l *lua.LState) (lua.LValue, error) {
			if !r.loading {
				return nil, fmt.Errorf("colony.%s works only while a mod loads", f.name)
			}
			return f.call(r, l)
		})})
	}
	for _, f := range gameFunctions() {
		builtins = append(builtins, builtin{f.name, r.gameFunction(f)})
	}
	return builtins
}

// api returns one mod's colony table. Any name that it lacks is taken for a
// sensor or a node of a tree, and checked once those exist.
func (r *Runtime) api() *lua.LTable {
	api, meta := r.vm.State().NewTable(), r.vm.State().NewTable()
	for _, b := range r.builtins {
		api.RawSetString(b.name, b.fn)
	}
	meta.RawSetString("__index", r.function(r.word))
	api.Metatable = meta
	return api
}

// function makes a Lua function of a Go one that can fail.
func (r *Runtime) function(call func(*lua.LState) (lua.LValue, error)) *lua.LFunction {
	const steps = 20
	return r.vm.State().NewFunction(func(l *lua.LState) int {
		r.vm.Charge(steps)
		result, err := call(l)
		if err != nil {
			l.RaiseError("%s", err)
		}
		l.Push(result)
		return 1
	})
}
