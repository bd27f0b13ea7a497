// Package slab allocates many small slices from a few large arrays. Nothing is
// freed singly: an array is collected once no slice of it is in use.
package slab

const arraySize = 4096

// Allocator hands out slices of T. The zero Allocator is ready to use.
type Allocator[T any] struct{ free []T }

// Grow is like [slices.Grow]: it returns values, or a copy, with room for some more.
func (a *Allocator[T]) Grow(values []T, more int) []T {
	size := len(values) + more
	if size <= cap(values) {
		return values
	}
	size = max(size, cap(values)*2)
	if size > len(a.free) {
		a.free = make([]T, max(size, arraySize))
	}
	grown := append(a.free[:0:size], values...)
	a.free = a.free[size:]
	return grown
}
