package machinery

import "colony/world"

// Throw is what throwing a switch would do, once all that is wired to it has followed.
type Throw struct {
	Tiles       []world.Replacement
	ClosedLinks []world.ID
	Rolls       []Roll
}

// Empty reports whether the throw would do nothing.
func (t Throw) Empty() bool { return len(t.Tiles)+len(t.ClosedLinks)+len(t.Rolls) == 0 }

// Roll is an item that a throw would set rolling.
type Roll struct {
	Item      *world.Kind
	From      world.Point
	Direction int // 1 to the right, or -1
}

// Foresight foresees what wires would do upon a piece of work.
type Foresight interface {
	ForeseeThrow(source world.ID) Throw
	ForeseeBuilding(kind *world.Kind, anchor world.Point) Throw
	ForeseeRemoval(building world.ID) Throw
}

// Wiring is all that orders asks about wires.
type Wiring interface {
	Foresight
	// HeldOff reports whether wires keep a building from running.
	HeldOff(building world.ID) bool
}
