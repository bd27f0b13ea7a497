// Package tally counts the work that a colony gets done.
//
// The comparison with release 1 compiles this file into that release too, so that both
// sides are counted alike. It may use only what release 1 exports.
package tally

import (
	"colony/orders"
	"colony/world"
)

// Work is what a colony has got done.
type Work struct {
	TilesDug       int `json:"tiles_dug"`
	GoodsHauled    int `json:"goods_hauled"` // single items, put down at the end of a haul
	LoadsHauled    int `json:"loads_hauled"`
	BatchesCrafted int `json:"batches_crafted"`
}

// Counter adds up the work in a world. It changes nothing there.
type Counter struct {
	Work
	world   *world.World
	carried map[world.ID]int // before this tick
}

// New starts counting. Call [Counter.BeforeTick] before each tick.
func New(w *world.World) *Counter {
	c := &Counter{world: w, carried: map[world.ID]int{}}
	w.On(orders.WorkDone, c.workDone)
	w.On(orders.Crafted, func(world.Event) { c.BatchesCrafted++ })
	return c
}

// BeforeTick notes what everyone carries, since the event of a haul does not say how much was
// put down. Goods that are picked up and put down within one tick are therefore missed.
func (c *Counter) BeforeTick() {
	clear(c.carried)
	for id := range c.world.All(world.Creature) {
		if goods := c.goodsOf(id); goods > 0 {
			c.carried[id] = goods
		}
	}
}

func (c *Counter) workDone(e world.Event) {
	switch e.Word {
	case string(orders.Dig):
		c.TilesDug++
	case string(orders.Haul):
		c.LoadsHauled++
		if c.world.Alive(e.Who) {
			c.GoodsHauled += max(c.carried[e.Who]-c.goodsOf(e.Who), 0)
		}
	}
}

func (c *Counter) goodsOf(carrier world.ID) (goods int) {
	for _, item := range c.world.Held(carrier) {
		if !c.world.Worn(item) {
			goods += c.world.Count(item)
		}
	}
	return goods
}
