package safety

import (
	"colony/internal/support"
	"colony/world"
)

func anywhere(world.Point) bool { return true }

func cavesIn(w *world.World, p world.Point, becomes *world.Tile) bool {
	return len(support.Falls(w, 1, world.Replacement{At: p, With: becomes})) > 0
}

// LooksHazardous reports whether digging a tile would, from what has been seen, let
// fluid in or bring ground down.
func LooksHazardous(w *world.World, p world.Point) bool {
	return w.KnownTile(p.Above()).Falls || w.KnownTile(p.Above()).Weak != nil || w.Leak(world.Change{At: p}, w.Seen) != nil
}

// FeelsHazardous reports whether a tile has been laid bare, and has loose ground
// over it or fluid behind it, seen or not. A miner at the rock face can tell.
func FeelsHazardous(w *world.World, p world.Point) bool {
	change := w.Foresee(p, 0)
	return w.Seen(p) && (change.Loose > 0 || cavesIn(w, p, w.Air()) || w.Leak(change, anywhere) != nil)
}

// leak returns the fluid that a change would let in, and charges for following it to its source.
func (c *Check) leak(change world.Change) *world.Tile {
	const looksPerEffort = 64
	looks := 0
	fluid := c.colony.World.Leak(change, func(world.Point) bool {
		looks++
		return true
	})
	c.Charge(looks / looksPerEffort)
	return fluid
}
