package savedmods

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/lua/script"
	"colony/internal/text"
	"colony/saves"
)

// Error is the error of a save whose mods are not as they were. The save can be
// opened without them, by [Options.Without].
type Error struct {
	Missing []saves.Mod
	Changed []saves.Mod
	Broken  []BrokenMod
}

// BrokenMod is a mod that is there, and does not load.
type BrokenMod struct {
	saves.Mod
	Cause error
}

func (e *Error) Error() string { return strings.Join(e.Problems(), "\n") }

// Problems has a line for each mod.
func (e *Error) Problems() (lines []string) {
	for _, mod := range e.Missing {
		lines = append(lines, fmt.Sprintf("the mod %q is no longer at %s", text.Clip(mod.Name), text.Clean(mod.Path)))
	}
	for _, mod := range e.Broken {
		lines = append(lines, fmt.Sprintf("the mod %q does not load: %v", text.Clip(mod.Name), mod.Cause))
	}
	for _, mod := range e.Changed {
		lines = append(lines, fmt.Sprintf("the mod %q has changed", text.Clip(mod.Name)))
	}
	return lines
}

// Unusable names the mods that the save can only go on without.
func (e *Error) Unusable() []string {
	names := Names(e.Missing)
	for _, mod := range e.Broken {
		names = append(names, mod.Name)
	}
	return names
}

func (e *Error) noteChanged(saved []saves.Mod, loaded *script.Runtime) {
	for _, mod := range loaded.Mods() {
		differs := func(old saves.Mod) bool { return old.Name == mod.Name && loaded.HasChanged(old) }
		if slices.ContainsFunc(saved, differs) && !slices.Contains(e.Changed, mod) {
			e.Changed = append(e.Changed, mod)
		}
	}
}

// tryEach loads the mods one at a time, to learn which are at fault.
func (e *Error) tryEach(saved []saves.Mod, found script.Options) {
	for _, path := range found.Mods {
		scripts, err := script.Load(script.Options{Mods: []string{path}, Library: found.Library})
		if err != nil {
			mod := saves.Mod{Name: script.ModName(path), Path: path}
			e.Broken = append(e.Broken, BrokenMod{mod, err})
			continue
		}
		e.noteChanged(saved, scripts)
	}
}
