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
	uncached bool     // it looks nothing up, so that it can check one that does
	branches []branch // the first is the root
	results  []patternResult
	steps    []patternStep
}

// branch is one answer to a question of the decision tree. The next question follows it in memory,
// as does that question's first answer, which tends to be the usual one.
type branch struct {
	dx, dy    int16 // the tile that is asked about
	answer    cell
	otherwise int32 // the index of the branch for another answer, or zero
	result    int32 // counted from 1; if it has one, no question follows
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
	cacheable := !s.uncached && s.survey.graph.dependsOnlyOnGround(p)
	if cacheable {
		if known, _, _ := s.find(flags, p); known != nil {
			return s.edgesAt(known, p), known.read
		}
	}
	s.survey.run(flags, limits, p.Around(0))
	if cacheable && len(s.survey.read.offsets) <= maxPattern {
		s.remember(flags, p)
	}
	return s.survey.edges, s.survey.read.readSet
}

// dependsOnlyOnGround reports whether the survey of a tile would be the same on like ground elsewhere.
func (g *segments) dependsOnlyOnGround(p world.Point) bool {
	return !g.hasCustomTypes && g.landings[p] == 0 && !g.soft.underOrBeside(p)
}

// find follows the tree for the ground around a tile. If that is new, it returns no result,
// but the last branch that it tried, and how many questions came before that.
func (s *surveyor) find(flags *tileFlags, p world.Point) (result *patternResult, last int32, answered int) {
	for at := int32(0); int(at) < len(s.branches); at++ {
		b := &s.branches[at]
		answer := flags.get(p.Shift(int(b.dx), int(b.dy)))
		for b.answer != answer {
			if b.otherwise == 0 {
				return nil, at, answered
			}
			at = b.otherwise
			b = &s.branches[at]
		}
		if b.result != 0 {
			return &s.results[b.result-1], at, answered
		}
		answered++
	}
	return nil, 0, 0 // the tree is empty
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
	_, last, answered := s.find(flags, p)
	fork := int32(len(s.branches))
	for _, offset := range s.survey.read.offsets[answered:] {
		answer := flags.get(p.Shift(offset.X, offset.Y))
		s.branches = append(s.branches, branch{dx: int16(offset.X), dy: int16(offset.Y), answer: answer})
	}
	s.branches[last].otherwise = fork
	g := s.survey.graph.grid
	result := patternResult{read: s.survey.read.readSet, start: int32(len(s.steps))}
	for _, e := range s.survey.edges {
		to := g.Point(g.Node(p) + e.Offset)
		s.steps = append(s.steps, patternStep{edge: e, dx: int16(to.X - p.X), dy: int16(to.Y - p.Y)})
	}
	result.end = int32(len(s.steps))
	s.results = append(s.results, result)
	s.branches[len(s.branches)-1].result = int32(len(s.results))
}
