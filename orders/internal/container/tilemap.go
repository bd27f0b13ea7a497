// Package container holds the two generic containers that the parts of orders share.
package container

import (
	"iter"

	"colony/world"
)

const pageSize = 256

// TileMap holds a value for some of a map's tiles. Unlike a Go map it is visited
// in reading order, whatever its history. The zero value of T means absence.
type TileMap[T comparable] struct {
	width, height int
	pages         []*page[T]
	count         int
}

type page[T comparable] struct {
	values [pageSize]T
	count  int
}

// NewTileMap returns an empty map for the tiles of a world.
func NewTileMap[T comparable](w *world.World) TileMap[T] {
	return TileMap[T]{
		width:  w.Bounds().Width(),
		height: w.Bounds().Height(),
		pages:  make([]*page[T], w.Cells()/pageSize+1),
	}
}

func (m *TileMap[T]) contains(p world.Point) bool {
	return uint(p.X) < uint(m.width) && uint(p.Y) < uint(m.height)
}

// Len counts the tiles that have a value.
func (m *TileMap[T]) Len() int { return m.count }

// Get returns the value at p. Tiles outside the world have none.
func (m *TileMap[T]) Get(p world.Point) (value T) {
	if m.contains(p) {
		cell := uint(p.Y*m.width + p.X)
		if page := m.pages[cell/pageSize]; page != nil {
			return page.values[cell%pageSize]
		}
	}
	return value
}

// Set stores a value, unless p is outside the world.
func (m *TileMap[T]) Set(p world.Point, value T) {
	old := m.Get(p)
	if old == value || !m.contains(p) {
		return
	}
	cell := uint(p.Y*m.width + p.X)
	if m.pages[cell/pageSize] == nil {
		m.pages[cell/pageSize] = new(page[T])
	}
	page := m.pages[cell/pageSize]
	page.values[cell%pageSize] = value
	var absent T
	if old == absent {
		page.count++
		m.count++
	} else if value == absent {
		page.count--
		m.count--
	}
}

// Clear removes every value, and keeps the memory.
func (m *TileMap[T]) Clear() {
	if m.count == 0 {
		return
	}
	for _, p := range m.pages {
		if p != nil && p.count > 0 {
			*p = page[T]{}
		}
	}
	m.count = 0
}

// All yields the values in reading order.
func (m *TileMap[T]) All() iter.Seq2[world.Point, T] { return m.From(world.Point{}) }

// From yields every value. It begins a little before a tile, and wraps round.
func (m *TileMap[T]) From(start world.Point) iter.Seq2[world.Point, T] {
	return func(yield func(world.Point, T) bool) {
		var absent T
		first := (start.Y*m.width + start.X) / pageSize
		for offset := range m.pages {
			number := (first + offset) % len(m.pages)
			page := m.pages[number]
			if page == nil || page.count == 0 {
				continue
			}
			for i := range page.values {
				value := page.values[i]
				if value == absent {
					continue
				}
				cell := number*pageSize + i
				if !yield(world.Pt(cell%m.width, cell/m.width), value) {
					return
				}
			}
		}
	}
}

// Equal reports whether two maps hold the same values.
func (m *TileMap[T]) Equal(other *TileMap[T]) bool {
	for p, value := range m.All() {
		if other.Get(p) != value {
			return false
		}
	}
	return m.count == other.count
}
