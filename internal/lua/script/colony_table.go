package script

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/declare"
	"colony/internal/lua/script/internal/mods"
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
		{"withdraw", r.registry.Withdraw},
		{"extend", r.registry.Extend},
		{"restyle", r.registry.Restyle},
		{"subtree", r.trees.Subtree},
		{"sense", r.trees.Sense},
		{"states", r.trees.States},
		{"one_of", r.trees.OneOf},
	}
}

// readFunctions work both while a mod loads and in play.
func (r *Runtime) readFunctions() []loadFunction {
	return []loadFunction{{"declared", r.registry.Declared}, {"ids", r.registry.IDs}}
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
	for _, f := range r.readFunctions() {
		t.add(f.name, f.run)
	}
	r.api.Functions(t.add)
	return t
}

func (t *colonyTable) add(name string, fn vm.GoFunction) {
	if !declare.InRelease1(name) {
		fn = t.yieldingToWord(name, fn)
	}
	t.names = append(t.names, name)
	t.functions = append(t.functions, t.runtime.vm.NewFunction(fn))
}

// yieldingToWord keeps the name of a new function free for a mod's own sensor or leaf. The two
// cannot be confused: a word is used while loading, with a table, and no new function is.
func (t *colonyTable) yieldingToWord(name string, fn vm.GoFunction) vm.GoFunction {
	r := t.runtime
	return func(state *lua.LState) (lua.LValue, error) {
		if argument := state.Get(1); r.vm.Frozen() || argument != lua.LNil && argument.Type() != lua.LTTable {
			return fn(state)
		}
		word := t.fullName(name)
		node, err := r.trees.Node(word, state.Get(1))
		if err != nil && !r.scripts.Vocabulary.Has(word) {
			return fn(state) // which says how it is meant to be called
		}
		return node, err
	}
}

// fullName returns the id of the word that the running mod means by a name.
func (t *colonyTable) fullName(word string) string {
	r := t.runtime
	if r.mods.Running().IsBase() && slices.Contains(r.yielded, word) {
		return mods.Yielded(word)
	}
	return r.scripts.Vocabulary.FullName(word, r.mods.OwnsNamespace)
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
	return r.trees.Constructor(t.fullName(word)), nil
}
