package nav

import (
	"colony/ai/nav/internal/digraph"
	"colony/world"
)

const (
	// maxPattern is the most tiles that a survey may read and still be remembered.
	maxPattern = 96
	// maxBranches is the size at which a surveyor forgets all, and starts again.
	maxBranches = 1 << 17
)

// surveyor surveys single tiles of one layer, and remembers the results by the pattern of
// ground that gave them. A mine is made of few patterns, so a dig that is surveyed when it
// is offered, finished and repaired is seldom worked out even once.
//
// Which tile a survey reads next depends only on those that it has read. So the patterns
// form a decision tree, and looking one up reads each tile once.
type surveyor struct {
	survey   Survey
	plain    bool     // it looks nothing up, so that it can check one that does
	branches []branch // the first is the root
	results  []patternResult
	steps    []patternStep
}

// branch is a node of the decision tree. Its links are indexes of branches, or zero.
type branch struct {
	answer         cell  // to its parent's question
	dx, dy         int16 // the tile that it asks about
	child, sibling int32
	result         int32 // counted from 1; if it has one, it asks nothing
}

// patternResult is what a survey found.
type patternResult struct {
	read       readSet
	start, end int32 // in the surveyor's steps
}

// patternStep is an edge that leads to an offset.
type patternStep struct {
	edge   digraph.Edge
	dx, dy int16
}

func newSurveyor(g *segments, demands *demandTable) surveyor {
	return surveyor{survey: Survey{graph: g, demands: demands, logsReads: true}}
}

func (s *surveyor) forget() {
	s.branches = s.branches[:0]
	s.results = s.results[:0]
	s.steps = s.steps[:0]
}

// stepsFrom returns the steps from a tile, which are valid until the next call, and what was read to find them.
func (s *surveyor) stepsFrom(flags *tileFlags, limits Demands, p world.Point) ([]digraph.Edge, readSet) {
	usual := !s.plain && s.survey.graph.dependsOnlyOnGround(p)
	if usual {
		if known := s.find(flags, p); known != nil {
			return s.edgesAt(known, p), known.read
		}
	}
	s.survey.run(flags, limits, p.Around(0))
	if usual && len(s.survey.read.offsets) <= maxPattern {
		s.remember(flags, p)
	}
	return s.survey.edges, s.survey.read.readSet
}

// dependsOnlyOnGround reports whether the survey of a tile would be the same on like ground elsewhere.
func (g *segments) dependsOnlyOnGround(p world.Point) bool {
	return !g.hasForeignTypes && g.landings[p] == 0 && !g.soft.underOrBeside(p)
}

func (s *surveyor) find(flags *tileFlags, p world.Point) *patternResult {
	if len(s.branches) == 0 {
		return nil
	}
	b := &s.branches[0]
	for b.result == 0 {
		next := s.childOf(b, flags.get(p.Shift(int(b.dx), int(b.dy))))
		if next == 0 {
			return nil
		}
		b = &s.branches[next]
	}
	return &s.results[b.result-1]
}

func (s *surveyor) childOf(b *branch, answer cell) int32 {
	child := b.child
	for child != 0 && s.branches[child].answer != answer {
		child = s.branches[child].sibling
	}
	return child
}

func (s *surveyor) edgesAt(result *patternResult, p world.Point) []digraph.Edge {
	g := s.survey.graph.grid
	edges := s.survey.edges[:0]
	for _, step := range s.steps[result.start:result.end] {
		step.edge.Offset = g.Node(p.Shift(int(step.dx), int(step.dy))) - g.Node(p)
		edges = append(edges, step.edge)
	}
	s.survey.edges = edges
	return edges
}

// remember adds the survey that has just been run.
func (s *surveyor) remember(flags *tileFlags, p world.Point) {
	if len(s.branches) > maxBranches {
		s.forget()
	}
	if len(s.branches) == 0 {
		s.branches = append(s.branches, branch{})
	}
	var at int32
	for _, offset := range s.survey.read.offsets {
		b := &s.branches[at]
		b.dx, b.dy = int16(offset.X), int16(offset.Y)
		answer := flags.get(p.Shift(offset.X, offset.Y))
		at = s.childOf(b, answer)
		if at == 0 {
			at = int32(len(s.branches))
			added := branch{answer: answer, sibling: b.child}
			b.child = at
			s.branches = append(s.branches, added)
		}
	}
	g := s.survey.graph.grid
	result := patternResult{read: s.survey.read.readSet, start: int32(len(s.steps))}
	for _, e := range s.survey.edges {
		to := g.Point(g.Node(p) + e.Offset)
		s.steps = append(s.steps, patternStep{edge: e, dx: int16(to.X - p.X), dy: int16(to.Y - p.Y)})
	}
	result.end = int32(len(s.steps))
	s.results = append(s.results, result)
	s.branches[at].result = int32(len(s.results))
}
