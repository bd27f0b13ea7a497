package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// Figure is a body's collision box, and the abilities that decide which tiles block
// or support it. A figure's position is the bottom centre of its box.
type Figure struct {
	HalfWidth, Height fixed.Num
	Legs              bool // can stand on top of a ladder
	Climbs            bool // can hang in ladders and ropes
	Hovers            bool // is not pulled by gravity
	Doors             bool // passes through doors
	Clings            bool // can stay at the holds of terrain that has them; see [Holds]
}

const (
	creatureHalfWidth = fixed.One * 3 / 10
	headClearance     = fixed.One / 5
)

// CreatureFigure returns the figure of a creature that is headroom tiles tall.
func CreatureFigure(headroom int) Figure {
	return Figure{HalfWidth: creatureHalfWidth, Height: fixed.Int(headroom) - headClearance, Legs: true}
}

// Blocked reports whether the figure cannot enter a tile of this shape.
func (f Figure) Blocked(shape world.Shape) bool {
	return shape.Has(world.Solid) || shape.Has(world.Door) && !f.Doors
}

// Fits reports whether there is room for the figure with its feet in p.
func (f Figure) Fits(t world.Terrain, p world.Point) bool {
	for up := range f.Height.Ceil() {
		if f.Blocked(t.Shape(p.Shift(0, -up))) {
			return false
		}
	}
	return true
}

// Stands reports whether p has a floor for the figure.
func (f Figure) Stands(t world.Terrain, p world.Point) bool {
	below := t.Shape(p.Below())
	if below.Has(world.Ladder) && f.Legs && !t.Shape(p).Has(world.Ladder) {
		return true
	}
	return below.Has(world.Platform) || f.Blocked(below) && !below.Has(world.Unseen)
}

// Borne reports whether the figure is supported with its feet in p: it stands on a
// floor, hangs in a ladder or a rope, or clings to a hold.
func (f Figure) Borne(t world.Terrain, p world.Point) bool {
	return f.Climbs && t.Shape(p).Has(world.Ladder|world.Rope) || f.Stands(t, p) || f.Clings && hasHold(t, p)
}

// tiles returns the tiles that the figure overlaps at pos. Touching is not
// overlapping.
func (f Figure) tiles(pos fixed.Vec) world.Rect {
	return world.Rect{
		Min: world.Pt((pos.X - f.HalfWidth).Floor(), (pos.Y - f.Height).Floor()),
		Max: world.Pt((pos.X + f.HalfWidth - fixed.Epsilon).Floor(), (pos.Y - fixed.Epsilon).Floor()),
	}
}

// Overlaps reports whether the figure at pos is partly in a tile.
func (f Figure) Overlaps(pos fixed.Vec, p world.Point) bool { return f.tiles(pos).Contains(p) }

// Obstacle returns a tile that blocks the figure and that it overlaps at pos, if there is one.
func (f Figure) Obstacle(t world.Terrain, pos fixed.Vec) (world.Point, bool) {
	return f.obstacle(t, f.tiles(pos))
}

// buried reports whether the figure at pos is in a tile that blocks it.
func (f Figure) buried(t world.Terrain, pos fixed.Vec) bool {
	_, blocked := f.obstacle(t, f.tiles(pos))
	return blocked
}

// obstacle returns the first tile of area that blocks the figure.
func (f Figure) obstacle(t world.Terrain, area world.Rect) (world.Point, bool) {
	for p := range area.Points() {
		if f.Blocked(t.Shape(p)) {
			return p, true
		}
	}
	return world.Point{}, false
}

// footing returns the tile in which the figure at pos is supported: the tile of its
// centre, or else one that its edge overlaps. With no support, it returns the tile
// of its centre and false.
func (f Figure) footing(t world.Terrain, pos fixed.Vec) (world.Point, bool) {
	centre := world.TileAt(pos)
	if !pos.Y.Whole() {
		return centre, false
	}
	if f.Borne(t, centre) {
		return centre, true
	}
	span := f.tiles(pos)
	for x := span.Min.X; x <= span.Max.X; x++ {
		if p := world.Pt(x, centre.Y); x != centre.X && f.Borne(t, p) {
			return p, true
		}
	}
	return centre, false
}
