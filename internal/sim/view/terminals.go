package view

import "colony/world"

// Terminals lists the buildings in sight that a wire can lead from or to.
func (r Reader) Terminals() (figures []Figure) {
	s := r.systems
	for id := range s.World.All(world.Building) {
		if f := figureOf(s, id); (f.Source || f.Target) && s.World.Seen(s.World.Place(id)) {
			figures = append(figures, f)
		}
	}
	return figures
}

// Levers lists the tiles of the sources in sight that can be pulled.
func (r Reader) Levers() (tiles []world.Point) {
	for _, f := range r.Terminals() {
		_, anchor, err := r.systems.Signals.ThrowOrder(world.Pt(f.Tiles.Min.X, f.Tiles.Max.Y))
		if err == nil {
			tiles = append(tiles, anchor)
		}
	}
	return tiles
}
