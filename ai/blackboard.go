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
	nothing valueKind = iota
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
func (v Value) Empty() bool { return v.kind == nothing }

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

// Port is a word's link to a value. A [Binder] makes it.
type Port struct {
	slot     int // counted from 1; 0 if the port is not a slot
	inTree   bool
	constant Value
	read     func(world.ID) Value
}

// Writable reports whether a leaf may set the port.
func (p Port) Writable() bool { return p.inTree }

// Context is what a sensor, an input or a leaf is given when it runs. It is good
// only during the call.
type Context struct {
	Self world.ID // whose mind it is
	// Count belongs to the running leaf. It starts at zero, and is saved.
	Count *int32

	world        *world.World
	sensed, tree []Value
	run          []nodeState
}

func (m *Minds) contextOf(id world.ID, mind *mind) *Context {
	if m.context.Self != id {
		m.context = Context{Self: id, world: m.world, sensed: mind.board, tree: mind.slots, run: mind.run}
	}
	return &m.context
}

// Get returns the value at a port.
func (c *Context) Get(p Port) Value {
	switch {
	case p.read != nil:
		return p.read(c.Self)
	case p.slot == 0:
		return p.constant
	case p.inTree:
		return c.tree[p.slot-1]
	}
	return c.sensed[p.slot-1]
}

// Set writes to a port that was bound with [Binder.Out].
func (c *Context) Set(p Port, v Value) { c.tree[p.slot-1] = v }
