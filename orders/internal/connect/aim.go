package connect

import (
	"container/heap"
	"math"

	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// aim is the heuristic that turns a search into weighted A*. It prices the way to a
// target as the mean of the ground met so far, and a little more. So the search heads
// straight there, and spreads only around what is in its way.
type aim struct {
	target       world.Point
	atMark       bool // the target is on another connection, and is not yet home
	across, down int  // the cost of one tile each way
}

// costFrom estimates the cost from a tile to the target. With no aim it is zero.
func (a *aim) costFrom(p world.Point) int {
	if a == nil {
		return 0
	}
	return a.between(p, a.target)
}

func (a *aim) between(p, q world.Point) int {
	dx, dy := p.X-q.X, p.Y-q.Y
	return max(dx, -dx)*a.across + max(dy, -dy)*a.down
}

// aimFrom aims the search at the nearest tile that is connected to home. If it may
// share, it aims at another connection that is nearer still.
func (s *pathSearch) aimFrom(from world.Point, mayShare bool) {
	const extra = 8 // an eighth more
	across := walkCost + s.digTicks/max(s.digs, 1)
	down := across + s.ladder.Work + fetchCost
	a := &aim{target: s.homes[0], across: across + across/extra + 1, down: down + down/extra + 1}
	least := math.MaxInt
	for p := range s.routes.Explore(s.homes...) {
		if cost := a.between(from, p); cost < least && s.isJoinedToHome(p) {
			least = cost
			a.target = p
		}
	}
	if mayShare {
		a.preferMark(s.drafter.Marks, from, least)
	}
	s.aim = a
	for _, n := range s.open {
		n.estimate = n.cost + a.costFrom(n.at)
	}
	heap.Init(&s.open)
}

// preferMark aims at the nearest dig of any connection, if that costs less than limit.
func (a *aim) preferMark(book *marks.Book, from world.Point, limit int) {
	for _, goal := range book.Goals() {
		for m := range book.Connection(goal) {
			if cost := a.between(from, m.At); m.Clear == rules.Dig && cost < limit {
				limit = cost
				a.target = m.At
				a.atMark = true
			}
		}
	}
}
