package steward

import (
	"strings"

	"colony/world"
)

// clearBlockedOrders deals with the orders below the base that cannot be carried out, and
// cancels any harvest that cannot be reached.
func (t *turn) clearBlockedOrders() {
	for p := range t.colony.bounds.Points() {
		c := t.colony.cell(p)
		belowBase := p.Y > t.base.bottomRow()
		switch {
		case c.Blocked == "unreachable" && (belowBase || c.Order == "harvest"):
			t.order("cancel %v", p)
		case c.Blocked == "would_trap" && belowBase:
			t.clearUnsafeOrder(p)
		}
	}
}

// clearUnsafeOrder tries to give the worker a way back, and otherwise cancels the order.
// It then forbids the rock, so that the next way is planned around it.
func (t *turn) clearUnsafeOrder(p world.Point) {
	c := t.colony.cell(p)
	why := t.game.View().Tile(p).Why
	if strings.Contains(why, "would be cut off") {
		return // someone is in the way, and will move
	}
	if c.Planned == nil && strings.Contains(why, "could not get back") && t.connectWouldBuild(p) {
		accepted := t.order("connect %v", p)
		if accepted {
			return
		}
	}
	t.order("cancel %v", p)
	if !isOpen(c) {
		t.order("forbid %v", p)
	}
}

// connectWouldBuild reports whether a way to a tile would add a ladder or the like.
func (t *turn) connectWouldBuild(p world.Point) bool { return len(t.preview("connect %v", p).Cost) > 0 }
