package declare

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
)

// Declared is colony.declared(sort, id). It returns a copy of a thing's fields, or nil.
func (r *Registry) Declared(state *lua.LState) (lua.LValue, error) {
	s, err := r.sortArg(state, `colony.declared takes a sort and an id, as in colony.declared("item", "wood")`)
	if err != nil {
		return nil, err
	}
	e := r.latest[entryKey{s.name, state.CheckString(2)}]
	if e == nil {
		return lua.LNil, nil
	}
	fields, err := changedFields(r.vm, e, lua.LNil)
	if r.vm.Frozen() {
		dropCode(r.vm, fields)
	}
	return fields, err
}

// dropCode leaves only data in a copy. A function may have state that was never frozen.
func dropCode(v *vm.VM, root *lua.LTable) {
	seen := map[*lua.LTable]bool{root: true}
	for queue := []*lua.LTable{root}; len(queue) > 0; queue = queue[1:] {
		for _, key := range v.Keys(queue[0]) {
			switch value := queue[0].RawGet(key).(type) {
			case *lua.LFunction, *lua.LUserData:
				queue[0].RawSet(key, lua.LTrue)
			case *lua.LTable:
				if !seen[value] {
					seen[value] = true
					queue = append(queue, value)
				}
			}
		}
	}
}

// IDs is colony.ids(sort). It lists the ids of a sort, in the order in which they were first declared.
func (r *Registry) IDs(state *lua.LState) (lua.LValue, error) {
	s, err := r.sortArg(state, `colony.ids takes a sort, as in colony.ids("item")`)
	if err != nil {
		return nil, err
	}
	const entriesPerStep = 4
	r.vm.Charge(len(r.entries) / entriesPerStep)
	list := vm.NewList()
	for _, id := range r.idsOf(s) {
		list.Append(lua.LString(id))
	}
	return list, nil
}

// sortArg reads the first argument of a function.
func (r *Registry) sortArg(state *lua.LState, usage string) (sort, error) {
	name, named := state.Get(1).(lua.LString)
	if !named {
		return sort{}, errors.New(usage)
	}
	return world.Find("sort of thing", string(name), r.sorts, func(s sort) string { return s.name })
}

func (r *Registry) findEntry(s sort, id string) (*entry, error) {
	if e := r.latest[entryKey{s.name, id}]; e != nil {
		return e, nil
	}
	return nil, r.Explain(text.Unknown(s.name, id, r.idsOf(s)))
}

func (r *Registry) idsOf(s sort) (ids []string) {
	for _, e := range r.entries {
		if e.Sort == s.name && !e.Overrides {
			ids = append(ids, e.Name)
		}
	}
	return ids
}
