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
	reader     int

	leafMaySleep      bool
	sleepLimit, slept int // in ticks
}

// contextOf points the shared context at a mind, and returns it.
func (m *Minds) contextOf(id world.ID, mind *mind) *Context {
	if m.context.Self != id {
		m.context.pointAt(m.world, id, mind)
	}
	m.context.blackboard = mind.blackboard // which is swapped as results come and go
	return &m.context
}

func (c *Context) pointAt(w *world.World, id world.ID, mind *mind) {
	c.Self = id
	c.world = w
	c.blackboard = mind.blackboard
	c.treeSlots = mind.treeSlots
	c.nodeStates = mind.nodeStates
}

// Reader returns the number of the [Walkers.Reader] that a [Binder.Pure] word must find routes with.
func (c *Context) Reader() int { return c.reader }

// Sleep asks that a leaf which goes on running be left alone for up to some ticks, and returns
// how many it is granted. Only a crowd of minds is granted any, and never under a parallel or a
// timeout. The mind still senses and decides meanwhile, and [Minds.Wake] may cut the sleep short.
func (c *Context) Sleep(most int) (ticks int) {
	c.slept = 0
	if c.leafMaySleep {
		c.slept = max(min(most, c.sleepLimit), 0)
	}
	return c.slept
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
