package precedence

import (
	"cmp"
	"slices"

	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// A room that is taller than a dwarf can reach has a top that can be dug only while
// standing on the rock below it. Those top marks are often still buried, so they
// have no standing place to lose, and cutOffBy does not find them. Such a room is
// dug from the top down instead.

// roomRange is how far sideways and up from a mark its room is looked at.
const roomRange = 10

// diggingThatStandsOn returns digging that should go before m, because m may be
// needed to stand on; or nil.
func (g *Graph) diggingThatStandsOn(m *marks.Mark) *marks.Mark {
	if m.Clear != rules.Dig ||
		g.forecast.FinalTile(m.At.Above()).Solid ||
		g.forecast.Shape(m.At).Has(world.Ladder|world.Platform) ||
		g.ceilingInReach(m.At) {
		return nil
	}
	var buffer [128]world.Point
	higher := g.appendDiggingAbove(buffer[:0], m)
	tooHigh := func(top world.Point) bool { return top.Y < m.At.Y-worksite.Reach && g.outOfReachAtEnd(top) }
	if !slices.ContainsFunc(higher, tooHigh) {
		return nil
	}
	slices.SortFunc(higher, world.Point.Compare)
	for _, p := range higher {
		if next := g.marks.At(p); g.feasible(next) {
			return next
		}
	}
	return nil
}

// ceilingInReach is a quick proof that the finished room around a tile is not too tall.
func (g *Graph) ceilingInReach(at world.Point) bool {
	for dx := -roomRange; dx <= roomRange; dx++ {
		top := at.Shift(dx, -worksite.Reach)
		if g.roomRisesInto(top.Above()) && !g.forecast.FinalTile(top).Solid {
			return false
		}
	}
	return true
}

// roomRisesInto reports whether a tile will be part of the room below it. A ladder leads to another room.
func (g *Graph) roomRisesInto(p world.Point) bool {
	return !g.forecast.FinalTile(p).Shape.Has(world.Solid | world.Ladder)
}

// appendDiggingAbove appends the tiles to be dug that are higher than m in the same finished room.
func (g *Graph) appendDiggingAbove(higher []world.Point, m *marks.Mark) []world.Point {
	window := world.Span(m.At.Shift(-roomRange, -roomRange), m.At.Shift(roomRange, 0))
	var visited [roomRange + 1][2*roomRange + 1]bool
	var buffer [64]world.Point
	stack := append(buffer[:0], m.At)
	for len(stack) > 0 {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if p.Y < m.At.Y && g.marks.Digs(p) {
			higher = append(higher, p)
		}
		for _, next := range [...]world.Point{p.Above(), p.Shift(-1, 0), p.Shift(1, 0)} {
			if !window.Contains(next) {
				continue
			}
			seen := &visited[next.Y-window.Min.Y][next.X-window.Min.X]
			if !*seen && (next.Y == p.Y && !g.forecast.FinalTile(next).Solid || g.roomRisesInto(next)) {
				*seen = true
				stack = append(stack, next)
			}
		}
	}
	return higher
}

// outOfReachAtEnd reports whether a mark would be out of reach once all else is done.
func (g *Graph) outOfReachAtEnd(site world.Point) bool {
	figure := g.safety.Typical().Profile.Figure()
	for _, offset := range sameColumnFirst {
		stand := site.Shift(offset.X, offset.Y)
		if figure.Fits(g.forecast, stand) && figure.Borne(g.forecast, stand) && world.ClearLine(g.forecast, stand, site) {
			return false
		}
	}
	return true
}

// sameColumnFirst lists the offsets within reach, beginning where a floor is likeliest.
var sameColumnFirst = slices.SortedStableFunc(slices.Values(worksite.NearestFirst), func(a, b world.Point) int {
	return cmp.Or(a.X*a.X-b.X*b.X, b.Y-a.Y)
})
