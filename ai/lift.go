package ai

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	// A lift waits dwellTicks at each end. It takes on latecomers until
	// lastCallTicks, and never leaves while anyone is stepping on or off.
	dwellTicks    = 15
	lastCallTicks = 60
)

// pace returns how far a lift goes in a tick.
func (ls *Links) pace(id world.ID) fixed.Num {
	return max(ls.spec(id).Speed, fixed.Half) / world.TicksPerSecond
}

// hold keeps a lift from leaving until after the next tick.
func (ls *Links) hold(l *link) { l.heldUntil = ls.world.Tick() + 1 }

// Teach registers in a library the leaves that a lift's tree is made of: dock and shuttle.
func (ls *Links) Teach(library *Library) {
	library.Leaves.Add("dock", func(*Binder) Leaf { return ls.liftLeaf(ls.dock) })
	library.Leaves.Add("shuttle", func(*Binder) Leaf { return ls.liftLeaf(ls.shuttle) })
}

// liftLeaf returns a leaf that calls tick, or fails if its entity is not a lift.
func (ls *Links) liftLeaf(tick func(*Context, *link) Status) Leaf {
	return LeafFunc(func(c *Context) Status {
		body, _ := ls.physics.State(c.Self)
		lift := ls.all.Get(c.Self)
		if !body.Deck || lift == nil {
			return Failure
		}
		return tick(c, lift)
	})
}

// dock waits at an end while riders get on and off.
func (ls *Links) dock(c *Context, l *link) Status {
	if l.stopped {
		*c.Count = 0
		l.open = false
		return Running
	}
	*c.Count++
	l.open = *c.Count < lastCallTicks
	if *c.Count < dwellTicks || ls.world.Tick() <= l.heldUntil {
		return Running
	}
	l.open = false
	return Success
}

// shuttle goes to the other end. It fails where rock is in the way.
func (ls *Links) shuttle(c *Context, l *link) Status {
	if *c.Count == 0 {
		*c.Count = 1
		l.heading = 1 - l.heading
		l.open = false
	}
	by := l.ends[l.heading].Foot().Sub(ls.world.Pos(c.Self)).Limit(ls.pace(c.Self))
	switch {
	case by == fixed.Vec{}:
		return Success
	case ls.world.Tick() <= l.heldUntil: // a swimmer is climbing on
		return Running
	case !ls.physics.CanCarry(c.Self, by):
		return Failure
	}
	ls.physics.Glide(c.Self, by)
	return Running
}
