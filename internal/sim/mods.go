package sim

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"colony/internal/lua/script"
	"colony/internal/text"
	"colony/saves"
	"colony/world"
)

// Mods lists the game's mods, in the order that they were loaded.
func (g *Game) Mods() []saves.Mod { return g.systems.Scripts.Mods() }

// ScriptFailures lists the errors that have switched scripts off.
func (g *Game) ScriptFailures() []string { return g.systems.Scripts.Failures() }

// Uncalled lists, as "file:line", the functions of a mod that have not been called.
func (g *Game) Uncalled(mod string) []string { return g.systems.Scripts.Uncalled(mod) }

// Adapted says how the rules differed from those of the save that the game was
// opened from, and what was lost by it. It is empty if they did not.
func (g *Game) Adapted() string { return g.adapted }

// ModsError is the error of a save whose mods are not as they were. It can be
// opened without them, by [Options.Without].
type ModsError struct {
	Missing []saves.Mod
	Changed []saves.Mod
	Broken  []BrokenMod
}

// BrokenMod is a mod that is there, and no longer loads.
type BrokenMod struct {
	saves.Mod
	Cause error
}

// Problems has a line for each mod.
func (e *ModsError) Problems() (lines []string) {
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

func (e *ModsError) Error() string { return strings.Join(e.Problems(), "\n") }

// Unusable names the mods that the save can only go on without.
func (e *ModsError) Unusable() []string {
	names := ModNames(e.Missing)
	for _, mod := range e.Broken {
		names = append(names, mod.Name)
	}
	return names
}

// ModNames returns the name of each mod.
func ModNames(mods []saves.Mod) (names []string) {
	for _, mod := range mods {
		names = append(names, mod.Name)
	}
	return names
}

// loadSavedRules loads the mods of a save.
func loadSavedRules(saved []saves.Mod, options Options) (*script.Runtime, *world.Catalog, error) {
	for _, name := range options.Without {
		if _, err := world.Find("mod", name, saved, func(m saves.Mod) string { return m.Name }); err != nil {
			return nil, nil, fmt.Errorf("it has no such mod to go on without: %w", err)
		}
	}
	found, missing := findMods(saved, options)
	scripts, catalog, err := loadRules(found)
	problems := &ModsError{Missing: missing}
	if err == nil {
		problems.compare(saved, scripts.Mods())
	} else {
		problems.tryEach(saved, found)
	}
	if len(problems.Unusable()) > 0 || len(problems.Changed) > 0 && options.RefuseChanged {
		err = problems
	}
	return scripts, catalog, err
}

// findMods looks for each of a save's mods among those given, then where it was,
// and then in the library.
func findMods(saved []saves.Mod, options Options) (found Options, missing []saves.Mod) {
	unwanted := func(name string) bool {
		return slices.ContainsFunc(options.Without, func(other string) bool { return strings.EqualFold(name, other) })
	}
	found.Print = options.Print
	for _, mod := range saved {
		path := pathNamed(options.Mods, mod.Name)
		if _, err := os.Stat(mod.Path); path == "" && err == nil {
			path = mod.Path
		} else if path == "" {
			path = pathNamed(options.Library, mod.Name)
		}
		switch {
		case unwanted(mod.Name):
		case path == "":
			missing = append(missing, mod)
		default:
			found.Mods = append(found.Mods, path)
		}
	}
	// A mod that has changed may depend on one that it did not before.
	for _, path := range slices.Concat(found.Mods, options.Mods, options.Library) {
		if name := script.ModName(path); !unwanted(name) && pathNamed(found.Library, name) == "" {
			found.Library = append(found.Library, path)
		}
	}
	return found, missing
}

func pathNamed(paths []string, name string) string {
	if i := slices.IndexFunc(paths, func(path string) bool { return script.ModName(path) == name }); i >= 0 {
		return paths[i]
	}
	return ""
}

func (e *ModsError) compare(saved, loaded []saves.Mod) {
	for _, mod := range loaded {
		differs := func(old saves.Mod) bool { return old.Name == mod.Name && old.Hash != mod.Hash }
		if slices.ContainsFunc(saved, differs) && !slices.Contains(e.Changed, mod) {
			e.Changed = append(e.Changed, mod)
		}
	}
}

// tryEach loads the mods one at a time, to learn which are at fault.
func (e *ModsError) tryEach(saved []saves.Mod, found Options) {
	for _, path := range found.Mods {
		scripts, err := script.Load(script.Options{Mods: []string{path}, Library: found.Library})
		if err != nil {
			e.Broken = append(e.Broken, BrokenMod{saves.Mod{Name: script.ModName(path), Path: path}, err})
		} else {
			e.compare(saved, scripts.Mods())
		}
	}
}

// differenceFrom says how a file's rules differ from those loaded, if they do.
func differenceFrom(file saves.File, mods []saves.Mod) string {
	var differences []string
	if file.Rules != rulesVersion {
		differences = append(differences, fmt.Sprintf("it was saved under rules version %d, and this is version %d", file.Rules, rulesVersion))
	}
	for _, old := range file.Mods {
		switch i := slices.Index(ModNames(mods), old.Name); {
		case i < 0:
			differences = append(differences, fmt.Sprintf("the mod %q is left out", text.Clip(old.Name)))
		case mods[i].Hash != old.Hash:
			differences = append(differences, fmt.Sprintf("the mod %q has changed", old.Name))
		}
	}
	return text.Join(differences, "and")
}
