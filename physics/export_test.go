package physics

import "colony/world"

// NearestRoom returns a function that finds room as an engine does, and remembers its last search.
func NearestRoom(w *world.World) func(Figure, world.Point) (world.Point, bool) {
	return (&roomFinder{world: w, changes: w.NewFeed()}).nearest
}
