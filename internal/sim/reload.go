package sim

import "errors"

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
	if err != nil || len(fresh.systems.Scripts.Failures()) == 0 {
		return fresh, err
	}
	// No command switches a script on, so a replay has to start from here.
	fresh.systems.Scripts.Revive()
	return fresh, fresh.beginHistory()
}
