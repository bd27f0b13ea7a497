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
	Tile   world.Point // that was hit, or that the body is in
}

// RayCast returns the first solid tile, door or body on a line.
func (e *Engine) RayCast(cast Cast) (Hit, bool) {
	return e.BoxCast(cast, Figure{HalfWidth: fixed.Epsilon, Height: fixed.Epsilon})
}

// BoxCast returns the first tile or body that a figure would hit along a line.
func (e *Engine) BoxCast(cast Cast, f Figure) (hit Hit, found bool) {
	return e.BoxCastAmong(cast, f, func(world.ID) bool { return true })
}

// BoxCastAmong is [Engine.BoxCast], but it passes through each body for which wanted returns false.
func (e *Engine) BoxCastAmong(cast Cast, f Figure, wanted func(world.ID) bool) (hit Hit, found bool) {
	hit, found = f.hitTerrain(e.world, cast.From, cast.To.Sub(cast.From))
	end := hit.Pos
	if !found {
		hit = Hit{}
	}
	if cast.Groups == 0 {
		return hit, found
	}
	delta := end.Sub(cast.From)
	nearest := fixed.Max
	for id := range e.near(e.searchArea(f.tiles(cast.From).Union(f.tiles(end))), cast.Groups) {
		b := e.bodies.Get(id)
		if !cast.canHit(id, b) || !wanted(id) {
			continue
		}
		fraction, normal, overlaps := f.firstOverlap(cast.From, delta, b.figure, e.world.Pos(id))
		if overlaps && fraction < nearest {
			nearest = fraction
			pos := cast.From.Add(delta.Scale(fraction, fixed.One))
			hit = Hit{Body: id, Pos: pos, Normal: normal, Tile: e.world.Place(id)}
			found = true
		}
	}
	return hit, found
}

// hitTerrain returns where a move first meets a tile that blocks the figure. If it meets
// none, the hit has only the position where the move ends.
func (f Figure) hitTerrain(t world.Terrain, from, delta fixed.Vec) (Hit, bool) {
	// A sweep keeps sliding after one axis is blocked, and a hit is at the earlier block.
	s := f.sweep(t, from, delta, noFloors)
	moved := s.to.Sub(from)
	wallFirst := moved.X.Abs().Times(delta.Y.Abs()) <= moved.Y.Abs().Times(delta.X.Abs())
	switch {
	case s.normal.X != 0 && (s.normal.Y == 0 || wallFirst):
		moved.Y = moved.Y.Limit(delta.Y.Scale(moved.X, delta.X).Abs())
		return Hit{Pos: from.Add(moved), Normal: world.Pt(s.normal.X, 0), Tile: s.wall}, true
	case s.normal.Y != 0:
		moved.X = moved.X.Limit(delta.X.Scale(moved.Y, delta.Y).Abs())
		return Hit{Pos: from.Add(moved), Normal: world.Pt(0, s.normal.Y), Tile: s.surface}, true
	}
	return Hit{Pos: s.to}, false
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
	for id := range e.near(e.searchArea(world.TileAt(cast.From).Around(length.Ceil())), cast.Groups) {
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
