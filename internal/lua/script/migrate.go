package script

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/mods"
	"colony/internal/text"
	"colony/saves"
)

// succession is a mod of a save, and the loaded mod that it now is.
type succession struct {
	saved saves.Mod
	mod   *mods.Mod
}

// Recognise notes that a mod of a save is the one that now has a name, if that is loaded.
func (r *Runtime) Recognise(saved saves.Mod, name string) {
	if m := mods.Find(r.mods.Loaded()[1:], name); m != nil {
		r.successions = append(r.successions, succession{saved, m})
	}
}

// successor returns the loaded mod that a save knows by a name, or nil.
func (r *Runtime) successor(savedName string) *mods.Mod {
	i := slices.IndexFunc(r.successions, func(s succession) bool { return s.saved.Name == savedName })
	if i < 0 {
		return nil
	}
	return r.successions[i].mod
}

// Successor returns a mod of a save as it is now, if it has been recognised.
func (r *Runtime) Successor(saved saves.Mod) (now saves.Mod, loaded bool) {
	if m := r.successor(saved.Name); m != nil {
		return fingerprint(m), true
	}
	return saves.Mod{}, false
}

// HasChanged reports whether a mod of a save has been recognised, and is not as it was then.
func (r *Runtime) HasChanged(saved saves.Mod) bool {
	m := r.successor(saved.Name)
	return m != nil && (m.Name != saved.Name || !m.Matches(saved.Hash))
}

// MigrationError is the error of a mod whose migrate function has failed.
type MigrationError struct {
	Saved saves.Mod
	Cause error
}

func (e *MigrationError) Error() string {
	from := "a save that has no version of it"
	if e.Saved.Version != "" {
		from = "version " + text.Clean(text.Clip(e.Saved.Version))
	}
	return fmt.Sprintf("it failed to migrate from %s: %v", from, e.Cause)
}

// migrate calls the migrate function of each mod whose version is not the save's, in the
// order of loading.
func (r *Runtime) migrate() error {
	// An entity with no memory of its own had the old starting values, which nobody knows
	// now. A migration must not take the new ones for old data.
	blank := map[string]*lua.LTable{}
	for _, kind := range r.Rules.Kinds {
		blank[kind.Name] = r.vm.State().NewTable()
	}
	r.memories.Bind(r.host.World, blank)
	defer r.memories.Bind(r.host.World, r.scripts.Memories)

	for _, m := range r.mods.Loaded() {
		i := slices.IndexFunc(r.successions, func(s succession) bool { return s.mod == m })
		if i < 0 || m.Migrate == nil || r.successions[i].saved.Version == m.Version {
			continue
		}
		saved := r.successions[i].saved
		if _, err := r.callbacks.RunOnce(m.Migrate, callback.WriteMemory, lua.LString(saved.Version)); err != nil {
			return &MigrationError{saved, err}
		}
	}
	return nil
}
