package world

// Change describes setting one tile, and the fall of loose ground that would follow.
type Change struct {
	At    Point
	To    Shape
	Loose int // how many tiles directly above At would fall
	Drop  int // how many rows they would fall
}

// Foresee returns the full effect of giving a tile a new shape, including any
// loose ground that would fall. It does not change the world.
func (w *World) Foresee(at Point, to Shape) Change {
	c := Change{At: at, To: to}
	if to.Has(supportFlags) {
		return c
	}
	for p := at.Above(); w.Contains(p) && w.Tile(p).Falls; p = p.Above() {
		c.Loose++
	}
	if c.Loose > 0 {
		c.Drop = 1
		for !w.Shape(at.Shift(0, c.Drop)).Has(supportFlags) {
			c.Drop++
		}
	}
	return c
}

// Opened returns the tile that is set, and the tiles that loose ground falls out of.
func (c Change) Opened() Rect { return Rect{c.At.Shift(0, -c.Loose), c.At} }

// Heap returns the tiles where loose ground comes to rest. It may be empty.
func (c Change) Heap() Rect { return Rect{c.At.Shift(0, c.Drop-c.Loose), c.At.Shift(0, c.Drop-1)} }

// shapeAt returns the shape of p after the change, given its shape before. Fluid
// stays wherever there is still room for it.
func (c Change) shapeAt(w *World, p Point, before Shape) Shape {
	switch {
	case p.X != c.At.X:
		return before
	case c.Heap().Contains(p):
		return Solid | w.Tile(p.Shift(0, -c.Drop)).Shape
	case p == c.At && c.To.Has(Watertight|fluidFlags):
		return c.To
	case p == c.At:
		return c.To | before&fluidFlags
	case c.Opened().Contains(p):
		return 0
	}
	return before
}

// Leak returns a fluid that a change would let in, or nil. It prefers a hot fluid,
// and ignores a single level of any other. Fluid may come from above, from the side, out
// of ground that seeps, or from below under pressure. It looks only at the tiles for which counts
// returns true.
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
			if !counts(p) {
				continue
			}
			fill := w.Fill(p)
			if fill.shape().Has(Hot) {
				return fill.Fluid
			}
			if fluid := w.Tile(p).seepFluid; fluid != nil && !c.Opened().Contains(p) {
				leak = fluid
			}
			if fill.Level > 1 {
				leak = fill.Fluid
			}
		}
		if below := w.Fill(opened.Below()); (leak == nil || below.shape().Has(Hot)) && w.wellsUp(opened, counts) {
			leak = below.Fluid
		}
	}
	return leak
}

// Supposed is a read-only overlay that shows the terrain as it would be after a change.
type Supposed struct {
	world      *World
	change     Change
	asKnown    bool
	undermined Rect // the tiles over the change that would go with their floor
}

// Suppose returns the terrain as it would be after a change, without making the
// change. With asKnown, unseen tiles stay unseen, except for the walls that the
// change would expose.
func (w *World) Suppose(change Change, asKnown bool) Supposed {
	floor := change.Opened().Min
	undermined := Rect{floor, floor.Above()}
	for !change.To.Has(Solid) && w.Tile(undermined.Min.Above()).NeedsFloor && w.Contains(undermined.Min.Above()) {
		undermined.Min.Y--
	}
	return Supposed{w, change, asKnown, undermined}
}

// Area returns a rectangle that contains every tile whose shape may differ from the world's.
func (s *Supposed) Area() Rect {
	area := s.change.Opened()
	if s.asKnown && !s.world.AllSeen() {
		area = area.Grow(1)
	}
	if s.change.Loose > 0 {
		area = area.Union(s.change.Heap())
	}
	area.Min.Y = min(area.Min.Y, s.undermined.Min.Y)
	return area
}

// Shape implements [Terrain].
func (s *Supposed) Shape(p Point) Shape {
	truth := s.world.Shape(p)
	if !s.asKnown || s.world.Seen(p) {
		if s.undermined.Contains(p) {
			return truth & fluidFlags
		}
		return s.change.shapeAt(s.world, p, truth)
	}
	shape := s.change.shapeAt(s.world, p, Solid|Unseen)
	if shape.Has(Unseen) && s.change.Opened().Grow(1).Contains(p) && truth.Has(Solid) {
		return truth
	}
	return shape
}
