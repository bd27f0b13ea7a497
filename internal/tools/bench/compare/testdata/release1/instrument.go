package sim

import "colony/world"

// World is added to release 1, so that its work can be counted.
func (g *Game) World() *world.World { return g.world }
