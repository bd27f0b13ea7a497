// Package stacks divides any number of items into stacks that a world can hold.
package stacks

import (
	"iter"

	"colony/world"
)

// Count returns how many stacks it takes to hold a number of a kind.
func Count(kind *world.Kind, items int) int { return (items + kind.Stack - 1) / kind.Stack }

// Split yields the stacks that hold some goods, the full ones first.
func Split(goods world.Stack) iter.Seq[world.Stack] {
	return func(yield func(world.Stack) bool) {
		for left := goods.Count; left > 0; left -= goods.Kind.Stack {
			if !yield(world.Stack{Kind: goods.Kind, Count: min(left, goods.Kind.Stack)}) {
				return
			}
		}
	}
}

// Make makes some goods on one tile, in as many stacks as it takes.
func Make(w *world.World, goods world.Stack, at world.Point, cause string) {
	for stack := range Split(goods) {
		w.Make(stack, at.Foot(), cause)
	}
}
