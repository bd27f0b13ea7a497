package physics

import "colony/world"

// UpdateKind gives a creature whose kind has changed the body of the new one. It keeps its
// figure and its motion.
func (e *Engine) UpdateKind(id world.ID) {
	b := e.bodies.Get(id)
	b.bodyType = e.bodyTypes[e.world.Kind(id).Index]
	e.wake(id, b)
}
