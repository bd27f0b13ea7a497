package rules

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/world"
)

// Blueprint is something that can be built. It has either a Tile or a Kind.
type Blueprint struct {
	Index int // in Set.Blueprints
	Name  string
	Look  *world.Look
	Size  world.Point   // in tiles
	Cost  []world.Stack // as it is now; see [Blueprint.ScaleCost]
	Work  int           // ticks
	Tile  *world.Tile
	Kind  *world.Kind
	Link  bool  // see [IsLink]
	Ends  *Ends // nil unless it declares two
	Lock  *Lock

	Floorless bool        // it is a building that needs no floor
	Fills     *world.Tile // what such a building keeps in its place at first, or nil

	declaredCost []world.Stack // nil until its cost is first scaled
	costPercent  int
}

// Spares reports whether it is built in a tile and leaves that as it is, as a hoist does in a ladder shaft.
func (b *Blueprint) Spares(tile *world.Tile) bool {
	return tile.Ladder && b.Ends != nil && (b.Ends.Way == Up || b.Ends.Way == Down)
}

// Is reports whether word is the thing's name or one of its tags.
func (b *Blueprint) Is(word string) bool {
	if b.Tile != nil {
		return b.Tile.Is(word)
	}
	return b.Kind.Is(word)
}

// HasEnds reports whether the thing is built from one tile to another.
func (b *Blueprint) HasEnds() bool { return b.Link || b.Ends != nil }

// IsLink reports whether a kind of building leads from one tile to another, as a
// lift does. It needs no floor.
func IsLink(kind *world.Kind) bool { return slices.Contains(kind.Components, ai.LinkComponent) }

// Footprint returns the tiles that the thing takes up, given its bottom left one.
func (b *Blueprint) Footprint(at world.Point) world.Rect {
	return world.Span(at, at.Shift(b.Size.X-1, 1-b.Size.Y))
}

// Leaves returns the tile that building the thing puts in its place, or nil.
func (b *Blueprint) Leaves() *world.Tile { return cmp.Or(b.Tile, b.Fills) }

// Solid reports whether the thing makes its place solid.
func (b *Blueprint) Solid() bool { return b.Leaves() != nil && b.Leaves().Solid }

// NeedsFloor reports whether the thing must stand on something.
func (b *Blueprint) NeedsFloor() bool {
	return b.Kind != nil && !b.Floorless && !b.HasEnds() || b.Tile != nil && b.Tile.NeedsFloor
}

// Blueprint finds a blueprint by name.
func (s *Set) Blueprint(name string) (*Blueprint, error) {
	return world.Find("thing to build", name, s.Blueprints, func(b *Blueprint) string { return b.Name })
}

// BlueprintShaped returns the first blueprint of a plain tile that has a shape, or nil. It returns
// a locked one only if all are locked.
func (s *Set) BlueprintShaped(shape world.Shape) (locked *Blueprint) {
	for _, b := range s.Blueprints {
		if b.Tile == nil || b.Tile.Soft || b.Tile.Shape.Flags() != shape {
			continue
		}
		if !b.Lock.Locked {
			return b
		}
		locked = cmp.Or(locked, b)
	}
	return locked
}
