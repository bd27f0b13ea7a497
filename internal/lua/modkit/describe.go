package modkit

import (
	"cmp"
	"slices"

	"colony/internal/sim"
)

// Description is what can be told of an installed mod without playing it.
type Description struct {
	Mod
	Summary         string
	Needs           []string
	Adds, Overrides []Group
	Fault           error // why no game can start with it
}

// Describe loads each of the folder's mods by itself, whether it is on or off.
func (c Choice) Describe() (descriptions []Description, err error) {
	options, installed, err := c.resolve()
	library := slices.Concat(options.Mods, options.Library)
	for _, mod := range installed {
		var f Findings
		_, fault := f.load(mod.Path, sim.Options{Library: library})
		descriptions = append(descriptions, Description{
			Mod:       mod,
			Summary:   mod.Summary(),
			Needs:     f.Needs,
			Adds:      f.Adds,
			Overrides: f.Overrides,
			Fault:     cmp.Or(CheckSingle(installed, mod), fault),
		})
	}
	return descriptions, err
}
