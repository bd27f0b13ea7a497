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
