package steward

import (
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// clearBlockedOrders deals with the orders below the base that cannot be carried out, and
// cancels any harvest that cannot be reached.
func (t *turn) clearBlockedOrders() {
	for p, c := range t.Colony.Marked() {
		belowBase := p.Y > t.base.bottomRow()
		switch {
		case c.Blocked == "" || t.isAtBarrier(p):
		case c.Blocked == "unreachable" && (belowBase || c.Order == "harvest"):
			t.Order("cancel %v", p)
		case c.Blocked == "would_trap" && belowBase:
			t.clearUnsafeOrder(p)
		}
	}
}

// clearUnsafeOrder tries to give the worker a way back, and otherwise cancels the order.
// It then forbids the rock, so that the next way is planned around it.
func (t *turn) clearUnsafeOrder(p world.Point) {
	c := t.Colony.Cell(p)
	why := t.Game.View().Tile(p).Why
	if strings.Contains(why, "would be cut off") {
		return // someone is in the way, and will move
	}
	if c.Planned == nil && strings.Contains(why, "could not get back") && t.connectWouldBuild(p) {
		accepted := t.Order("connect %v", p)
		if accepted {
			return
		}
	}
	t.Order("cancel %v", p)
	if !player.IsOpen(c) {
		t.Order("forbid %v", p)
	}
}

// connectWouldBuild reports whether a way to a tile would add a ladder or the like.
func (t *turn) connectWouldBuild(p world.Point) bool { return len(t.Preview("connect %v", p).Cost) > 0 }

// isAtBarrier reports whether a tile is in or just above a barrier that is being crossed, where a plan has its own orders.
func (t *turn) isAtBarrier(p world.Point) bool {
	return slices.ContainsFunc(t.Game.View().Barriers(), func(b view.Barrier) bool {
		return !b.Crossed && b.MarginTop() <= p.Y && p.Y <= b.Bottom+1
	})
}
