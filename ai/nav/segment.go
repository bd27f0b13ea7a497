package nav

import (
	"slices"

	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Move names a way of performing a step.
type Move string

// The built-in moves.
const (
	Walk    Move = "walk"
	Climb   Move = "climb"
	Rope    Move = "rope"
	Drop    Move = "drop"
	Jump    Move = "jump"
	Sprint  Move = "sprint"
	Grapple Move = "grapple"
	Portal  Move = "portal"
	Lift    Move = "lift"
	Fly     Move = "fly"
	Glide   Move = "glide" // in a straight line through the air; no built-in segment uses it
)

// Generator is a type of segment. Generate must read the world only through the
// survey, and must add the same segments, less those that demand more, when the
// survey's Most is lower.
type Generator struct {
	Name     string
	Move     Move
	Generate func(*Survey)
	Shown    string // what a route calls its steps; by default, their move
}

// Terms are what each step of a segment demands and costs.
type Terms struct {
	Demands Demands
	Length  fixed.Num // the part that depends on speed, in tiles of walking
	Ticks   int       // the part that does not
	Variant uint8     // tells the performer which way the generator found to work
}

// Segment is a run of tiles that are joined by one type of move. Segments
// connect where they share a tile.
type Segment struct {
	Terms
	Type   *Generator
	Tiles  []world.Point
	TwoWay bool
}

// Step is one move of a route.
type Step struct {
	Type     *Generator
	From, To world.Point
	Variant  uint8
}

// Survey is a generator's view of one block for one build of creature. It is a
// [world.Terrain] that records what is read.
type Survey struct {
	Block   world.Rect
	Resting []world.Point // the tiles of the block where the figure can rest
	Figure  physics.Figure
	Most    Demands // moves that demand more need not be added
	Gravity fixed.Num

	terrain  world.Terrain
	graph    *Graph
	read     world.Rect
	typ      uint8
	found    []foundEdge
	keep     bool
	segments []Segment // only if keep
	run      []world.Point
	window   [windowSize * windowSize]facts
}

// Add adds a one-way segment, from a tile of the block to a tile anywhere.
func (s *Survey) Add(from, to world.Point, terms Terms) {
	if s.addEdge(from, to, terms) && s.keep {
		s.segments = append(s.segments, Segment{Terms: terms, Type: s.graph.generators[s.typ], Tiles: []world.Point{from, to}})
	}
}

// AddRuns adds a two-way segment for every straight run, in a direction, of
// resting tiles that are joined. A run reaches one tile into the next block.
func (s *Survey) AddRuns(direction world.Point, terms Terms, joined func(a, b world.Point) bool) {
	linked := func(a, b world.Point) bool { return s.Rests(a) && s.Rests(b) && joined(a, b) }
	for _, p := range s.Resting {
		before := p.Shift(-direction.X, -direction.Y)
		s.run = s.run[:0]
		if linked(before, p) {
			if s.Block.Contains(before) {
				continue
			}
			s.run = append(s.run, before)
		}
		s.run = append(s.run, p)
		for next := p.Shift(direction.X, direction.Y); s.Block.Contains(p) && linked(p, next); next = p.Shift(direction.X, direction.Y) {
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

// addEdge keeps a step if it is this block's to keep.
func (s *Survey) addEdge(from, to world.Point, terms Terms) bool {
	s.Shape(to) // so that the block is surveyed again if to is forbidden
	terms.Demands.Trespass = s.graph.world.Forbidden(to) && !s.graph.world.Forbidden(from)
	terms.Demands.Nerve = s.graph.world.Dreaded(to) && !s.graph.world.Dreaded(from)
	if !s.Block.Contains(from) || !s.graph.world.Contains(to) || from == to || !terms.Demands.within(s.Most) {
		return false
	}
	const longest = 1<<16 - 1
	s.found = append(s.found, foundEdge{s.graph.grid.node(from).local(), edge{
		to: s.graph.grid.node(to), length: uint16(min(terms.Length.Of(lengthUnits), longest)), ticks: uint16(min(terms.Ticks, longest)),
		demands: terms.Demands, typ: s.typ, variant: terms.Variant,
	}})
	return true
}

// Segments returns the segments that a view's profile can use in the blocks
// that overlap an area. It is for showing and testing; searches do not need it.
func (v View) Segments(area world.Rect) (segments []Segment) {
	l := v.layer
	for i := range l.graph.grid.overlapping(area) {
		for _, segment := range l.runSurvey(i, true).segments {
			if segment.Demands.within(v.limits) && !v.still {
				segments = append(segments, segment)
			}
		}
	}
	return segments
}
