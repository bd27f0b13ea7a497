package nav

import "colony/world"

// Swamped reports whether a creature of a height, with its feet in p, is in hot
// fluid, or in any that comes over its head.
func Swamped(t world.Terrain, p world.Point, height int) bool {
	feet := t.Shape(p)
	return feet.Has(world.Hot) || feet.Has(world.Deep) && t.Shape(headOf(p, height)).Has(world.Deep|world.Solid)
}

func headOf(feet world.Point, height int) world.Point { return feet.Shift(0, 1-max(height, 1)) }

// passable returns the shape of a tile to the routes of a creature of a height.
// Fluid that it cannot wade is an obstacle that bears no weight, which keeps
// every route out of it. The top of a platform or a ladder in it is still a floor.
func passable(t world.Terrain, p world.Point, height int) world.Shape {
	shape := t.Shape(p)
	if shape.Has(world.Deep|world.Hot) && Swamped(t, p, height) {
		return world.Solid | world.Unseen | shape&(world.Platform|world.Ladder)
	}
	return shape
}
