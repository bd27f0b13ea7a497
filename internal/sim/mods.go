package sim

import (
	"errors"

	"colony/internal/sim/savedmods"
	"colony/saves"
)

// ModsError is the error of a save whose mods are not as they were. The save can be
// opened without them, by [Options.Without].
type ModsError = savedmods.Error

// Mods lists the game's mods, in the order that they were loaded. The base game is not one of them.
func (g *Game) Mods() []saves.Mod { return g.systems.Scripts.Mods() }

// ModNames returns the name of each mod.
func ModNames(mods []saves.Mod) []string { return savedmods.Names(mods) }

// ScriptFailures lists the errors that have switched scripts off.
func (g *Game) ScriptFailures() []string { return g.systems.Scripts.Failures() }

// Uncalled lists, as "file:line", the functions of a mod that have not been called.
func (g *Game) Uncalled(mod string) []string { return g.systems.Scripts.Uncalled(mod) }

// Reload returns a sandbox as it is now, under its mods as they are now on disk,
// with every script switched on. It leaves g as it was.
func (g *Game) Reload(options Options) (*Game, error) {
	if !g.systems.Colony.Sandbox {
		return nil, errors.New("reloading mods works only in a scenario")
	}
	file, err := g.File()
	if err != nil {
		return nil, err
	}
	fresh, err := Open(file, options)
	if err != nil || len(fresh.ScriptFailures()) == 0 {
		return fresh, err
	}
	// No command switches a script on, so a replay has to start from here.
	fresh.systems.Scripts.ClearFailures()
	return fresh, fresh.beginHistory()
}
