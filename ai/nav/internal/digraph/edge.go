package digraph

import (
	"math"
	"slices"

	"colony/ai/nav/internal/grid"
)

// Cost is a travel time in milliseconds. A pace is the cost of walking one tile.
type Cost int32

// The units of an edge.
const (
	TickCost    = 100 // the cost of one tick
	LengthUnits = 100 // the length of one tile
)

// Edge is one step from a node. It does not say which node, so that many can share it.
type Edge struct {
	Offset        grid.Node // added to that node, it gives the one that the edge leads to
	Length        uint16    // the part of its cost that depends on pace, in LengthUnits
	Ticks         uint16    // the part that does not
	Demands       uint16    // the number by which a Filter allows it
	Type, Variant uint8     // how it is performed; searches only pass them on
}

// Cost returns the time that the edge takes at a pace. It is never zero.
func (e *Edge) Cost(pace Cost) Cost {
	return max(1, Cost(e.Length)*pace/LengthUnits+Cost(e.Ticks)*TickCost)
}

// SameEdgesBy reports whether two lists have the same edges of one offset, in the same order.
func SameEdgesBy(offset grid.Node, a, b []Edge) bool {
	leads := func(e Edge) bool { return e.Offset == offset }
	for {
		i, k := slices.IndexFunc(a, leads), slices.IndexFunc(b, leads)
		if i < 0 || k < 0 || a[i] != b[k] {
			return i < 0 && k < 0
		}
		a, b = a[i+1:], b[k+1:]
	}
}

// Ends identifies the edges from one node to another.
type Ends struct{ From, To grid.Node }

// Direction says whether a search follows edges, or goes against them.
type Direction uint8

// The two directions.
const (
	Forward Direction = iota
	Backward
)

// Directions lists both directions, for ranging over.
var Directions = [...]Direction{Forward, Backward}

// Opposite returns the other direction.
func (d Direction) Opposite() Direction { return Backward - d }

// Filter is a set of values of [Edge.Demands], so that a search tests one bit to
// know whether it may take an edge. The zero Filter allows nothing.
type Filter [(math.MaxUint16 + 1) / 64]uint64

// Add allows the edges that have these demands.
func (f *Filter) Add(demands uint16) { f[demands/64] |= 1 << (demands % 64) }

// Allows reports whether an edge may be taken.
func (f *Filter) Allows(e *Edge) bool { return f[e.Demands/64]&(1<<(e.Demands%64)) != 0 }
