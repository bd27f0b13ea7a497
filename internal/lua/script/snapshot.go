package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// Snapshot returns all that scripts have kept.
func (r *Runtime) Snapshot() (saved record.Scripts) {
	var stores []*lua.LTable
	for _, m := range r.mods {
		saved.Mods, stores = append(saved.Mods, m.name), append(stores, m.storage)
	}
	for id, memory := range r.memories.All() {
		saved.Entities, stores = append(saved.Entities, uint64(id)), append(stores, *memory)
	}
	saved.Heap, saved.Timers = r.vm.Export(stores), r.snapshotTimers()
	for i, b := range r.behaviours {
		if b.failure != "" {
			saved.Failures = append(saved.Failures, record.Failure{Number: int32(i), Source: b.source, Error: b.failure})
		}
	}
	return saved
}

// Restore puts back what scripts had kept in a restored world.
func (r *Runtime) Restore(saved record.Scripts) error {
	var stores []*lua.LTable
	for _, name := range saved.Mods {
		i := slices.IndexFunc(r.mods, func(m *mod) bool { return m.name == name })
		if i < 0 || slices.Contains(stores, r.mods[i].storage) {
			return fmt.Errorf("it has the storage of the mod %q, which is not loaded", text.Clip(name))
		}
		stores = append(stores, r.mods[i].storage)
	}
	for _, id := range saved.Entities {
		if !r.world.Alive(world.ID(id)) || r.memories.Get(world.ID(id)) != nil {
			return fmt.Errorf("it has a memory for entity %d, which is gone or has one", id)
		}
		stores = append(stores, r.memory(world.ID(id)))
	}
	for _, f := range saved.Failures {
		if i := int(f.Number); 0 <= i && i < len(r.behaviours) && r.behaviours[i].source == f.Source {
			r.behaviours[i].failure = text.Clean(f.Error)
		}
	}
	return cmp.Or(r.restoreTimers(saved.Timers), r.vm.Import(saved.Heap, stores))
}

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
