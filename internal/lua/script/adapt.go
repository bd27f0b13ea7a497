package script

import (
	"colony/internal/adapt"
	"colony/internal/record"
)

// Adapt rewrites what scripts had kept to suit changed mods. It drops the storage of
// mods and the memory of entities that are gone, and gives the functions that had
// failed another chance. Give the result to [Runtime.Inherit].
func (r *Runtime) Adapt(saved *record.Scripts, change *adapt.Change) {
	var stays []bool // for each of the heap's stores
	adapt.Filter(&saved.Mods, func(name *string) bool {
		isBase := len(stays) == 0
		m := r.successor(*name)
		if !isBase && m != nil {
			*name = m.Name
		}
		isLoaded := isBase || m != nil
		stays = append(stays, isLoaded)
		return isLoaded
	})
	adapt.Filter(&saved.Entities, func(id *uint64) bool {
		stays = append(stays, !change.Gone(*id))
		return !change.Gone(*id)
	})
	var stores []record.LuaStore
	for i, store := range saved.Heap.Stores {
		// A store too many is damage, which is left for Inherit to refuse.
		if i >= len(stays) || stays[i] {
			stores = append(stores, store)
		}
	}
	saved.Heap.Stores = stores
	for i, t := range saved.Timers {
		saved.Timers[i].Handler = change.Current(adapt.Handlers, t.Handler)
	}
	adapt.Filter(&saved.Alerts, func(a *record.Alert) bool {
		if m := r.successor(a.Mod); m != nil {
			a.Mod = m.Name
			return true
		}
		return a.Mod == r.Base().Name
	})
	saved.Failures = nil
}
