package modkit

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"colony/internal/lua/script"
	"colony/internal/sim"
)

// Choice is which mods a player has asked for.
type Choice struct {
	Folder    Folder
	Given     []string // paths, or the names of mods in the folder
	GivenOnly bool     // new games do not load the folder's mods unasked
}

// ForNewGame returns options that load the folder's mods that are on, and then
// those given, which replace any of the same name.
func (c Choice) ForNewGame() (sim.Options, error) {
	options, installed, err := c.resolve()
	var first []string
	for _, mod := range installed {
		if mod.On && !c.GivenOnly && !hasModNamed(options.Mods, mod.Name) {
			first = append(first, mod.Path)
		}
	}
	options.Mods = append(first, options.Mods...)
	return options, err
}

// ForSave returns options that say where a save can find its own mods.
func (c Choice) ForSave() (sim.Options, error) {
	options, _, err := c.resolve()
	return options, err
}

func (c Choice) resolve() (options sim.Options, installed []Mod, err error) {
	installed, err = c.Folder.List()
	if err != nil && !c.GivenOnly {
		return options, nil, err
	}
	for _, given := range c.Given {
		path, err := locate(given, installed)
		if err != nil {
			return options, nil, err
		}
		options.Mods = append(options.Mods, path)
	}
	for _, mod := range installed {
		if !hasModNamed(options.Mods, mod.Name) {
			options.Library = append(options.Library, mod.Path)
		}
	}
	return options, installed, nil
}

// locate returns the path of a mod. A bare word that is no mod in the working folder
// is taken for the name of an installed one.
func locate(given string, installed []Mod) (path string, err error) {
	isPath := filepath.Base(given) != given || isFile(given) || isFile(filepath.Join(given, entryFile))
	if isPath || len(installed) == 0 {
		return given, nil
	}
	mod, err := find(installed, script.ModName(given))
	if err == nil {
		return mod.Path, nil
	}
	if _, absent := os.Stat(given); absent != nil {
		return "", fmt.Errorf("there is no file or folder %s, and in the mod folder: %w", given, err)
	}
	return given, nil // loading it will say what it lacks
}

func hasModNamed(paths []string, name string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return strings.EqualFold(script.ModName(path), name) })
}
