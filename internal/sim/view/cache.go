package view

import (
	"iter"

	"colony/internal/sim/system"
	"colony/orders"
	"colony/world"
)

const (
	// maxSampledMarks is about how many marks a refresh examines. If there are more,
	// it takes an even sample, and examines the others only when they are in view.
	maxSampledMarks = 1000

	cacheTicks        = world.TicksPerSecond
	sampledCacheTicks = 4 * world.TicksPerSecond
)

// Cache keeps what is too slow to work out for every frame. Its zero value is empty.
type Cache struct {
	expires  int // a tick
	blocked  map[world.Point]orders.Blocked
	alerts   []Alert
	supplies []Supply
	stocks   []world.Stack
	spill    spillCache

	lit        map[world.ID]bool // the buildings whose scripts have been asked how they look
	litExpires int

	inquiry     *orders.Inquiry
	inquiryTick int // an inquiry holds only for the tick in which it began
}

// Clear empties the cache, so that the next view is up to date.
func (c *Cache) Clear() { *c = Cache{} }

// refresh fills the cache again if it has expired.
func (c *Cache) refresh(s *system.Set) {
	now := s.World.Tick()
	if c.expires > now {
		return
	}
	lifetime := cacheTicks
	stride := 1
	for stride*maxSampledMarks < s.Orders.MarkCount() {
		lifetime = sampledCacheTicks
		stride *= 2
	}
	c.expires = now + lifetime
	c.inquiry = newInquiry(s)
	c.inquiryTick = now
	c.alerts = lastingAlerts(s, c.inquiry, stride)
	c.blocked = map[world.Point]orders.Blocked{}
	for p := range sampleMarks(s, stride) {
		c.blocked[p] = c.inquiry.Blocked(p)
	}
	c.supplies = supplies(s, c.inquiry)
	c.stocks = stocksInReach(s, c.inquiry)
}

// looksOn asks a building's script, unless it has lately, since there may be many frames in a tick.
func (c *Cache) looksOn(s *system.Set, id world.ID) bool {
	const lifetime = 5
	if now := s.World.Tick(); now >= c.litExpires {
		c.lit = map[world.ID]bool{}
		c.litExpires = now + lifetime
	}
	on, known := c.lit[id]
	if !known {
		on, _ = s.Scripts.Panels().LooksOn(id) // its lines show an error
		c.lit[id] = on
	}
	return on
}

// sampledBlockedAt is like blockedAt, but finds nothing for a mark outside the sample.
func (c *Cache) sampledBlockedAt(s *system.Set, p world.Point) orders.Blocked {
	c.refresh(s)
	return c.blocked[p]
}

// blockedAt says what has lately held up the mark on a tile.
func (c *Cache) blockedAt(s *system.Set, p world.Point) orders.Blocked {
	c.refresh(s)
	blocked, known := c.blocked[p]
	if known || s.Orders.MarkCount() <= maxSampledMarks {
		return blocked
	}
	if c.inquiryTick != s.World.Tick() {
		c.inquiry = newInquiry(s)
		c.inquiryTick = s.World.Tick()
	}
	c.blocked[p] = c.inquiry.Blocked(p)
	return c.blocked[p]
}

// sampleMarks yields about one mark in every stride. It chooses by place, so that
// the sample stays the same while work goes on.
func sampleMarks(s *system.Set, stride int) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for m := range s.Orders.Marks() {
			if (m.At.X+7*m.At.Y)%stride == 0 && !yield(m.At) {
				return
			}
		}
	}
}
