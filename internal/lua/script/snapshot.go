package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/adapt"
	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/vm"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// Snapshot returns all that scripts have kept. Its heap has a store for each mod, and
// then one for each entity.
func (r *Runtime) Snapshot() record.Scripts {
	saved := record.Scripts{Timers: r.timers.Snapshot(), Failures: r.callbacks.Snapshot(), Alerts: r.alerts.Snapshot()}
	for _, m := range r.mods.Loaded() {
		saved.Mods = append(saved.Mods, m.Name)
	}
	stores := r.storages()
	for id, memory := range r.memories.All() {
		saved.Entities = append(saved.Entities, uint64(id))
		stores = append(stores, memory)
	}
	saved.Heap = r.vm.Export(stores)
	return saved
}

// Restore puts back what scripts had kept in a restored world.
func (r *Runtime) Restore(saved record.Scripts) error {
	var stores []*lua.LTable
	loaded := r.mods.Loaded()
	for _, name := range saved.Mods {
		i := slices.IndexFunc(loaded, func(m *mods.Mod) bool { return m.Name == name })
		if i < 0 || slices.Contains(stores, loaded[i].Storage) {
			return fmt.Errorf("it has the storage of the mod %q, which is not loaded", text.Clip(name))
		}
		stores = append(stores, loaded[i].Storage)
	}
	for _, number := range saved.Entities {
		id := world.ID(number)
		if !r.host.World.Alive(id) || r.memories.HasOwn(id) {
			return fmt.Errorf("it has a memory for entity %d, which is gone or has one", number)
		}
		stores = append(stores, r.memories.ForWriting(id))
	}
	r.callbacks.Restore(saved.Failures)
	return cmp.Or(r.timers.Restore(saved.Timers), r.alerts.Restore(saved.Alerts), r.vm.Import(saved.Heap, stores))
}

// Inherit is Restore for rules that have changed since the snapshot. Mods migrate, and then a storage
// or a memory gets the starting value of each key that it lacks, since new code counts on it.
// If no mod has changed, a key that a mod lacks is one that it has cleared, and stays so.
func (r *Runtime) Inherit(saved record.Scripts, change *adapt.Change) error {
	var problems []error
	storages := r.storages()
	if !change.ModsChanged {
		storages = storages[:1] // the base game's
	}
	defaults := make([]*lua.LTable, len(storages))
	for i, storage := range storages {
		defaults[i] = r.vm.NewStore()
		problems = append(problems, r.vm.Fill(defaults[i], storage))
	}
	if err := r.Restore(saved); err != nil {
		return err
	}
	if err := r.migrate(); err != nil {
		return err
	}
	for i, storage := range storages {
		problems = append(problems, fillMissing(r.vm, storage, defaults[i]))
		r.vm.Release(defaults[i])
	}
	for id, memory := range r.memories.All() {
		if change.ModsChanged || r.registry.BaseDeclaresMemory(r.host.World.Kind(id)) {
			problems = append(problems, fillMissing(r.vm, memory, r.memories.Default(id)))
		}
	}
	return errors.Join(problems...)
}

// fillMissing copies into a store each key of defaults, which may be nil, that it lacks.
func fillMissing(v *vm.VM, store, defaults *lua.LTable) error {
	if defaults == nil {
		return nil
	}
	missing := v.State().NewTable()
	defaults.ForEach(func(key, value lua.LValue) {
		if store.RawGet(key) == lua.LNil {
			missing.RawSet(key, value)
		}
	})
	return v.Fill(store, missing)
}
