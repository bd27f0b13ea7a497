// Package worksite answers the questions about one tile that all kinds of work share.
package worksite

import (
	"slices"

	"colony/ai/nav"
	"colony/physics"
	"colony/world"
)

// Reach is how many tiles from a worker its work can be.
const Reach = 2

// NearestFirst lists the offsets within [Reach]. Among equals, work above comes
// first, since work below takes the floor from under it.
var NearestFirst = slices.SortedStableFunc(world.Point{}.Around(Reach).Points(), func(a, b world.Point) int {
	return a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y
})

// HasFloor reports whether things can lie in a tile.
func HasFloor(w *world.World, p world.Point) bool {
	return w.Shape(p.Below()).Has(world.Floor)
}

// Flooded reports whether the colony has seen fluid in a tile that nobody can wade.
func Flooded(w *world.World, p world.Point) bool {
	return w.Known().Shape(p).Has(world.Deep | world.Hot)
}

// Exposed reports whether a tile is, or touches, open space that has been seen.
func Exposed(w *world.World, p world.Point) bool {
	for near := range p.Around(1).Points() {
		if w.Seen(near) && !w.Shape(near).Has(world.Solid) {
			return true
		}
	}
	return false
}

// OffLimits reports whether a worker does no work in a tile, even if it is there.
func OffLimits(w *world.World, worker *nav.Profile, p world.Point) bool {
	return w.Forbidden(p) || w.Overhung(p) || worker.Wary && w.Dreaded(p)
}

// Climber returns the figure by which ground is judged for no colonist in particular: one tile
// high, and able to use ladders and doors.
func Climber() physics.Figure {
	figure := physics.CreatureFigure(1)
	figure.Climbs = true
	figure.Doors = true
	return figure
}
