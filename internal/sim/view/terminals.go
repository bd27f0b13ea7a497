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

// PlannedTerminals lists the buildings that are only planned, and that a wire can already lead from or to.
// Each has only its kind, its tiles and its part in signals.
func (r Reader) PlannedTerminals() (figures []Figure) {
	for mark := range r.systems.Orders.Marks() {
		if mark.Planned == nil || mark.Planned.Building() == nil {
			continue
		}
		kind := mark.Planned.Building()
		if spec := r.systems.Signals.Spec(kind); spec.Source || spec.Target {
			figures = append(figures, Figure{Kind: kind, Tiles: kind.Footprint(mark.At), Source: spec.Source, Target: spec.Target})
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
