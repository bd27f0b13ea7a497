// Package conveyors moves goods through the buildings that carry them, and remembers
// what those goods are for. Package freight decides which goods take them.
//
// A stack that rides is held by its conveyor, so nothing here makes or ends an item.
// Only conveyors that hold something are visited in a tick.
//
//	lanes.go        where a conveyor takes goods in and sets them down
//	course.go       the way that a winding one takes
//	trouble.go      what stops one
//	ride.go         how goods move
//	arrive.go       what becomes of them at the outlet
//	consignments.go the room that is kept for them
package conveyors

import (
	"slices"

	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/colonists"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/stockpiles"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Network is the world's component for conveyors.
type Network struct {
	World      *world.World
	Physics    *physics.Engine
	Rules      *rules.Set
	Buildings  *buildings.Index
	Marks      *marks.Book
	Claims     *claims.Ledger
	Stockpiles *stockpiles.Book
	Colonists  *colonists.Roster
	Jobs       *jobs.Board
	Items      *items.Handler

	// HeldOff reports whether a signal keeps a conveyor from running.
	HeldOff func(world.ID) bool
	// Moved is the items that conveyors have carried, times the tiles. It is saved.
	Moved int64

	all       world.Table[conveyor]
	busy      world.Table[struct{}] // those that hold parcels
	winding   world.Table[struct{}]
	consigned world.Table[consignment]
}

// conveyor is the state of one such building.
type conveyor struct {
	parcels []Parcel      // in the order that they were loaded
	course  []world.Point // of one that winds, from its first end
	car     fixed.Vec     // from the foot of its first end
	rammed  []world.ID    // on this trip of the car
	stopped bool
}

// Stage is how far a parcel has come. The values are saved.
type Stage uint8

// The stages, in order.
const (
	Waiting Stage = iota // where it was loaded
	Riding
	Leaving // on its way from the outlet to where it is set down
)

// Parcel is a stack in a conveyor.
type Parcel struct {
	Item  world.ID
	Pos   fixed.Vec
	Stage Stage
	Legs  []Leg // this ride, and those that it is handed on to

	skipped int // the tiles from the inlet to where it was loaded
}

// Leg is one ride.
type Leg struct {
	Lane
	Exit world.Point // where the goods are set down
}

// Attach adds an empty conveyor.
func (n *Network) Attach(id world.ID, kind *world.Kind) {
	n.all.Add(id)
	if n.Rules.Buildings[kind.Index].Ends.Between == rules.Passage {
		n.winding.Add(id)
	}
}

// Detach forgets a conveyor.
func (n *Network) Detach(id world.ID) {
	n.all.Delete(id)
	n.winding.Delete(id)
	n.busy.Delete(id)
}

// Any reports whether there is a conveyor.
func (n *Network) Any() bool { return n.all.Len() > 0 }

// Contains reports whether an entity is a conveyor.
func (n *Network) Contains(id world.ID) bool { return n.all.Get(id) != nil }

// Spec returns the rules of a conveyor.
func (n *Network) Spec(id world.ID) *rules.Conveyor {
	return n.Rules.Buildings[n.World.Kind(id).Index].Conveyor
}

// Parcels lists what a conveyor holds.
func (n *Network) Parcels(id world.ID) (held []Parcel) {
	if n.busy.Get(id) == nil {
		return nil
	}
	for _, p := range n.all.Get(id).parcels {
		if n.holds(id, p.Item) {
			held = append(held, p)
		}
	}
	return held
}

// Car returns where a conveyor's car is.
func (n *Network) Car(id world.ID) fixed.Vec {
	return n.Buildings.Anchor(id).Foot().Add(n.all.Get(id).car)
}

// Bringing reports whether an entity is a conveyor whose goods are on the move.
func (n *Network) Bringing(id world.ID) bool { return n.busy.Get(id) != nil && !n.all.Get(id).stopped }

// HasRoom reports whether a conveyor can take another stack.
func (n *Network) HasRoom(id world.ID) bool { return len(n.Parcels(id)) < n.Spec(id).Stacks }

// Load puts a stack into the first of some legs, which must have room, at a tile where that takes goods in.
func (n *Network) Load(item world.ID, legs []Leg, mouth world.Point) {
	id := legs[0].Conveyor
	inlet, _ := n.Ends(legs[0].Lane)
	n.World.Give(item, id)
	c := n.all.Get(id)
	c.parcels = append(c.parcels, Parcel{Item: item, Pos: mouth.Foot(), skipped: inlet.Distance(mouth), Legs: slices.Clone(legs)})
	n.busy.Add(id)
}

// Removed leaves a conveyor's goods where they had got to, and frees the room that was kept for a stack.
func (n *Network) Removed(id world.ID) {
	n.Release(id)
	if n.busy.Get(id) == nil {
		return
	}
	for _, p := range n.all.Get(id).parcels {
		// The world has dropped them at the first end.
		if n.World.Alive(p.Item) && n.World.Holder(p.Item) == 0 {
			n.Release(p.Item)
			n.Physics.Teleport(p.Item, n.openTileNear(p))
		}
	}
	n.all.Get(id).parcels = nil
	n.busy.Delete(id)
}

// forgetTaken drops the parcels whose stacks have left, or have been taken or destroyed.
func (n *Network) forgetTaken(id world.ID) {
	c := n.all.Get(id)
	c.parcels = slices.DeleteFunc(c.parcels, func(p Parcel) bool { return !n.holds(id, p.Item) })
	if len(c.parcels) == 0 {
		c.stopped = false
		c.rammed = nil
		n.busy.Delete(id)
	}
}

func (n *Network) holds(id, item world.ID) bool {
	return n.World.Alive(item) && n.World.Holder(item) == id
}
