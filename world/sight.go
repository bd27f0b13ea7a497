package world

import "cmp"

// SightRange is how many tiles a creature sees in every direction.
const SightRange = 12

// ClearLine reports whether the line between the centres of a and b passes
// through no other solid tile. It may graze one corner, but cannot slip
// between two that touch.
func ClearLine(terrain Terrain, a, b Point) bool {
	stepX, stepY := cmp.Compare(b.X, a.X), cmp.Compare(b.Y, a.Y)
	wide, tall := (b.X-a.X)*stepX, (b.Y-a.Y)*stepY
	solid := func(p Point) bool { return terrain.Shape(p).Has(Solid) }
	// lead is positive when the line meets the next column before the next row.
	for p, lead := a, wide-tall; p != b; {
		switch {
		case lead > 0:
			p.X += stepX
			lead -= 2 * tall
		case lead < 0:
			p.Y += stepY
			lead += 2 * wide
		case solid(p.Shift(stepX, 0)) && solid(p.Shift(0, stepY)):
			return false
		default:
			p = p.Shift(stepX, stepY)
			lead += 2 * (wide - tall)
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
func (w *World) AllSeen() bool { return w.unseen == 0 }

// KnownTile returns what the colony takes to be at p: plain rock, if unseen.
func (w *World) KnownTile(p Point) *Tile {
	if !w.Seen(p) {
		return w.rock
	}
	return w.Tile(p)
}

// Known returns the terrain as the colony knows it.
func (w *World) Known() Terrain { return known{w} }

type known struct{ *World }

func (k known) Shape(p Point) Shape {
	if !k.Seen(p) {
		return Solid | Unseen
	}
	return k.World.Shape(p)
}

// LookFrom shows the colony all that an eye at p can see.
func (w *World) LookFrom(eye Point) {
	if w.AllSeen() {
		return
	}
	area := eye.Around(SightRange).Clip(w.Bounds())
	if !w.Shape(eye).Has(Solid) && !w.hollows.anyNear(area) {
		return
	}
	for p := range area.Points() {
		if w.ground.Seen[w.Cell(p)] || w.facesRock(p, eye) || !ClearLine(w, eye, p) {
			continue
		}
		w.reveal(p)
		if !w.Shape(p).Has(Solid) {
			w.revealWalls(p)
		}
	}
}

// facesRock reports whether p is walled off on the sides that face a distant
// eye. Most of what is unseen is, and this spares it a ClearLine.
func (w *World) facesRock(p, eye Point) bool {
	return p.Distance(eye) > 1 &&
		w.Shape(p.Shift(cmp.Compare(eye.X, p.X), 0)).Has(Solid) && w.Shape(p.Shift(0, cmp.Compare(eye.Y, p.Y))).Has(Solid)
}

// revealWalls keeps a rule that routes rely on: whatever is solid beside a
// seen, open tile is seen too. So no floor is ever a guess.
func (w *World) revealWalls(open Point) {
	for p := range open.Around(1).Points() {
		if !w.Seen(p) && w.Shape(p).Has(Solid) {
			w.reveal(p)
		}
	}
}

// revealIfBare keeps the same rule for a tile that has just turned solid.
func (w *World) revealIfBare(wall Point) {
	for p := range wall.Around(1).Points() {
		if !w.Seen(wall) && w.Seen(p) && !w.Shape(p).Has(Solid) {
			w.reveal(wall)
		}
	}
}

func (w *World) reveal(p Point) {
	w.ground.Seen[w.Cell(p)] = true
	w.unseen--
	if !w.Tile(p).Solid {
		w.hollows.add(p, -1)
	}
	w.noteChange(p)
	w.Emit(Event{Kind: Revealed, At: p})
}
