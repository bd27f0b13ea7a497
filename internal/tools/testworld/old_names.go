package testworld

import "colony/world"

// Scribble is PaintRandom.
//
//go:fix inline
func Scribble(dice *world.Dice, w *world.World) { PaintRandom(dice, w) }
