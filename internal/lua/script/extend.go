package script

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
)

// extend is colony.extend(sort, name, change). It declares a thing again, from a
// copy of its fields that a table is merged into, or that a function edits.
func (r *Runtime) extend(l *lua.LState) (lua.LValue, error) {
	sort, _ := l.Get(1).(lua.LString)
	name, named := l.Get(2).(lua.LString)
	if change := l.Get(3).Type(); !named || change != lua.LTTable && change != lua.LTFunction {
		return nil, errors.New(`colony.extend takes a sort, a name and a change, as in colony.extend("creature", "dwarf", { actions = { "sing" } })`)
	}
	d, err := world.Find("sort of thing", string(sort), declarations(), func(d declaration) string { return d.sort })
	if err != nil {
		return nil, err
	}
	e := r.register.latest[entryKey{d.sort, string(name)}]
	if e == nil {
		var names []string
		for _, e := range r.register.entries {
			if e.Sort == d.sort {
				names = append(names, e.Name)
			}
		}
		return nil, text.Unknown(d.sort, string(name), names)
	}
	r.vm.Charge(declarationSteps)
	fields := r.copyOf(e.layers[0])
	for _, layer := range e.layers[1:] {
		r.merge(fields, layer, 0)
	}
	switch change := l.Get(3).(type) {
	case *lua.LTable:
		r.merge(fields, r.copyOf(change), 0)
	case *lua.LFunction:
		if _, err := r.vm.Call(change, vm.LoadBudget, fields); err != nil {
			return nil, err
		}
	}
	played, told := r.Rules.World, r.Rules.Story.Saga
	if err := r.define(d, world.Declared{Name: e.Name, Source: r.vm.Where()}, fields); err != nil {
		return nil, fmt.Errorf("%s %q: %w", d.sort, name, err)
	}
	// To declare a world or a saga is to choose it, but to extend one is not.
	if r.Rules.World.Name != played.Name {
		r.Rules.World = played
	}
	if r.Rules.Story.Saga.Name != told.Name {
		r.Rules.Story.Saga = told
	}
	return lua.LNil, nil
}

// merge adds the entries of a list to a list, merges named fields one by one,
// and replaces anything else. Lists of numbers, which are tiles, sizes and
// curves, are replaced too.
func (r *Runtime) merge(into, change *lua.LTable, depth int) {
	const deepest = 20 // a table may hold itself
	for _, key := range r.vm.Keys(change) {
		r.vm.Charge(1)
		old, wasTable := into.RawGet(key).(*lua.LTable)
		value, isTable := change.RawGet(key).(*lua.LTable)
		switch {
		case key.Type() == lua.LTNumber:
			into.Append(change.RawGet(key))
		case wasTable && isTable && value.RawGetInt(1).Type() != lua.LTNumber && depth < deepest:
			// Another field may be the same table, and must not change with this one.
			old = r.copyOf(old)
			r.merge(old, value, depth+1)
			into.RawSet(key, old)
		default:
			into.RawSet(key, change.RawGet(key))
		}
	}
}

// copyOf copies a table and all the tables in it.
func (r *Runtime) copyOf(root *lua.LTable) *lua.LTable {
	blank := func() *lua.LTable { return r.vm.State().CreateTable(0, 1) }
	copies := map[*lua.LTable]*lua.LTable{root: blank()}
	for todo := []*lua.LTable{root}; len(todo) > 0; todo = todo[1:] {
		for _, key := range r.vm.Keys(todo[0]) {
			r.vm.Charge(1)
			value := todo[0].RawGet(key)
			if inner, ok := value.(*lua.LTable); ok {
				if copies[inner] == nil {
					copies[inner], todo = blank(), append(todo, inner)
				}
				value = copies[inner]
			}
			if err := r.vm.Put(copies[todo[0]], key, value); err != nil {
				r.vm.State().RaiseError("%s", err)
			}
		}
	}
	return copies[root]
}
