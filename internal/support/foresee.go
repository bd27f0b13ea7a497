package support

import (
	"slices"

	"colony/world"
)

// edited is a world as it would be after some edits.
type edited struct {
	*world.World
	tiles map[world.Point]*world.Tile
}

func (e edited) Tile(p world.Point) *world.Tile {
	if tile := e.tiles[p]; tile != nil {
		return tile
	}
	return e.World.Tile(p)
}

// Falls lists up to a number of the weak tiles that stand now, and would fall after some
// edits: first those that would go at once, and then those that they held up.
func Falls(w *world.World, most int, edits ...world.Replacement) (falls []world.Point) {
	if !slices.ContainsFunc(edits, func(e world.Replacement) bool { return mayMatter(w, e) }) {
		return nil
	}
	after := edited{w, map[world.Point]*world.Tile{}}
	var changed []world.Point
	set := func(p world.Point, tile *world.Tile) {
		after.tiles[p] = tile
		changed = append(changed, p)
	}
	for _, e := range edits {
		set(e.At, e.With)
	}
	for i := 0; i < len(changed) && len(falls) < most; i++ {
		p := changed[i]
		if above := p.Above(); w.Contains(above) && after.Tile(above).Falls && after.Tile(p).Shape.Flags() == 0 {
			set(above, w.Air())
		}
		for q := range Dependents(after, p) {
			if Unsupported(after, q) && !Unsupported(w, q) {
				falls = append(falls, q)
				set(q, w.Air())
			}
		}
	}
	return falls[:min(len(falls), most)]
}

// mayMatter spares most edits the work of supposing them.
func mayMatter(w *world.World, e world.Replacement) bool {
	above := w.Tile(e.At.Above())
	if e.With.Weak != nil || above.Falls || above.Props {
		return true
	}
	for dx := -maxSpan; dx <= maxSpan; dx++ {
		if w.Tile(e.At.Shift(dx, -1)).Weak != nil {
			return true
		}
	}
	return false
}

// PropSite returns the nearest stack of props that would let an edit bring nothing down. It has
// only the tiles that lack a prop, each of which has been seen and is vacant.
func PropSite(w *world.World, e world.Replacement, vacant func(world.Point) bool) (prop *world.Tile, stack world.Rect, found bool) {
	tiles := w.Catalog().Tiles()
	i := slices.IndexFunc(tiles, func(t *world.Tile) bool { return t.Props })
	falls := Falls(w, 1, e)
	if i < 0 || len(falls) == 0 {
		return nil, stack, false
	}
	prop = tiles[i]
	for distance := range 2*maxSpan + 1 {
		for _, side := range [...]int{-1, 1} {
			top := world.Pt(e.At.X+side*distance, falls[0].Y+1)
			edits := []world.Replacement{e}
			for p := top; p != e.At && w.Seen(p) && w.Tile(p) == w.Air() && vacant(p); p = p.Below() {
				edits = append(edits, world.Replacement{At: p, With: prop})
				stack = world.Span(top, p)
			}
			if len(edits) > 1 && len(Falls(w, 1, edits...)) == 0 {
				return prop, stack, true
			}
		}
	}
	return nil, stack, false
}
