package world

import "cmp"

// SightRange is how many tiles a creature sees in every direction.
const SightRange = 12

// ClearLine reports whether the line between the centres of a and b passes
// through no other solid tile. It may graze one corner, but cannot slip
// between two that touch.
func ClearLine(terrain Terrain, a, b Point) bool {
	stepX, stepY := cmp.Compare(b.X, a.X), cmp.Compare(b.Y, a.Y)
	width, height := (b.X-a.X)*stepX, (b.Y-a.Y)*stepY
	solid := func(p Point) bool { return terrain.Shape(p).Has(Solid) }
	// lead is positive when the line meets the next column before the next row.
	lead := width - height
	for p := a; p != b; {
		switch {
		case lead > 0:
			p.X += stepX
			lead -= 2 * height
		case lead < 0:
			p.Y += stepY
			lead += 2 * width
		case solid(p.Shift(stepX, 0)) && solid(p.Shift(0, stepY)):
			return false
		default:
			p = p.Shift(stepX, stepY)
			lead += 2 * (width - height)
		}
		if p != b && solid(p) {
			return false
		}
	}
	return true
}

// Seen reports whether the colony has seen p.
func (w *World) Seen(p Point) bool { return !w.Contains(p) || w.ground.Seen[w.Cell(p)] }

// AllSeen reports whether nothing is hidden.
func (w *World) AllSeen() bool { return w.unseen.total == 0 }

// KnownTile returns the tile at p as the colony knows it: stone, if it is unseen.
func (w *World) KnownTile(p Point) *Tile {
	if !w.Seen(p) {
		return w.rock
	}
	return w.Tile(p)
}

// Known returns the terrain as the colony knows it. An unseen tile is Solid and Unseen.
func (w *World) Known() Terrain { return knownTerrain{w} }

type knownTerrain struct{ world *World }

func (k knownTerrain) Shape(p Point) Shape {
	if !k.world.Seen(p) {
		return Solid | Unseen
	}
	return k.world.Shape(p)
}

// Reveal has the colony see an area, whatever is in the way, and the solid tiles next to its open ones.
func (w *World) Reveal(area Rect) {
	area = area.Clip(w.Bounds())
	for p := range area.Points() {
		if !w.Seen(p) {
			w.reveal(p)
		}
	}
	inside := area.Grow(-1)
	for p := range area.Points() {
		if !inside.Contains(p) && !w.Shape(p).Has(Solid) {
			w.revealWalls(p)
		}
	}
}

// look is a call of LookFrom, which need not be repeated until the ground has changed.
type look struct {
	eye          Point
	solidChanges int
}

// LookFrom reveals every tile that is in range of eye and in its line of sight.
func (w *World) LookFrom(eye Point) {
	if w.AllSeen() {
		return
	}
	area := eye.Around(SightRange).Clip(w.Bounds())
	if !w.Shape(eye).Has(Solid) && !w.unseen.mayHaveOpenNear(area) {
		return
	}
	recent := &w.lookedFrom[uint(w.Cell(eye))%uint(len(w.lookedFrom))]
	if *recent == (look{eye, w.solidChanges}) {
		return
	}
	*recent = look{eye, w.solidChanges}
	for p := range area.Points() {
		if w.ground.Seen[w.Cell(p)] || w.walledOffFrom(p, eye) || !ClearLine(w, eye, p) {
			continue
		}
		w.reveal(p)
		if !w.Shape(p).Has(Solid) {
			w.revealWalls(p)
		}
	}
}

// walledOffFrom reports whether p has solid tiles on the sides that face a distant
// eye. Most unseen tiles do, and this is much cheaper than ClearLine.
func (w *World) walledOffFrom(p, eye Point) bool {
	if p.Distance(eye) <= 1 {
		return false
	}
	dx, dy := cmp.Compare(eye.X, p.X), cmp.Compare(eye.Y, p.Y)
	return w.Shape(p.Shift(dx, 0)).Has(Solid) && w.Shape(p.Shift(0, dy)).Has(Solid)
}

// revealWalls keeps an invariant that routes rely on: a solid tile next to a seen,
// open tile is seen too. So a route never has to guess whether there is a floor.
func (w *World) revealWalls(open Point) {
	for p := range open.Around(1).Points() {
		if !w.Seen(p) && w.Shape(p).Has(Solid) {
			w.reveal(p)
		}
	}
}

// revealIfExposed keeps the invariant of revealWalls for a tile that has just become solid.
func (w *World) revealIfExposed(wall Point) {
	for p := range wall.Around(1).Points() {
		if !w.Seen(wall) && w.Seen(p) && !w.Shape(p).Has(Solid) {
			w.reveal(wall)
		}
	}
}

func (w *World) reveal(p Point) {
	w.ground.Seen[w.Cell(p)] = true
	w.unseen.total--
	if !w.Tile(p).Solid {
		w.unseen.addOpen(p, -1)
	}
	w.notifyFeeds(p)
	w.Emit(Event{Kind: Revealed, At: p})
}
