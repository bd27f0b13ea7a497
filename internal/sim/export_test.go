package sim

// OpenSandbox lets a test use sandbox commands in a generated world.
func (g *Game) OpenSandbox() { g.sandbox = true }

// ForgetCaches drops all that the game has worked out and not saved.
func (g *Game) ForgetCaches() {
	g.graph.Forget()
	g.recent = recentFindings{}
}
