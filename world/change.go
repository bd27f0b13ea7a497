package world

// Change is a tile that might be set, with the loose ground that would then
// come down.
type Change struct {
	At    Point
	To    Shape
	Loose int // how many tiles over At would fall
	Drop  int // and how far
}

// Foresee returns what setting a tile would truly come to.
func (w *World) Foresee(at Point, to Shape) Change {
	c := Change{At: at, To: to}
	for !to.Has(shoring) && w.Tile(at.Shift(0, -c.Loose-1)).Falls && w.Contains(at.Shift(0, -c.Loose-1)) {
		c.Loose++
	}
	if c.Loose > 0 {
		for c.Drop = 1; !w.Shape(at.Shift(0, c.Drop)).Has(shoring); {
			c.Drop++
		}
	}
	return c
}

// Opened returns the tiles that are set, or that loose ground falls out of.
func (c Change) Opened() Rect { return Rect{c.At.Shift(0, -c.Loose), c.At} }

// Heap returns the tiles where loose ground comes to rest. It may hold none.
func (c Change) Heap() Rect { return Rect{c.At.Shift(0, c.Drop-c.Loose), c.At.Shift(0, c.Drop-1)} }

// shapeAt returns what becomes of a tile that has a shape now. Fluid stays
// where there is still room for it.
func (c Change) shapeAt(p Point, now Shape) Shape {
	switch {
	case p.X != c.At.X:
		return now
	case c.Heap().Contains(p):
		return Solid
	case p == c.At && c.To.Has(Watertight|wetness):
		return c.To
	case p == c.At:
		return c.To | now&wetness
	case c.Opened().Contains(p):
		return 0
	}
	return now
}

// Leak returns a fluid that a change would let in, a hot one first, or nil. Only
// the tiles that count are looked at. A cool film on a floor is no leak.
func (w *World) Leak(c Change, counts func(Point) bool) *Tile {
	if c.To.Has(Watertight) {
		return nil
	}
	var leak *Tile
	for opened := range c.Opened().Points() {
		if !w.Shape(opened).Has(Watertight) {
			continue
		}
		for _, p := range [...]Point{opened.Above(), opened.Shift(-1, 0), opened.Shift(1, 0)} {
			switch fill := w.Fill(p); {
			case !counts(p):
			case fill.shape().Has(Hot):
				return fill.Fluid
			case fill.Level > 1:
				leak = fill.Fluid
			}
		}
	}
	return leak
}

// Supposed is the terrain as it would be after a change.
type Supposed struct {
	world  *World
	change Change
	known  bool
}

// Suppose returns the terrain after a change: the true one, or as the colony would
// know it, with the walls that the change would lay bare.
func (w *World) Suppose(change Change, asKnown bool) Supposed { return Supposed{w, change, asKnown} }

// Area holds every tile that may differ from what it is now.
func (s *Supposed) Area() Rect {
	area := s.change.Opened()
	if s.known && !s.world.AllSeen() {
		area = area.Grow(1)
	}
	if s.change.Loose > 0 {
		area = area.Union(s.change.Heap())
	}
	return area
}

// Shape implements [Terrain].
func (s *Supposed) Shape(p Point) Shape {
	truth := s.world.Shape(p)
	if !s.known || s.world.Seen(p) {
		return s.change.shapeAt(p, truth)
	}
	shape := s.change.shapeAt(p, Solid|Unseen)
	if shape.Has(Unseen) && s.change.Opened().Grow(1).Contains(p) && truth.Has(Solid) {
		return truth
	}
	return shape
}
