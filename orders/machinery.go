package orders

import (
	"iter"
	"slices"

	"colony/internal/machinery"
	"colony/orders/internal/conveyors"
	"colony/world"
)

// SetWiring tells the safety check and the conveyors about wires. Orders does not throw a
// switch itself. Whoever does so listens for [WorkDone].
func (o *Orders) SetWiring(wiring machinery.Wiring) {
	o.wiring.Foresight = wiring
	o.conveyors.HeldOff = wiring.HeldOff
}

// ThrowDanger says what harm a throw would do if it happened now, or returns "".
func (o *Orders) ThrowDanger(throw machinery.Throw) string { return o.explainer.ThrowDanger(throw) }

// Machines is for the game's own use: it has buildings call for workers.
func (o *Orders) Machines() machinery.Machines { return machineAccess{o} }

type machineAccess struct{ o *Orders }

func (m machineAccess) Get(id world.ID) (machinery.Machine, bool) {
	calls := m.o.calls
	if call := calls.Get(id); call != nil {
		return machinery.Machine{Priority: call.Priority, Worker: calls.Worker(id), Running: calls.Running(id)}, true
	}
	return machinery.Machine{}, calls.Rule(id) != nil
}

func (m machineAccess) CallWorker(id world.ID, priority int) {
	if priority == 0 {
		m.o.calls.Close(id)
		return
	}
	m.o.calls.Open(id, priority)
}

func (m machineAccess) WorkOf(worker world.ID) string {
	if id := m.o.calls.AnsweredBy(worker); id != 0 {
		return m.o.calls.Rule(id).Doing
	}
	return ""
}

// Conveyors is for the game's own use: it shows what conveyors are doing.
func (o *Orders) Conveyors() machinery.Conveyors { return conveyorAccess{o} }

type conveyorAccess struct{ o *Orders }

func (c conveyorAccess) All() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for lane := range c.o.conveyors.Lanes() {
			if !lane.Back && !yield(lane.Conveyor) {
				return
			}
		}
	}
}

func (c conveyorAccess) Get(id world.ID) machinery.Conveyor {
	o := c.o
	return machinery.Conveyor{
		Spec:    o.public.conveyors[o.world.Kind(id).Index],
		Track:   slices.Clone(o.conveyors.Track(id)),
		Car:     o.conveyors.Car(id),
		Stopped: !o.conveyors.Runs(id),
	}
}

func (c conveyorAccess) Cargo(id world.ID) (cargo []machinery.Cargo) {
	for _, p := range c.o.conveyors.Parcels(id) {
		cargo = append(cargo, machinery.Cargo{Item: p.Item, Pos: p.Pos, Riding: p.Stage == conveyors.Riding})
	}
	return cargo
}

func (c conveyorAccess) Why(id world.ID) string {
	if !c.o.conveyors.Contains(id) {
		return ""
	}
	return c.o.conveyors.Why(id)
}

func (c conveyorAccess) Hauled() (byHand, byConveyor int64) {
	return c.o.items.Odometer.Total, c.o.conveyors.Moved
}
