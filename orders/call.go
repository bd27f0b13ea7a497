package orders

import (
	"iter"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// Call is for a few things that a whole crowd would otherwise search the map for,
// such as one spare spear. The things look for those who want them instead, once in
// a tick, and only the nearest need search. The zero Call is ready to use.
type Call struct {
	tick   int
	toAll  bool
	called []world.ID
	goals  []nav.Approach
}

// Hears reports whether a colonist who wants some things should search for them.
func (o *Orders) Hears(c *Call, id world.ID, things iter.Seq[world.ID], wants func(world.ID) bool) bool {
	if !o.Crowded() || o.colonists.Get(id) == nil {
		return true
	}
	if c.tick != o.world.Tick() {
		c.tick, c.called = o.world.Tick(), c.called[:0]
		o.call(c, o.walkers.View(id), things, wants)
	}
	return c.toAll || slices.Contains(c.called, id)
}

func (o *Orders) call(c *Call, view nav.View, things iter.Seq[world.ID], wants func(world.ID) bool) {
	const calledForEach = 4
	c.goals = c.goals[:0]
	for thing := range things {
		if p, lands := view.Landing(o.world.Place(thing)); lands && view.ReachesAny(p, o.Homes()) && view.ReachedFromAny(o.Homes(), p) {
			c.goals = append(c.goals, nav.Approach{Goal: p})
		}
	}
	// What is everywhere is soon found by anyone.
	c.toAll = len(c.goals)*calledForEach*calledForEach > o.colonists.Len()
	if c.toAll {
		return
	}
	for _, goal := range c.goals {
		enough := len(c.called) + calledForEach
		for way := range view.Toward(goal) {
			for other := range o.world.At(way.From) {
				if o.colonists.Get(other) != nil && wants(other) {
					c.called = append(c.called, other)
				}
			}
			if len(c.called) >= enough {
				break
			}
		}
	}
}
