package ai

import "colony/world"

// BornWith lists the actions that a kind starts with.
func (m *Minds) BornWith(kind *world.Kind) []*Action { return m.born[kind.Index] }
