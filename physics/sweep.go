package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// noFloors is the floorsFrom of a sweep that only solid tiles can stop.
const noFloors = fixed.Max

// swept is how a sweep ended.
type swept struct {
	to      fixed.Vec
	normal  world.Point // of what stopped it, on each axis
	wall    world.Point // the tile that stopped it sideways
	surface world.Point // the tile that stopped it up or down
	unsure  bool        // it was stopped by a tile that is only taken to be solid
}

// axis is the progress of a sweep in one direction.
type axis struct {
	sign   int
	wanted fixed.Num // the whole distance asked for
	travel fixed.Num // as much of it as nothing has blocked
	next   fixed.Num // the distance at which the leading edge enters a new tile
}

func newAxis(delta, low, high fixed.Num, first, last int) axis {
	a := axis{sign: delta.Sign(), wanted: delta.Abs(), travel: delta.Abs(), next: low - fixed.Int(first)}
	if delta > 0 {
		a.next = fixed.Int(last+1) - high
	}
	return a
}

func (a axis) crosses() bool { return a.next < a.travel }

// when returns the displacement on a at the moment that other enters a new tile.
func (a axis) when(other axis) fixed.Num {
	return fixed.Num(a.sign) * min(a.travel, a.next, a.wanted.Scale(other.next, other.wanted))
}

// sweep moves the figure along a line, testing each column and row of tiles in
// the order that it enters them. An axis that is blocked stops and the other
// goes on, which is sliding. Floors that are not solid, such as platforms, stop
// a descent at any height from floorsFrom down.
func (f Figure) sweep(t world.Terrain, from, delta fixed.Vec, floorsFrom fixed.Num) (s swept) {
	in := f.tiles(from)
	x := newAxis(delta.X, from.X-f.HalfWidth, from.X+f.HalfWidth, in.Min.X, in.Max.X)
	y := newAxis(delta.Y, from.Y-f.Height, from.Y, in.Min.Y, in.Max.Y)
	for x.crosses() || y.crosses() {
		if x.crosses() && (!y.crosses() || x.next.Times(y.wanted) <= y.next.Times(x.wanted)) {
			now := f.tiles(from.Add(fixed.Vec{Y: y.when(x)}))
			trail(&in.Min.Y, &in.Max.Y, now.Min.Y, now.Max.Y, y.sign)
			column := in
			enter(&column.Min.X, &column.Max.X, x.sign)
			if tile, blocked := f.obstacle(t, column); blocked {
				x.travel, s.normal.X, s.wall = x.next, -x.sign, tile
				s.unsure = s.unsure || t.Shape(tile).Has(world.Unseen)
			} else {
				in, x.next = in.Union(column), x.next+fixed.One
			}
			continue
		}
		now := f.tiles(from.Add(fixed.Vec{X: x.when(y)}))
		trail(&in.Min.X, &in.Max.X, now.Min.X, now.Max.X, x.sign)
		row := in
		enter(&row.Min.Y, &row.Max.Y, y.sign)
		tile, blocked := f.obstacle(t, row)
		if !blocked && y.sign > 0 && fixed.Int(row.Min.Y) >= floorsFrom {
			tile, blocked = f.floorOver(t, row)
		}
		if blocked {
			y.travel, s.normal.Y, s.surface = y.next, -y.sign, tile
			s.unsure = s.unsure || t.Shape(tile).Has(world.Unseen)
		} else {
			in, y.next = in.Union(row), y.next+fixed.One
		}
	}
	s.to = from.Add(fixed.Vec{X: fixed.Num(x.sign) * x.travel, Y: fixed.Num(y.sign) * y.travel})
	return s
}

// trail lets go of the tiles that the back edge has left.
func trail(first, last *int, nowFirst, nowLast, sign int) {
	if sign > 0 {
		*first = nowFirst
	} else if sign < 0 {
		*last = nowLast
	}
}

// enter narrows a range to the one line of tiles just ahead of it.
func enter(first, last *int, sign int) {
	ahead := *first - 1
	if sign > 0 {
		ahead = *last + 1
	}
	*first, *last = ahead, ahead
}

// floorOver returns a tile of row on whose top the figure would be borne.
func (f Figure) floorOver(t world.Terrain, row world.Rect) (world.Point, bool) {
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
