package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/internal/text"
)

// loadFunction is what Lua calls, while a mod loads, as colony.name(...).
type loadFunction struct {
	name string
	run  vm.GoFunction
}

func (r *Runtime) loadFunctions() []loadFunction {
	return []loadFunction{
		{"depends", r.mods.Depends},
		{"optional", r.mods.Optional},
		{"mod", r.declareMod},
		{"extend", r.registry.Extend},
		{"restyle", r.registry.Restyle},
		{"subtree", r.trees.Subtree},
		{"sense", r.trees.Sense},
		{"states", r.trees.States},
		{"one_of", r.trees.OneOf},
	}
}

// colonyTable makes the global named colony, of which each mod has its own.
type colonyTable struct {
	runtime   *Runtime
	names     []string
	functions []*lua.LFunction // one for each name
}

func newColonyTable(r *Runtime) *colonyTable {
	t := &colonyTable{runtime: r}
	r.registry.Functions(t.add)
	for _, f := range r.loadFunctions() {
		t.add(f.name, func(state *lua.LState) (lua.LValue, error) {
			if r.vm.Frozen() {
				return nil, fmt.Errorf("colony.%s works only while a mod loads", f.name)
			}
			return f.run(state)
		})
	}
	r.api.Functions(t.add)
	return t
}

func (t *colonyTable) add(name string, fn vm.GoFunction) {
	t.names = append(t.names, name)
	t.functions = append(t.functions, t.runtime.vm.NewFunction(fn))
}

func (t *colonyTable) newTable() *lua.LTable {
	v := t.runtime.vm
	table := v.State().NewTable()
	for i, name := range t.names {
		table.RawSetString(name, t.functions[i])
	}
	metatable := v.State().NewTable()
	metatable.RawSetString("__index", v.NewFunction(t.lookUpWord))
	table.Metatable = metatable
	return table
}

// lookUpWord takes any name that the table lacks for a sensor or a node of a tree.
// The name is checked by [Runtime.Bind], once all of those exist.
func (t *colonyTable) lookUpWord(state *lua.LState) (lua.LValue, error) {
	r := t.runtime
	word := state.CheckString(2)
	if r.vm.Frozen() {
		return nil, text.UnknownMember("function", word, t.names)
	}
	return r.trees.Constructor(r.scripts.Vocabulary.FullName(word, r.mods.OwnsNamespace)), nil
}
