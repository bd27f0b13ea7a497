// Package savedmods finds the mods that a save was made with, and loads their rules.
//
// A save names each mod, with its version, the path that it had and a hash of its content. A mod may
// since have moved, changed, been renamed, broken or gone. [Load] looks for each, and its [Error] names
// every one that is not as it was, so that the player can be asked about them all at once.
package savedmods

import (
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
	f := find(saved, options)
	if err := f.leaveOut(options.Without); err != nil {
		return nil, nil, err
	}
	problems := &Error{}
	found := problems.keepUsable(f.matches)
	load := script.Options{Library: f.dependencies(), Print: options.Print}
	for _, m := range found {
		load.Mods = append(load.Mods, m.copies[0].Path)
	}
	scripts, catalog, err := LoadRules(load)
	if err == nil {
		problems.noteChanged(found, scripts)
	} else {
		problems.tryEach(found, load.Library)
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
