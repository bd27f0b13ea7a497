package sim

import "colony/world"

// World lets a benchmark read the world and listen to its events. The caller must change
// nothing in it, or the game would no longer follow from its log.
func (g *Game) World() *world.World { return g.systems.World }
