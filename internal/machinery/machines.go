package machinery

import "colony/world"

// Turned is the event of a machine, Who, at which the worker Other has done one turn of work.
const Turned world.EventKind = "turned"

// WorkedSpec defines a machine: a building that can call for a worker.
type WorkedSpec struct {
	Work  int    `lua:"required" range:"1,30000"` // ticks for one turn
	Doing string // completes "Ada is ..."
}

// Machine is a building that can call for a worker.
type Machine struct {
	Priority int      // of its call; zero while it has none
	Worker   world.ID // who has answered, or zero
	Running  bool     // the worker has arrived
}

// Machines has buildings call for workers.
type Machines interface {
	// Get returns the state of an entity, if it is a machine.
	Get(id world.ID) (Machine, bool)
	// CallWorker has a living machine call for a worker at a priority. Zero ends its call.
	CallWorker(id world.ID, priority int)
	// WorkOf says what a worker does at the machine that it has answered, or returns "".
	WorkOf(worker world.ID) string
}
