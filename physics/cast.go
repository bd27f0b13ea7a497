package physics

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Cast describes a query along a line.
type Cast struct {
	From, To fixed.Vec
	Groups   Groups   // the bodies that it can hit
	Ignore   world.ID // usually the body that casts
}

// Hit is the first thing that a cast hit.
type Hit struct {
	Body   world.ID    // zero for terrain
	Pos    fixed.Vec   // of the ray or box at the hit
	Normal world.Point // of the side that was hit
}

// RayCast returns the first solid tile, door or body on a line.
func (e *Engine) RayCast(cast Cast) (Hit, bool) {
	return e.BoxCast(cast, Figure{HalfWidth: fixed.Epsilon, Height: fixed.Epsilon})
}

// BoxCast returns the first tile or body that a figure would hit along a line.
func (e *Engine) BoxCast(cast Cast, f Figure) (hit Hit, found bool) {
	delta := cast.To.Sub(cast.From)
	nearest := fixed.Max
	consider := func(body world.ID, fraction fixed.Num, normal world.Point) {
		if fraction < nearest {
			nearest = fraction
			hit = Hit{Body: body, Pos: cast.From.Add(delta.Scale(fraction, fixed.One)), Normal: normal}
			found = true
		}
	}
	// A sweep keeps sliding after one axis is blocked. The cast ends at the earlier block.
	s := f.sweep(e.world, cast.From, delta, noFloors)
	if s.normal.X != 0 {
		consider(0, (s.to.X - cast.From.X).Div(delta.X), world.Pt(s.normal.X, 0))
	}
	if s.normal.Y != 0 {
		consider(0, (s.to.Y - cast.From.Y).Div(delta.Y), world.Pt(0, s.normal.Y))
	}
	if cast.Groups == 0 {
		return hit, found
	}
	crossed := f.tiles(cast.From).Union(f.tiles(s.to))
	for id := range e.near(crossed, cast.Groups) {
		b := e.bodies.Get(id)
		if !cast.canHit(id, b) {
			continue
		}
		if fraction, normal, overlaps := f.firstOverlap(cast.From, delta, b.figure, e.world.Pos(id)); overlaps {
			consider(id, fraction, normal)
		}
	}
	return hit, found
}

// canHit reports whether the cast applies to an entity. b is nil if it has no body.
func (c Cast) canHit(id world.ID, b *body) bool {
	return b != nil && id != c.Ignore && b.group&c.Groups != 0
}

// ConeScan lists, nearest first, the bodies whose centres are inside a cone and in
// line of sight of its tip. The cast gives the cone's axis and length. cosine is the
// cosine of the angle between its axis and its side.
func (e *Engine) ConeScan(cast Cast, cosine fixed.Num) (seen []world.ID) {
	axis := cast.To.Sub(cast.From)
	length := axis.Len()
	offset := func(id world.ID) fixed.Vec {
		return e.world.Pos(id).Sub(fixed.Vec{Y: e.bodies.Get(id).figure.Height / 2}).Sub(cast.From)
	}
	for id := range e.near(world.TileAt(cast.From).Around(length.Ceil()), cast.Groups) {
		if !cast.canHit(id, e.bodies.Get(id)) {
			continue
		}
		to := offset(id)
		if to.Len() > length || to.Dot(axis) < to.Len().Mul(cosine).Times(length) {
			continue
		}
		if _, hidden := e.RayCast(Cast{From: cast.From, To: cast.From.Add(to)}); !hidden {
			seen = append(seen, id)
		}
	}
	slices.SortStableFunc(seen, func(a, b world.ID) int { return cmp.Compare(offset(a).Len(), offset(b).Len()) })
	return seen
}
