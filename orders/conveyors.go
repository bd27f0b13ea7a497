package orders

import (
	"errors"
	"iter"
	"slices"

	"colony/orders/internal/conveyors"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// ConveyorComponent marks the kinds of building that have a [ConveyorSpec].
const ConveyorComponent = "conveyor"

// Rammed is the event of a conveyor, Who, whose loaded car has run into the creature Other, going along Normal.
const Rammed = conveyors.Rammed

// Delivered is the event of a conveyor, Who, that has set down Amount items of the kind Word, At.
// Other is the workshop that has taken them, if one has.
const Delivered = conveyors.Delivered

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

func (c *compiler) conveyor(spec *ConveyorSpec, ends *rules.Ends) *rules.Conveyor {
	if spec == nil {
		return nil
	}
	if ends == nil || ends.Between == rules.Anything {
		c.note(errors.New(`a conveyor needs ends, with between = "open", "floor" or "passage"`))
	} else if ends.Between == rules.Passage && spec.Car != nil {
		c.note(errors.New("a conveyor with a car needs a straight line"))
	}
	return &rules.Conveyor{Pace: spec.Speed / world.TicksPerSecond, Stacks: spec.Stacks, BothWays: spec.BothWays, HasCar: spec.Car != nil}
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

// Conveyors yields the conveyors that have both their ends.
func (o *Orders) Conveyors() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for lane := range o.conveyors.Lanes() {
			if !lane.Back && !yield(lane.Conveyor) {
				return
			}
		}
	}
}

// Conveyor describes one of [Orders.Conveyors].
func (o *Orders) Conveyor(id world.ID) Conveyor {
	return Conveyor{
		Spec:    o.public.conveyors[o.world.Kind(id).Index],
		Track:   slices.Clone(o.conveyors.Track(id)),
		Car:     o.conveyors.Car(id),
		Stopped: !o.conveyors.Runs(id),
	}
}

// Cargo lists what an entity holds as a conveyor.
func (o *Orders) Cargo(id world.ID) (cargo []Cargo) {
	for _, p := range o.conveyors.Parcels(id) {
		cargo = append(cargo, Cargo{Item: p.Item, Pos: p.Pos, Riding: p.Stage == conveyors.Riding})
	}
	return cargo
}

// WhyConveyor says what a conveyor is doing, or why it is not used. It returns "" for any other entity.
func (o *Orders) WhyConveyor(id world.ID) string {
	if !o.conveyors.Contains(id) {
		return ""
	}
	return o.conveyors.Why(id)
}

// SetHeldOff says which conveyors a signal keeps from running.
func (o *Orders) SetHeldOff(heldOff func(world.ID) bool) { o.conveyors.HeldOff = heldOff }

// Hauled counts the items that have been carried, times the tiles: by workers, and by conveyors.
func (o *Orders) Hauled() (hand, machine int64) { return o.items.Odometer.Total, o.conveyors.Moved }
