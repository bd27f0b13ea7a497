package world

import (
	"cmp"
	"fmt"
	"iter"

	"colony/world/fixed"
)

// Point is the position of a tile, counted from 0,0 at the top left.
type Point struct{ X, Y int }

// Pt returns the point x,y.
func Pt(x, y int) Point { return Point{x, y} }

// TileAt returns the tile that holds the feet of a body at pos.
func TileAt(pos fixed.Vec) Point { return Point{pos.X.Floor(), (pos.Y - fixed.Epsilon).Floor()} }

// Shift returns the point dx to the right of p and dy below it.
func (p Point) Shift(dx, dy int) Point { return Point{p.X + dx, p.Y + dy} }

// Above returns the tile over p.
func (p Point) Above() Point { return Point{p.X, p.Y - 1} }

// Below returns the tile under p.
func (p Point) Below() Point { return Point{p.X, p.Y + 1} }

// Foot returns the tile's bottom centre, where a body stands in it.
func (p Point) Foot() fixed.Vec {
	return fixed.Vec{X: fixed.Int(p.X) + fixed.Half, Y: fixed.Int(p.Y + 1)}
}

// Centre returns the middle of the tile.
func (p Point) Centre() fixed.Vec { return p.Foot().Sub(fixed.Vec{Y: fixed.Half}) }

// Distance counts the tiles from p to q, a diagonal step being one.
func (p Point) Distance(q Point) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }

// Compare orders points by row and then by column. The simulation breaks ties with it.
func (p Point) Compare(q Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) }

// Around returns the tiles within distance of p.
func (p Point) Around(distance int) Rect { return Rect{p, p}.Grow(distance) }

// String returns the tile as a command names it: "3,4".
func (p Point) String() string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// Rect is a block of tiles. It includes both corners.
type Rect struct{ Min, Max Point }

// Span returns the rectangle with opposite corners a and b.
func Span(a, b Point) Rect {
	return Rect{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Grow returns r with a margin on every side.
func (r Rect) Grow(margin int) Rect {
	return Rect{r.Min.Shift(-margin, -margin), r.Max.Shift(margin, margin)}
}

// Union returns the smallest rectangle that contains r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Clip returns the intersection of r and s, which may be empty.
func (r Rect) Clip(s Rect) Rect {
	return Rect{
		Point{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)},
		Point{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)},
	}
}

// Width counts the columns of r.
func (r Rect) Width() int { return max(0, r.Max.X-r.Min.X+1) }

// Height counts the rows of r.
func (r Rect) Height() int { return max(0, r.Max.Y-r.Min.Y+1) }

// Points yields the tiles of r, row by row from the top left.
func (r Rect) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y <= r.Max.Y; y++ {
			for x := r.Min.X; x <= r.Max.X; x++ {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// String returns the area as a command names it.
func (r Rect) String() string {
	if r.Min == r.Max {
		return r.Min.String()
	}
	return r.Min.String() + " " + r.Max.String()
}
