package mapview

import "colony/world"

// groundCache keeps the close view's ground by its place in the world, so that a gliding camera paints only what comes into view.
type groundCache struct {
	view    world.Rect // of the picture
	picture picture
	sky     sky

	// By tile of the scene's area.
	area          world.Rect
	inputs, spare []backgroundInputs
	changed       []bool
}

func (g *groundCache) index(at world.Point) int {
	return (at.Y-g.area.Min.Y)*g.area.Width() + at.X - g.area.Min.X
}

// compare finds the tiles whose inputs differ from the last frame's.
func (g *groundCache) compare(frame *Frame, sky sky, light *lighting) {
	now := g.spare[:0]
	g.changed = g.changed[:0]
	for at := range frame.Scene.Area.Points() {
		here := frame.Scene.At(at)
		inputs := backgroundInputs{here.Tile, here.Back, light.tile(at).total}
		same := len(g.inputs) > 0 && g.area.Contains(at) && g.inputs[g.index(at)] == inputs
		// The sky above the world depends on the world's top row, which may not be a neighbour.
		g.changed = append(g.changed, !same || at.Y < frame.Bounds.Min.Y || sky != g.sky && isOpenSky(here))
		now = append(now, inputs)
	}
	g.inputs, g.spare = now, g.inputs
	g.area = frame.Scene.Area
	g.sky = sky
}

// holds reports whether the picture has a tile, and neither that nor any around it has changed.
func (g *groundCache) holds(at world.Point) bool {
	for near := range at.Around(1).Points() {
		if g.changed[g.index(near)] {
			return false
		}
	}
	return g.view.Contains(at)
}

func (g *groundCache) keep(view world.Rect, ground *picture) {
	cells := append(g.picture.cells[:0], ground.cells...)
	g.view = view
	g.picture = *ground
	g.picture.cells = cells
}
