package script

import "colony/world"

// ChangeKind calls a function that changes a creature's kind. The creature keeps its memory,
// gains the keys that the new kind starts with and that it lacks, and has the new kind's handlers.
func (r *Runtime) ChangeKind(id world.ID, change func()) {
	memory := r.memories.ForWriting(id)
	change()
	// If the memory is full, its next write says why.
	_ = fillMissing(r.vm, memory, r.memories.Default(id))
	r.events.Detach(id)
	r.events.Attach(id, r.host.World.Kind(id))
}
