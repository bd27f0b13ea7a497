package nav

import (
	"math"
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Survey is what a [Generator] works through: it reads the map as one build of creature
// meets it, and takes the segments that are found. It is a [world.Terrain] that records
// which tiles are read, so that it is run again when one of them changes.
type Survey struct {
	Area    world.Rect    // where the segments must start; often one tile
	Resting []world.Point // the tiles of the area where the figure can rest
	Figure  physics.Figure
	Most    Demands // moves that demand more need not be added
	Gravity fixed.Num

	graph        *segments
	demands      *demandTable
	flags        *tileFlags
	generator    uint8 // the index of the one that is running
	keepSegments bool
	logsReads    bool
	closedLinks  []world.ID // the links that an overlay supposes to be closed

	// The results, which are valid until the next survey begins.
	read     readLog
	edges    []digraph.Edge
	segments []Segment // only if keepSegments

	line []world.Point // scratch for AddRuns
}

// begin readies s for a survey of an area, with nothing found.
func (s *Survey) begin(flags *tileFlags, limits Demands, area world.Rect) {
	s.Area = area
	s.Figure = flags.figure
	s.Most = limits
	s.Gravity = s.graph.gravity
	s.flags = flags
	s.read.begin(area.Min)
	s.edges = s.edges[:0]
	s.segments = nil
	s.Resting = s.Resting[:0]
	for p := range area.Points() {
		if s.Rests(p) {
			s.Resting = append(s.Resting, p)
		}
	}
}

// run surveys an area with every generator.
func (s *Survey) run(flags *tileFlags, limits Demands, area world.Rect) {
	s.begin(flags, limits, area)
	if len(s.Resting) == 0 {
		return
	}
	for i, generator := range s.graph.generators {
		s.generator = uint8(i)
		generator.Generate(s)
	}
}

// cell returns the cell of a tile, and records that it was read.
func (s *Survey) cell(p world.Point) cell {
	if s.logsReads {
		s.read.add(p)
	}
	return s.flags.get(p)
}

// Shape implements [world.Terrain]. Fluid that cannot be waded is an obstacle.
func (s *Survey) Shape(p world.Point) world.Shape { return s.cell(p).shape }

// Open reports whether there is room for the figure with its feet in p.
func (s *Survey) Open(p world.Point) bool { return s.cell(p).flags&flagOpen != 0 }

// Rests reports whether the figure can stay in p: standing, hanging or hovering.
func (s *Survey) Rests(p world.Point) bool { return s.cell(p).flags&flagRests != 0 }

// Stands reports whether the figure can stay in p on its feet.
func (s *Survey) Stands(p world.Point) bool { return s.cell(p).flags&flagStands != 0 }

// Add adds a one-way segment, from a tile of the area to a resting tile anywhere.
func (s *Survey) Add(from, to world.Point, terms Terms) {
	added := s.addEdge(from, to, terms)
	if added && s.keepSegments {
		s.addSegment([]world.Point{from, to}, terms, false)
	}
}

// AddRuns adds a two-way segment for every straight run, in a direction, of resting
// tiles that are joined. A run extends at most one tile beyond the area at each end.
func (s *Survey) AddRuns(direction world.Point, terms Terms, joined func(a, b world.Point) bool) {
	linked := func(a, b world.Point) bool { return s.Rests(a) && s.Rests(b) && joined(a, b) }
	for _, p := range s.Resting {
		s.line = s.line[:0]
		if before := p.Shift(-direction.X, -direction.Y); linked(before, p) {
			if s.Area.Contains(before) {
				continue // p is in a run that starts earlier
			}
			s.line = append(s.line, before)
		}
		s.line = append(s.line, p)
		for s.Area.Contains(p) {
			next := p.Shift(direction.X, direction.Y)
			if !linked(p, next) {
				break
			}
			s.line = append(s.line, next)
			p = next
		}
		for i := 1; i < len(s.line); i++ {
			s.addEdge(s.line[i-1], s.line[i], terms)
			s.addEdge(s.line[i], s.line[i-1], terms)
		}
		if len(s.line) > 1 && s.keepSegments {
			s.addSegment(slices.Clone(s.line), terms, true)
		}
	}
}

func (s *Survey) addSegment(tiles []world.Point, terms Terms, twoWay bool) {
	segment := Segment{Terms: terms, Type: s.graph.generators[s.generator], Tiles: tiles, TwoWay: twoWay}
	s.segments = append(s.segments, segment)
}

// addEdge adds a step, if it starts in the area, ends at rest, and is within the limits.
func (s *Survey) addEdge(from, to world.Point, terms Terms) (added bool) {
	if !s.Area.Contains(from) || from == to || !s.Rests(to) {
		return false
	}
	entered := s.flags.get(to).flags &^ s.flags.get(from).flags
	terms.Demands.Trespass = entered&flagForbidden != 0
	terms.Demands.Nerve = entered&flagDreaded != 0
	if !terms.Demands.within(s.Most) {
		return false
	}
	s.edges = append(s.edges, digraph.Edge{
		Offset:  s.graph.grid.Node(to) - s.graph.grid.Node(from),
		Length:  uint16(min(terms.Length.Of(digraph.LengthUnits), math.MaxUint16)),
		Ticks:   uint16(min(terms.Ticks, math.MaxUint16)),
		Demands: s.demands.number(terms.Demands),
		Type:    s.generator,
		Variant: terms.Variant,
	})
	return true
}
