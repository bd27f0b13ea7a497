package physics

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Cast describes a look along a line.
type Cast struct {
	From, To fixed.Vec
	Groups   Groups   // the bodies that it can hit
	Ignore   world.ID // usually whoever is looking
}

// Hit is the first thing that a cast met.
type Hit struct {
	Body   world.ID    // zero for terrain
	Pos    fixed.Vec   // where the ray or box had got to
	Normal world.Point // of the side that was met
}

// RayCast returns the first solid tile, door or body on a line.
func (e *Engine) RayCast(cast Cast) (Hit, bool) {
	return e.BoxCast(cast, Figure{HalfWidth: fixed.Epsilon, Height: fixed.Epsilon})
}

// BoxCast returns the first tile or body that a figure would meet on a line.
func (e *Engine) BoxCast(cast Cast, f Figure) (hit Hit, found bool) {
	delta, nearest := cast.To.Sub(cast.From), fixed.Max
	consider := func(body world.ID, share fixed.Num, normal world.Point) {
		if share < nearest {
			nearest, found = share, true
			hit = Hit{Body: body, Pos: cast.From.Add(delta.Scale(share, fixed.One)), Normal: normal}
		}
	}
	// A sweep slides on after it is stopped. The cast ends at the first stop.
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
	for id := range e.world.Within(e.reaching(f.tiles(cast.From).Union(f.tiles(s.to)))) {
		if b := e.bodies.Get(id); b != nil && id != cast.Ignore && b.group&cast.Groups != 0 {
			if share, normal, met := f.meets(cast.From, delta, b.figure, e.world.Pos(id)); met {
				consider(id, share, normal)
			}
		}
	}
	return hit, found
}

// ConeScan lists, nearest first, the bodies whose middles are in plain sight
// inside a cone. The cast is the cone's axis and length, and cosine that of the
// angle between its axis and its side.
func (e *Engine) ConeScan(cast Cast, cosine fixed.Num) (seen []world.ID) {
	axis := cast.To.Sub(cast.From)
	length := axis.Len()
	offset := func(id world.ID) fixed.Vec {
		return e.world.Pos(id).Sub(fixed.Vec{Y: e.bodies.Get(id).figure.Height / 2}).Sub(cast.From)
	}
	for id := range e.world.Within(e.reaching(world.TileAt(cast.From).Around(length.Ceil()))) {
		if b := e.bodies.Get(id); b == nil || id == cast.Ignore || b.group&cast.Groups == 0 {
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
