package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// noFloors is the floorsFrom of a sweep that only solid tiles can stop.
const noFloors = fixed.Max

// sweepResult is where a sweep ended, and what stopped it.
type sweepResult struct {
	to        fixed.Vec
	normal    world.Point // of what stopped it, on each axis
	wall      world.Point // the tile that stopped it sideways
	surface   world.Point // the tile that stopped it up or down
	hitUnseen bool        // an unseen tile stopped it, which may not really be solid
}

// axis is the progress of a sweep in one direction.
type axis struct {
	sign   int
	wanted fixed.Num // the whole distance asked for
	travel fixed.Num // the part of it that is not blocked
	next   fixed.Num // the distance at which the leading edge enters a new tile
}

// newAxis starts a move by delta, for a box that spans low to high and overlaps the
// tiles first to last.
func newAxis(delta, low, high fixed.Num, first, last int) axis {
	a := axis{sign: delta.Sign(), wanted: delta.Abs(), travel: delta.Abs()}
	if delta > 0 {
		a.next = fixed.Int(last+1) - high
	} else {
		a.next = low - fixed.Int(first)
	}
	return a
}

// crosses reports whether the rest of the move enters a new tile.
func (a axis) crosses() bool { return a.next < a.travel }

// offsetWhenCrossing returns the displacement on a at the moment that other enters a new tile.
func (a axis) offsetWhenCrossing(other axis) fixed.Num {
	return fixed.Num(a.sign) * min(a.travel, a.next, a.wanted.Scale(other.next, other.wanted))
}

// sweep moves the figure along a line, testing each column and row of tiles in
// the order that it enters them. When one axis is blocked the other continues, so the
// figure slides. Floors that are not solid, such as platforms, stop a descent only if
// they are at the height floorsFrom or lower.
func (f Figure) sweep(t world.Terrain, from, delta fixed.Vec, floorsFrom fixed.Num) (s sweepResult) {
	covered := f.tiles(from)
	x := newAxis(delta.X, from.X-f.HalfWidth, from.X+f.HalfWidth, covered.Min.X, covered.Max.X)
	y := newAxis(delta.Y, from.Y-f.Height, from.Y, covered.Min.Y, covered.Max.Y)
	for x.crosses() || y.crosses() {
		columnFirst := x.crosses() && (!y.crosses() || x.next.Times(y.wanted) <= y.next.Times(x.wanted))
		if columnFirst {
			now := f.tiles(from.Add(fixed.Vec{Y: y.offsetWhenCrossing(x)}))
			advanceTrailingEdge(&covered.Min.Y, &covered.Max.Y, now.Min.Y, now.Max.Y, y.sign)
			column := covered
			column.Min.X = lineAhead(covered.Min.X, covered.Max.X, x.sign)
			column.Max.X = column.Min.X
			if tile, blocked := f.obstacle(t, column); blocked {
				x.travel = x.next
				s.normal.X = -x.sign
				s.wall = tile
				s.hitUnseen = s.hitUnseen || t.Shape(tile).Has(world.Unseen)
			} else {
				covered = covered.Union(column)
				x.next += fixed.One
			}
			continue
		}
		now := f.tiles(from.Add(fixed.Vec{X: x.offsetWhenCrossing(y)}))
		advanceTrailingEdge(&covered.Min.X, &covered.Max.X, now.Min.X, now.Max.X, x.sign)
		row := covered
		row.Min.Y = lineAhead(covered.Min.Y, covered.Max.Y, y.sign)
		row.Max.Y = row.Min.Y
		tile, blocked := f.obstacle(t, row)
		if !blocked && y.sign > 0 && fixed.Int(row.Min.Y) >= floorsFrom {
			tile, blocked = f.findFloor(t, row)
		}
		if blocked {
			y.travel = y.next
			s.normal.Y = -y.sign
			s.surface = tile
			s.hitUnseen = s.hitUnseen || t.Shape(tile).Has(world.Unseen)
		} else {
			covered = covered.Union(row)
			y.next += fixed.One
		}
	}
	s.to = from.Add(fixed.Vec{X: fixed.Num(x.sign) * x.travel, Y: fixed.Num(y.sign) * y.travel})
	return s
}

// advanceTrailingEdge drops from the range first to last the tiles that the box has left.
func advanceTrailingEdge(first, last *int, nowFirst, nowLast, sign int) {
	if sign > 0 {
		*first = nowFirst
	} else if sign < 0 {
		*last = nowLast
	}
}

// lineAhead returns the row or column just beyond the range first to last, in the direction sign.
func lineAhead(first, last, sign int) int {
	if sign > 0 {
		return last + 1
	}
	return first - 1
}

// findFloor returns a tile of row whose top would support the figure.
func (f Figure) findFloor(t world.Terrain, row world.Rect) (world.Point, bool) {
	for p := range row.Points() {
		if f.Borne(t, p.Above()) {
			return p, true
		}
	}
	return world.Point{}, false
}

// Passes reports whether the figure can go straight from one position to
// another without touching a solid tile.
func (f Figure) Passes(t world.Terrain, from, to fixed.Vec) bool {
	return f.sweep(t, from, to.Sub(from), noFloors).to == to
}

// firstOverlap finds the fraction of a move at which the figure first overlaps
// another that stands still at otherPos. The normal is zero if they overlap from
// the start.
func (f Figure) firstOverlap(
	from, delta fixed.Vec, other Figure, otherPos fixed.Vec,
) (fraction fixed.Num, normal world.Point, hit bool) {
	// The slab method: each axis narrows the part of the move, from fraction to
	// end, in which the two overlap.
	end := fixed.One
	narrow := func(low, high, delta fixed.Num, side world.Point) (possible bool) {
		if delta == 0 {
			return low < 0 && high > 0
		}
		enter, leave := low.Div(delta), high.Div(delta)
		if delta < 0 {
			enter, leave = leave, enter
			side = world.Pt(-side.X, -side.Y)
		}
		if enter >= fraction {
			fraction = enter
			normal = side
		}
		end = min(end, leave)
		return true
	}
	offset := otherPos.Sub(from)
	reach := f.HalfWidth + other.HalfWidth
	hit = narrow(offset.X-reach, offset.X+reach, delta.X, world.Pt(-1, 0))
	if hit {
		hit = narrow(offset.Y-other.Height, offset.Y+f.Height, delta.Y, world.Pt(0, -1))
	}
	return fraction, normal, hit && fraction < end
}
