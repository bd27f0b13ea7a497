package script

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/record"
)

// Inherit is Restore for mods that have changed since the snapshot. A storage or a
// memory gets the starting value of each key that it lacks, since new code counts on it.
func (r *Runtime) Inherit(saved record.Scripts) error {
	var problems []error
	starting := make([]*lua.LTable, len(r.mods))
	for i, m := range r.mods {
		starting[i] = r.vm.NewStore()
		problems = append(problems, r.vm.Fill(starting[i], m.storage))
	}
	if err := r.Restore(saved); err != nil {
		return err
	}
	for i, m := range r.mods {
		problems = append(problems, r.topUp(m.storage, starting[i]))
		r.vm.Release(starting[i])
	}
	for id, memory := range r.memories.All() {
		problems = append(problems, r.topUp(*memory, r.natures[r.world.Kind(id).Name].memory))
	}
	return errors.Join(problems...)
}

func (r *Runtime) topUp(store, starting *lua.LTable) error {
	if starting == nil {
		return nil
	}
	lacking := r.vm.State().NewTable()
	starting.ForEach(func(key, value lua.LValue) {
		if store.RawGet(key) == lua.LNil {
			lacking.RawSet(key, value)
		}
	})
	return r.vm.Fill(store, lacking)
}
