package declare

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/world"
)

// Extend is colony.extend(sort, name, change). It declares a thing again, from a
// copy of its fields that a table is merged into, or that a function edits.
func (r *Registry) Extend(state *lua.LState) (lua.LValue, error) {
	const usage = `colony.extend takes a sort, a name and a change, ` +
		`as in colony.extend("creature", "dwarf", { actions = { "sing" } })`
	name, named := state.Get(2).(lua.LString)
	change := state.Get(3)
	if !named || change.Type() != lua.LTTable && change.Type() != lua.LTFunction {
		return nil, errors.New(usage)
	}
	s, err := r.sortArg(state, usage)
	if err != nil {
		return nil, err
	}
	e, err := r.findEntry(s, string(name))
	if err != nil {
		return nil, err
	}
	r.vm.Charge(declarationSteps)
	fields, err := changedFields(r.vm, e, change)
	if err != nil {
		return nil, err
	}
	// To declare a world or a saga is to choose it, but to extend one is not.
	r.builder.extending = true
	err = r.declare(s, world.Declared{Name: e.Name, Source: r.vm.Where()}, fields)
	r.builder.extending = false
	if err != nil {
		return nil, fmt.Errorf("%s %q: %w", s.name, name, err)
	}
	return lua.LNil, nil
}

// changedFields returns a copy of an entry's fields, with a change made to it.
func changedFields(v *vm.VM, e *entry, change lua.LValue) (fields *lua.LTable, err error) {
	fields = v.DeepCopy(e.layers[0])
	for _, layer := range e.layers[1:] {
		merge(v, fields, layer, 0)
	}
	switch change := change.(type) {
	case *lua.LTable:
		merge(v, fields, v.DeepCopy(change), 0)
	case *lua.LFunction:
		_, err = v.Call(change, vm.LoadBudget, fields)
	}
	return fields, err
}

// merge adds the entries of a list to a list, merges named fields one by one,
// and replaces anything else. Lists of numbers, which are tiles, sizes and
// curves, are replaced too.
func merge(v *vm.VM, into, change *lua.LTable, depth int) {
	const deepest = 20 // a table may hold itself
	for _, key := range v.Keys(change) {
		v.Charge(1)
		value := change.RawGet(key)
		old, wasTable := into.RawGet(key).(*lua.LTable)
		inner, isTable := value.(*lua.LTable)
		switch {
		case key.Type() == lua.LTNumber:
			into.Append(value)
		case wasTable && isTable && inner.RawGetInt(1).Type() != lua.LTNumber && depth < deepest:
			// Another field may be the same table, and must not change with this one.
			merged := v.DeepCopy(old)
			merge(v, merged, inner, depth+1)
			into.RawSet(key, merged)
		default:
			into.RawSet(key, value)
		}
	}
}
