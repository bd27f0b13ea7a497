package script

import "colony/internal/lua/script/internal/declare"

// NewIDs lists the ids that the base game would yield to a released mod.
func (r *Runtime) NewIDs() []declare.NewID { return r.registry.NewIDs() }

// NewFunctions lists those of the colony table that release 1 lacked.
func (r *Runtime) NewFunctions() (names []string) {
	for _, name := range r.colony.names {
		if !declare.InRelease1(name) {
			names = append(names, name)
		}
	}
	return names
}
