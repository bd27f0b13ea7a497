package savedmods

import (
	"errors"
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
	Changed []saves.Mod // as the save has them
	Broken  []BrokenMod

	changes []string // describes each of Changed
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
		line := fmt.Sprintf("the mod %q is no longer at %s", text.Clip(mod.Name), text.Clean(mod.Path))
		if other := script.ModHeader(mod.Path); other.Declared {
			line += fmt.Sprintf(", where there is now the mod %q", other.Name)
		}
		lines = append(lines, line)
	}
	for _, mod := range e.Broken {
		lines = append(lines, fmt.Sprintf("the mod %q does not load: %v", text.Clip(mod.Name), mod.Cause))
	}
	return append(lines, e.changes...)
}

// DescribeChange says how a mod of a save has changed.
func DescribeChange(saved, now saves.Mod) string {
	version := func(mod saves.Mod) string { return text.Clean(text.Clip(mod.Version)) }
	change := fmt.Sprintf("the mod %q has changed", text.Clip(saved.Name))
	switch {
	case saved.Version == now.Version:
	case saved.Version == "":
		change += " to version " + version(now)
	case now.Version == "":
		change += " from version " + version(saved)
	default:
		change += fmt.Sprintf(" from version %s to %s", version(saved), version(now))
	}
	if now.Name != saved.Name {
		change += fmt.Sprintf(" (it is now called %q)", now.Name)
	}
	return change
}

// Unusable names the mods that the save can only go on without.
func (e *Error) Unusable() []string {
	names := Names(e.Missing)
	for _, mod := range e.Broken {
		names = append(names, mod.Name)
	}
	return names
}

// keepUsable returns the matches that have one mod, and notes the others.
func (e *Error) keepUsable(matches []match) (usable []match) {
	for _, m := range matches {
		if len(m.copies) == 0 {
			e.Missing = append(e.Missing, m.saved)
		} else if err := m.copies.CheckSingle(m.saved.Name); err != nil {
			e.Broken = append(e.Broken, BrokenMod{m.saved, err})
		} else {
			usable = append(usable, m)
		}
	}
	return usable
}

// noteChanged tells a runtime which of its mods the save's are, and notes those that differ.
func (e *Error) noteChanged(found []match, loaded *script.Runtime) {
	for _, m := range found {
		loaded.Recognise(m.saved, m.copies[0].Name)
		if loaded.HasChanged(m.saved) && !slices.Contains(e.Changed, m.saved) {
			now, _ := loaded.Successor(m.saved)
			e.Changed = append(e.Changed, m.saved)
			e.changes = append(e.changes, DescribeChange(m.saved, now))
		}
	}
}

// tryEach loads the mods one at a time, to learn which are at fault.
func (e *Error) tryEach(found []match, library []string) {
	for _, m := range found {
		scripts, err := script.Load(script.Options{Mods: []string{m.copies[0].Path}, Library: library})
		if err != nil {
			e.Broken = append(e.Broken, BrokenMod{m.saved, err})
			continue
		}
		e.noteChanged(found, scripts)
	}
}

// FailedMigration returns an [Error] if err is that of a mod's migration, and otherwise nil.
// The save is whole, and can be opened without that mod.
func FailedMigration(err error) error {
	failure, failed := errors.AsType[*script.MigrationError](err)
	if !failed {
		return nil
	}
	return &Error{Broken: []BrokenMod{{failure.Saved, failure}}}
}
