package machinery

import (
	"iter"

	"colony/world"
	"colony/world/fixed"
)

// ConveyorComponent marks the kinds of building that have a [ConveyorSpec].
const ConveyorComponent = "conveyor"

// Rammed is the event of a conveyor, Who, whose loaded car has run into the creature Other, going along Normal.
const Rammed world.EventKind = "rammed"

// Delivered is the event of a conveyor, Who, that has set down Amount items of the kind Word, At.
// Other is the workshop that has taken them, if one has.
const Delivered world.EventKind = "delivered"

// ConveyorSpec defines a building that carries goods from its first end to its second.
type ConveyorSpec struct {
	Speed    fixed.Num `lua:"required" range:"0.5,20"` // tiles a second
	Stacks   int       `lua:"required" range:"1,100"`  // that it holds at once
	BothWays bool
	Track    *ConveyorPart // of each tile between its ends
	Outlet   *ConveyorPart // by default, its own look
	Car      *ConveyorPart // if it has one, that fetches the goods, and takes all that wait at once
}

// ConveyorPart is how a part of a conveyor is drawn.
type ConveyorPart struct {
	Glyph string `lua:"required"`
	ASCII string
}

// Conveyor is a conveyor as it is shown.
type Conveyor struct {
	Spec    *ConveyorSpec
	Track   []world.Point
	Car     fixed.Vec // where that is, if it has one
	Stopped bool      // something keeps it from running, whether or not it has goods
}

// Cargo is a stack in a conveyor.
type Cargo struct {
	Item   world.ID
	Pos    fixed.Vec
	Riding bool // it is between the ends, and in the car if there is one
}

// Conveyors shows what conveyors are doing.
type Conveyors interface {
	// All yields the conveyors that have both their ends.
	All() iter.Seq[world.ID]
	// Get describes one of those.
	Get(id world.ID) Conveyor
	// Cargo lists what an entity holds as a conveyor.
	Cargo(id world.ID) []Cargo
	// Why says what a conveyor is doing, or why it is not used. It returns "" for any other entity.
	Why(id world.ID) string
	// Hauled counts the items that have been carried, times the tiles: by workers, and by conveyors.
	Hauled() (byHand, byConveyor int64)
}
