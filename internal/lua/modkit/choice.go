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
	given := script.ModHeaders(options.Mods)
	var first []string
	for _, mod := range installed {
		if mod.On && !c.GivenOnly && !isReplaced(mod, given) {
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
	given := script.ModHeaders(options.Mods)
	for _, mod := range installed {
		if !isReplaced(mod, given) {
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
	mod, err := find(installed, withoutExtension(given))
	if err == nil {
		return mod.Path, CheckSingle(installed, mod)
	}
	if _, absent := os.Stat(given); absent != nil {
		return "", fmt.Errorf("there is no file or folder %s, and in the mod folder: %w", given, err)
	}
	return given, nil // loading it will say what it lacks
}

// isReplaced reports whether an installed mod gives way to one that has its name, or had it.
func isReplaced(mod Mod, given script.Headers) bool {
	return slices.ContainsFunc(given, func(h script.Header) bool { return h.Is(mod.Name) || h.Was(mod.Name) })
}

func withoutExtension(name string) string {
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".lua" || extension == ".zip" {
		return name[:len(name)-len(extension)]
	}
	return name
}
