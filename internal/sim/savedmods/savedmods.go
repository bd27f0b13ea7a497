// Package savedmods finds the mods that a save was made with, and loads their rules.
//
// A save names each mod, with the path that it had and a hash of its content. A mod may
// since have moved, changed, broken or gone. [Load] looks for each, and its [Error] names
// every one that is not as it was, so that the player can be asked about them all at once.
package savedmods

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"colony/internal/lua/script"
	"colony/saves"
	"colony/world"
)

// Options say where to look for mods, and what to do about those that differ.
type Options struct {
	Mods          []string // paths to try before the saved one
	Library       []string // paths to try after it
	Print         func(string)
	Without       []string // the names of mods to leave out
	RefuseChanged bool     // a mod that has changed is an error
}

// LoadRules runs the base game and some mods, and compiles their catalog.
func LoadRules(options script.Options) (*script.Runtime, *world.Catalog, error) {
	scripts, err := script.Load(options)
	if err != nil {
		return nil, nil, err
	}
	catalog, err := world.NewCatalog(scripts.Rules.Tiles, scripts.Rules.Kinds)
	return scripts, catalog, err
}

// Load is [LoadRules] for the mods of a save, and no others.
func Load(saved []saves.Mod, options Options) (*script.Runtime, *world.Catalog, error) {
	for _, name := range options.Without {
		if _, err := world.Find("mod", name, saved, func(m saves.Mod) string { return m.Name }); err != nil {
			return nil, nil, fmt.Errorf("it has no such mod to go on without: %w", err)
		}
	}
	found, missing := find(saved, options)
	scripts, catalog, err := LoadRules(found)
	problems := &Error{Missing: missing}
	if err == nil {
		problems.noteChanged(saved, scripts)
	} else {
		problems.tryEach(saved, found)
	}
	if len(problems.Unusable()) > 0 || len(problems.Changed) > 0 && options.RefuseChanged {
		err = problems
	}
	return scripts, catalog, err
}

// Names returns the name of each mod.
func Names(mods []saves.Mod) (names []string) {
	for _, mod := range mods {
		names = append(names, mod.Name)
	}
	return names
}

func find(saved []saves.Mod, options Options) (found script.Options, missing []saves.Mod) {
	found.Print = options.Print
	for _, mod := range saved {
		if options.leavesOut(mod.Name) {
			continue
		}
		if path := options.locate(mod); path != "" {
			found.Mods = append(found.Mods, path)
		} else {
			missing = append(missing, mod)
		}
	}
	// A mod that has changed may depend on one that it did not before.
	for _, path := range slices.Concat(found.Mods, options.Mods, options.Library) {
		name := script.ModName(path)
		if !options.leavesOut(name) && pathNamed(found.Library, name) == "" {
			found.Library = append(found.Library, path)
		}
	}
	return found, missing
}

func (o Options) leavesOut(name string) bool {
	return slices.ContainsFunc(o.Without, func(other string) bool { return strings.EqualFold(name, other) })
}

// locate looks for a mod among those given, then where it was, and then in the library.
func (o Options) locate(mod saves.Mod) (path string) {
	if given := pathNamed(o.Mods, mod.Name); given != "" {
		return given
	}
	if _, err := os.Stat(mod.Path); err == nil {
		return mod.Path
	}
	return pathNamed(o.Library, mod.Name)
}

func pathNamed(paths []string, name string) string {
	for _, path := range paths {
		if script.ModName(path) == name {
			return path
		}
	}
	return ""
}
