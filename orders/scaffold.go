package orders

import (
	"slices"

	"colony/world"
)

// A room that is taller than a dwarf can reach has a top that can be dug only
// while standing on the rock below it. Those top marks are often still buried, so
// they have no standing place to lose, and cutOffBy cannot speak for them. Such a
// room is dug from the top down instead.

// scaffoldRange is how far sideways and up a tile is thought of as a way to others.
const scaffoldRange = 10

// scaffolds returns digging that should go before m, because m may be needed to
// stand on; or nil.
func (a *audit) scaffolds(m *mark) *mark {
	if m.clear != Dig || a.finalTile(m.at.Above()).Solid || a.finalTile(m.at).Shape.Has(world.Ladder|world.Platform) {
		return nil
	}
	var few [128]*mark
	higher := a.diggingAbove(m, few[:0])
	if !slices.ContainsFunc(higher, func(top *mark) bool { return top.at.Y < m.at.Y-armsReach && a.lofty(top) }) {
		return nil
	}
	slices.SortFunc(higher, func(b, c *mark) int { return b.at.Compare(c.at) })
	for _, next := range higher {
		if a.feasible(next) {
			return next
		}
	}
	return nil
}

// diggingAbove appends the dig marks higher than m in the same hollow.
func (a *audit) diggingAbove(m *mark, higher []*mark) []*mark {
	window := world.Span(m.at.Shift(-scaffoldRange, -scaffoldRange), m.at.Shift(scaffoldRange, 0))
	var visited [scaffoldRange + 1][2*scaffoldRange + 1]bool
	var few [64]world.Point
	for todo := append(few[:0], m.at); len(todo) > 0; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		next := a.marks.tiles.get(p)
		if next != nil && next.clear == Dig && p.Y < m.at.Y {
			higher = append(higher, next)
		}
		for _, q := range [...]world.Point{p.Above(), p.Shift(-1, 0), p.Shift(1, 0)} {
			if !window.Contains(q) {
				continue
			}
			if seen := &visited[q.Y-window.Min.Y][q.X-window.Min.X]; !*seen && !a.finalTile(q).Solid {
				*seen, todo = true, append(todo, q)
			}
		}
	}
	return higher
}

// lofty reports whether a mark would be out of reach once all else is done.
func (a *audit) lofty(m *mark) bool {
	figure, done := a.typical.profile.Figure(), finished{a.Orders}
	for _, offset := range floorFirst {
		if stand := m.at.Shift(offset.X, offset.Y); figure.Fits(done, stand) && figure.Borne(done, stand) && world.ClearLine(done, stand, m.at) {
			return false
		}
	}
	return true
}

// floorFirst lists the offsets within arm's reach, from straight below.
var floorFirst = slices.SortedStableFunc(slices.Values(nearestFirst), func(a, b world.Point) int { return a.X*a.X - b.X*b.X })

// finished is the terrain as it will be once every mark is done.
type finished struct{ *Orders }

func (f finished) Shape(p world.Point) world.Shape { return f.finalTile(p).Shape }
