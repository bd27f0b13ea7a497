package nav

import "colony/world"

// Swamped reports whether a creature of a height, with its feet in p, is in fluid that it
// cannot wade: any that is hot, or that comes over its head. It is [world.Swamped].
func Swamped(t world.Terrain, p world.Point, height int) bool { return world.Swamped(t, p, height) }

// routeShape returns the shape of a tile as the routes of a creature of a height see it.
// Fluid that it cannot wade is an obstacle that bears no weight, which keeps every route
// out of it. The top of a platform or a ladder in such fluid is still a floor.
func routeShape(t world.Terrain, p world.Point, height int) world.Shape {
	shape := t.Shape(p)
	if shape.Has(world.Deep|world.Hot) && Swamped(t, p, height) {
		return world.Solid | world.Unseen | shape&(world.Platform|world.Ladder)
	}
	return shape
}
