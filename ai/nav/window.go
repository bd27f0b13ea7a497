package nav

import "colony/world"

// Generators ask about the same tiles many times over, so a survey remembers its
// answers for a window around its block.
const (
	windowMargin = 12
	windowSize   = BlockSize + 2*windowMargin
)

// facts is what a survey has learnt of one tile.
type facts struct {
	shape               world.Shape
	read, tried         bool
	open, rests, stands bool
}

func (s *Survey) factsAt(p world.Point, outside *facts) *facts {
	x, y := uint(p.X-s.Block.Min.X+windowMargin), uint(p.Y-s.Block.Min.Y+windowMargin)
	if x >= windowSize || y >= windowSize {
		return outside
	}
	return &s.window[y*windowSize+x]
}

// Shape implements [world.Terrain]. Fluid that cannot be waded is an obstacle.
func (s *Survey) Shape(p world.Point) world.Shape {
	f := s.factsAt(p, &facts{})
	if !f.read {
		if !s.read.Contains(p) {
			s.read = s.read.Union(world.Rect{Min: p, Max: p})
		}
		if f.shape, f.read = s.terrain.Shape(p), true; f.shape.Has(world.Deep | world.Hot) {
			height := s.Figure.Height.Ceil()
			s.read = s.read.Union(headOf(p, height).Around(0))
			f.shape = passable(s.terrain, p, height)
		}
	}
	return f.shape
}

// try puts the figure in a tile.
func (s *Survey) try(p world.Point) facts {
	f := s.factsAt(p, &facts{})
	if !f.tried {
		if f.tried, f.open = true, s.Figure.Fits(s, p); f.open {
			f.stands = s.Figure.Legs && s.Figure.Stands(s, p)
			f.rests = f.stands || s.Figure.Hovers || s.Figure.Borne(s, p)
		}
	}
	return *f
}

// Open reports whether there is room for the figure with its feet in p.
func (s *Survey) Open(p world.Point) bool { return s.try(p).open }

// Rests reports whether the figure can stay in p.
func (s *Survey) Rests(p world.Point) bool { return s.try(p).rests }

// Stands reports whether the figure can stay in p on its feet.
func (s *Survey) Stands(p world.Point) bool { return s.try(p).stands }
