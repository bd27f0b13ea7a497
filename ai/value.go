package ai

import (
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// Value is what one slot of a blackboard holds: an entity, a tile, a number or,
// as the zero Value, nothing.
type Value struct {
	kind valueKind
	cost nav.Cost
	bits uint64
}

type valueKind uint8

const (
	emptyValue valueKind = iota
	entityValue
	tileValue
	numberValue
)

// Entity returns a value that holds an entity.
func Entity(id world.ID) Value { return Value{kind: entityValue, bits: uint64(id)} }

// Tile returns a value that holds a tile.
func Tile(p world.Point) Value {
	return Value{kind: tileValue, bits: uint64(uint32(p.X))<<32 | uint64(uint32(p.Y))}
}

// Number returns a value that holds a number.
func Number(n fixed.Num) Value { return Value{kind: numberValue, bits: uint64(uint32(n))} }

// Costing returns v with the travel time to it, as a sensor found it.
func (v Value) Costing(cost nav.Cost) Value {
	v.cost = cost
	return v
}

// Cost returns the travel time that a sensor found for v.
func (v Value) Cost() nav.Cost { return v.cost }

// Empty reports whether v holds nothing.
func (v Value) Empty() bool { return v.kind == emptyValue }

// Entity returns the entity that v holds, or zero.
func (v Value) Entity() world.ID {
	if v.kind != entityValue {
		return 0
	}
	return world.ID(v.bits)
}

// Tile returns the tile that v holds, if it holds one.
func (v Value) Tile() (world.Point, bool) {
	return world.Pt(int(int32(v.bits>>32)), int(int32(v.bits))), v.kind == tileValue
}

// Number returns the number that v holds, if it holds one.
func (v Value) Number() (fixed.Num, bool) { return fixed.Num(v.bits), v.kind == numberValue }
