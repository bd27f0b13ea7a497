package physics

import "colony/world"

// maxRoomDistance bounds how far a buried body is moved, in steps along the axes.
const maxRoomDistance = 64

// roomFinder finds room for buried bodies. Many are buried at once, and close together,
// so it skips the ground that its last search showed to be full.
type roomFinder struct {
	world   *world.World
	changes *world.Feed

	// The figure fits in no tile that is nearer to the centre than the radius.
	figure Figure
	centre world.Point
	radius int
}

// noteChanges forgets the last search if the terrain has changed since.
func (r *roomFinder) noteChanges() {
	changed := r.changes.Take()
	if len(changed) > 0 {
		r.radius = 0
	}
}

// nearest finds the nearest tile where a figure fits.
func (r *roomFinder) nearest(f Figure, from world.Point) (world.Point, bool) {
	r.noteChanges()
	full := 0
	if f == r.figure {
		dx, dy := from.X-r.centre.X, from.Y-r.centre.Y
		full = max(0, r.radius-max(dx, -dx)-max(dy, -dy))
	}
	r.figure = f
	r.centre = from
	for r.radius = full; r.radius < maxRoomDistance; r.radius++ {
		// Each ring is a diamond, tried from the top: up is better than down.
		for dy := -r.radius; dy <= r.radius; dy++ {
			dx := r.radius - max(dy, -dy)
			for _, p := range [...]world.Point{from.Shift(-dx, dy), from.Shift(dx, dy)} {
				// The first test is part of the second, and much quicker.
				if !r.world.Shape(p).Has(world.Solid) && f.Fits(r.world, p) {
					return p, true
				}
			}
		}
	}
	return from, false
}
