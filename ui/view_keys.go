package ui

// viewKeys change how the map is shown.
func (c *colony) viewKeys() []binding {
	return []binding{
		bind("N", "", "Show or hide names", func() { c.names = !c.names }),
		bind("` F3", "", "Debug overlays: segments, route and reach, bodies", func() { c.overlay = c.overlay.Next() }),
	}
}
