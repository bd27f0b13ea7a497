package orders

import (
	"cmp"
	"errors"
	"slices"

	"colony/orders/internal/machines"
	"colony/orders/internal/rules"
	"colony/world"
)

// Turned is the event of a machine, Who, at which the worker Other has done one turn of work.
const Turned = machines.Turned

// WorkedSpec defines a machine: a building that can call for a worker.
type WorkedSpec struct {
	Work  int    `lua:"required" range:"1,30000"` // ticks for one turn
	Doing string // completes "Ada is ..."
}

func (c *compiler) worked(kind *world.Kind, spec *WorkedSpec) *rules.Worked {
	if spec == nil {
		return nil
	}
	if slices.Contains(kind.Components, WorkshopComponent) {
		c.note(errors.New("it has both worked and workshop, and a workshop calls for its own workers"))
	}
	return &rules.Worked{Work: max(spec.Work, 1), Doing: cmp.Or(spec.Doing, "working")}
}

// Machine is a building that can call for a worker.
type Machine struct {
	Priority int      // of its call; zero while it has none
	Worker   world.ID // who has answered, or zero
	Running  bool     // the worker has arrived
}

// Machine returns the state of an entity, if it is a machine.
func (o *Orders) Machine(id world.ID) (Machine, bool) {
	if call := o.calls.Get(id); call != nil {
		return Machine{Priority: call.Priority, Worker: o.calls.Worker(id), Running: o.calls.Running(id)}, true
	}
	return Machine{}, o.calls.Rule(id) != nil
}

// CallWorker has a living machine call for a worker at a priority. Zero ends its call.
func (o *Orders) CallWorker(id world.ID, priority int) {
	if priority == 0 {
		o.calls.Close(id)
		return
	}
	o.calls.Open(id, priority)
}

// MachineWork says what a worker does at the machine that it has answered, or returns "".
func (o *Orders) MachineWork(worker world.ID) string {
	if id := o.calls.AnsweredBy(worker); id != 0 {
		return o.calls.Rule(id).Doing
	}
	return ""
}

// WhyMachine says who works a machine that is calling, or why nobody does.
func (i *Inquiry) WhyMachine(id world.ID) string { return i.goods.WhyMachine(id) }
