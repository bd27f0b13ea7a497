package sim

import "colony/internal/sim/reference"

// Reference describes everything in the game's rules.
func (g *Game) Reference() []*reference.Entry {
	return reference.Entries(&g.systems.Scripts.Rules, g.Catalog())
}
