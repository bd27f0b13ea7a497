package nav

import (
	"slices"

	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Survey is a generator's view of some tiles, for one build of creature. It is a
// [world.Terrain] that records what is read.
type Survey struct {
	Area    world.Rect    // where the segments that it wants start; often one tile
	Resting []world.Point // the tiles of the area where the figure can rest
	Figure  physics.Figure
	Most    Demands // moves that demand more need not be added
	Gravity fixed.Num

	chart    *chart
	graph    *Graph
	read     world.Rect
	typ      uint8
	found    []edge
	keep     bool
	segments []Segment // only if keep
	run      []world.Point
}

func (g *Graph) beginSurvey(c *chart, most Demands, area world.Rect, keepSegments bool) *Survey {
	s := &g.surveyor
	s.Area, s.Resting, s.Figure, s.Most, s.Gravity = area, s.Resting[:0], c.figure, most, g.gravity
	s.chart, s.graph, s.read, s.found, s.keep, s.segments = c, g, area, s.found[:0], keepSegments, nil
	for p := range area.Points() {
		if c.is(p, rests) {
			s.Resting = append(s.Resting, p)
		}
	}
	return s
}

// survey runs every generator on an area. The result is good until the next.
func (g *Graph) survey(c *chart, most Demands, area world.Rect, keepSegments bool) *Survey {
	s := g.beginSurvey(c, most, area, keepSegments)
	if len(s.Resting) > 0 {
		for typ, generator := range g.generators {
			s.typ = uint8(typ)
			generator.Generate(s)
		}
	}
	return s
}

func (s *Survey) look(p world.Point) cell {
	r := &s.read
	r.Min.X, r.Max.X, r.Min.Y, r.Max.Y = min(r.Min.X, p.X), max(r.Max.X, p.X), min(r.Min.Y, p.Y), max(r.Max.Y, p.Y)
	return s.chart.at(p)
}

// Shape implements [world.Terrain]. Fluid that cannot be waded is an obstacle.
func (s *Survey) Shape(p world.Point) world.Shape { return s.look(p).shape }

// Open reports whether there is room for the figure with its feet in p.
func (s *Survey) Open(p world.Point) bool { return s.look(p).facts&open != 0 }

// Rests reports whether the figure can stay in p.
func (s *Survey) Rests(p world.Point) bool { return s.look(p).facts&rests != 0 }

// Stands reports whether the figure can stay in p on its feet.
func (s *Survey) Stands(p world.Point) bool { return s.look(p).facts&stands != 0 }

// Add adds a one-way segment, from a tile of the area to a tile anywhere.
func (s *Survey) Add(from, to world.Point, terms Terms) {
	if s.addEdge(from, to, terms) && s.keep {
		s.segments = append(s.segments, Segment{Terms: terms, Type: s.graph.generators[s.typ], Tiles: []world.Point{from, to}})
	}
}

// AddRuns adds a two-way segment for every straight run, in a direction, of
// resting tiles that are joined. A run reaches one tile beyond the area.
func (s *Survey) AddRuns(direction world.Point, terms Terms, joined func(a, b world.Point) bool) {
	linked := func(a, b world.Point) bool { return s.Rests(a) && s.Rests(b) && joined(a, b) }
	for _, p := range s.Resting {
		before := p.Shift(-direction.X, -direction.Y)
		s.run = s.run[:0]
		if linked(before, p) {
			if s.Area.Contains(before) {
				continue
			}
			s.run = append(s.run, before)
		}
		s.run = append(s.run, p)
		for next := p.Shift(direction.X, direction.Y); s.Area.Contains(p) && linked(p, next); next = p.Shift(direction.X, direction.Y) {
			s.run, p = append(s.run, next), next
		}
		for i := 1; i < len(s.run); i++ {
			s.addEdge(s.run[i-1], s.run[i], terms)
			s.addEdge(s.run[i], s.run[i-1], terms)
		}
		if len(s.run) > 1 && s.keep {
			s.segments = append(s.segments, Segment{Terms: terms, Type: s.graph.generators[s.typ], Tiles: slices.Clone(s.run), TwoWay: true})
		}
	}
}

// addEdge keeps a step if it is this survey's to keep.
func (s *Survey) addEdge(from, to world.Point, terms Terms) bool {
	if !s.Area.Contains(from) || from == to || !s.Rests(to) {
		return false
	}
	entered := s.chart.at(to).facts &^ s.chart.at(from).facts
	terms.Demands.Trespass, terms.Demands.Nerve = entered&forbidden != 0, entered&dreaded != 0
	if !terms.Demands.within(s.Most) {
		return false
	}
	const longest = 1<<16 - 1
	s.found = append(s.found, edge{
		to: s.graph.grid.node(to), length: uint16(min(terms.Length.Of(lengthUnits), longest)), ticks: uint16(min(terms.Ticks, longest)),
		demands: s.graph.numberOf(terms.Demands), typ: s.typ, variant: terms.Variant,
	})
	return true
}
