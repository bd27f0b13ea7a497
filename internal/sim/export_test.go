package sim

import "colony/world"

// OpenSandbox lets a test use sandbox commands in a generated world.
func (g *Game) OpenSandbox() { g.systems.Colony.Sandbox = true }

// ForgetCaches drops all that the game has worked out and not saved.
func (g *Game) ForgetCaches() {
	g.systems.Graph.Forget()
	g.viewCache.Clear()
}

// BreakOn plants a fault, which is met when an event is.
func (g *Game) BreakOn(kind world.EventKind) {
	g.systems.World.On(kind, func(world.Event) { panic("planted") })
}

// Verify replays the save at a path.
func Verify(path string, options Options) (ticks, commands int, err error) {
	r, g, err := OpenReplay(path, options)
	if err != nil {
		return 0, 0, err
	}
	return r.Verify(g)
}
