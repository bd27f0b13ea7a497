package view

import (
	"colony/internal/machinery"
	"colony/internal/sim/system"
	"colony/world"
	"colony/world/fixed"
)

// Conveyor is what is drawn of a conveyor, besides its first end.
type Conveyor struct {
	ID      world.ID
	Kind    *world.Kind
	Spec    *machinery.ConveyorSpec
	Ends    [2]world.Point
	Track   []world.Point
	Car     fixed.Vec
	Cargo   []Cargo
	Stopped bool // something keeps it from running
}

// Cargo is a stack in a conveyor.
type Cargo struct {
	ID     world.ID
	Kind   *world.Kind
	Count  int
	Pos    fixed.Vec
	Riding bool // it is between the ends, and in the car if there is one
}

// conveyorsIn lists the conveyors with an end that has been seen, whose goods may come into an area.
func conveyorsIn(s *system.Set, area world.Rect) (shown []Conveyor) {
	const margin = 40 // by which goods leave the rectangle of the ends, on a winding course or a shelf
	w := s.World
	for id := range s.Orders.Conveyors().All() {
		ends, _ := s.Orders.Buildings().Ends(id)
		overlap := world.Span(ends[0], ends[1]).Grow(margin).Clip(area)
		if overlap.Width() == 0 || overlap.Height() == 0 || !w.Seen(ends[0]) && !w.Seen(ends[1]) {
			continue
		}
		c := s.Orders.Conveyors().Get(id)
		one := Conveyor{ID: id, Kind: w.Kind(id), Spec: c.Spec, Ends: ends, Track: c.Track, Car: c.Car, Stopped: c.Stopped}
		for _, cargo := range s.Orders.Conveyors().Cargo(id) {
			one.Cargo = append(one.Cargo, Cargo{ID: cargo.Item, Kind: w.Kind(cargo.Item), Count: w.Count(cargo.Item), Pos: cargo.Pos, Riding: cargo.Riding})
		}
		shown = append(shown, one)
	}
	return shown
}

// itemPos returns where a stack is, which in a conveyor is not where its holder is.
func itemPos(s *system.Set, item world.ID) fixed.Vec {
	for _, cargo := range s.Orders.Conveyors().Cargo(s.World.Holder(item)) {
		if cargo.Item == item {
			return cargo.Pos
		}
	}
	return s.World.Pos(item)
}
