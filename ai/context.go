package ai

import "colony/world"

// Port is a word's link to a value: a slot of the blackboard or of the running tree, a
// constant, or something that is read from the entity. A [Binder] makes it.
type Port struct {
	slot     int  // counted from 1; 0 if the port is not a slot
	inTree   bool // the slot is the tree's, and not the blackboard's
	constant Value
	read     func(world.ID) Value
}

// Writable reports whether a leaf may set the port.
func (p Port) Writable() bool { return p.inTree }

// Context is what a sensor, an input or a leaf is given when it runs. It is valid
// only during the call.
type Context struct {
	Self world.ID // whose mind it is
	// Count belongs to the running leaf. It starts at zero, and is saved.
	Count *int32

	world      *world.World
	blackboard []Value
	treeSlots  []Value
	nodeStates []nodeState
}

// contextOf points the shared context at a mind, and returns it.
func (m *Minds) contextOf(id world.ID, mind *mind) *Context {
	if m.context.Self != id {
		m.context = Context{
			Self:       id,
			world:      m.world,
			blackboard: mind.blackboard,
			treeSlots:  mind.treeSlots,
			nodeStates: mind.nodeStates,
		}
	}
	return &m.context
}

// Get returns the value at a port.
func (c *Context) Get(p Port) Value {
	switch {
	case p.read != nil:
		return p.read(c.Self)
	case p.slot == 0:
		return p.constant
	case p.inTree:
		return c.treeSlots[p.slot-1]
	}
	return c.blackboard[p.slot-1]
}

// Set writes to a port that was bound with [Binder.Out].
func (c *Context) Set(p Port, v Value) { c.treeSlots[p.slot-1] = v }
