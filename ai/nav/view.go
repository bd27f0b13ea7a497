package nav

import (
	"iter"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// View is the graph as one profile can use it. [Graph.For] returns one. It is a small
// value, to be copied freely.
//
// For a profile with a grapple, every method that reads steps also writes to the cache
// of grapple moves.
type View struct {
	class   *class
	scratch *scratch
	pace    digraph.Cost // of walking one tile
}

func (v View) node(p world.Point) grid.Node  { return v.scratch.grid.Node(p) }
func (v View) point(n grid.Node) world.Point { return v.scratch.grid.Point(n) }
func (v View) onMap(p world.Point) bool      { return v.class.flags.onMap(p) }

// Open reports whether there is room for the creature with its feet in p.
func (v View) Open(p world.Point) bool { return v.class.flags.has(p, flagOpen) }

// Rests reports whether the creature can stay in p: standing, hanging or hovering.
func (v View) Rests(p world.Point) bool { return v.class.flags.has(p, flagRests) }

// Resting yields, in reading order, the tiles of an area where the creature [View.Rests].
func (v View) Resting(area world.Rect) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) { v.class.flags.eachWith(flagRests, area, yield) }
}

// Landing returns where the creature comes to rest if it lets go in p. There is
// no such tile if p is blocked, or the fall ends in fluid or out of sight.
func (v View) Landing(p world.Point) (world.Point, bool) {
	for ; v.Open(p); p = p.Below() {
		if v.Rests(p) {
			return p, true
		}
	}
	return p, false
}

// Steps yields the steps that the creature can take from p, with their costs.
func (v View) Steps(p world.Point) iter.Seq2[Step, Cost] {
	return func(yield func(Step, Cost) bool) {
		if !v.onMap(p) {
			return
		}
		edges := v.class.steps.Out(v.node(p))
		for i := range edges {
			e := &edges[i]
			if v.class.steps.Allows(e) && !yield(v.step(p, e), Cost(e.Cost(v.pace))) {
				return
			}
		}
	}
}

func (v View) step(from world.Point, e *digraph.Edge) Step {
	return Step{Type: v.class.layer.graph.generators[e.Type], From: from, To: v.point(v.node(from) + e.Offset), Variant: e.Variant}
}

// Current checks a step that was planned earlier, and returns it with its cost if it can
// still be taken. If the move works only in another variant, it returns that instead.
func (v View) Current(planned Step) (Step, Cost, bool) {
	variant := planned
	var variantCost Cost
	found := false
	for step, cost := range v.Steps(planned.From) {
		if step == planned {
			return step, cost, true
		}
		if !found && step.To == planned.To && step.Type == planned.Type {
			variant, variantCost = step, cost
			found = true
		}
	}
	return variant, variantCost, found
}

// Segments returns the segments that the creature can use in the blocks that overlap an
// area. It surveys them afresh, and is for showing and testing; searches do not need it.
// It leaves out an [Outlook]'s change, and may write to the graph's table of demands.
func (v View) Segments(area world.Rect) (segments []Segment) {
	c := v.class
	if c.immobile {
		return nil
	}
	g := c.layer.graph
	s := Survey{graph: g, demands: c.cache.demands, keepSegments: true}
	for block := range g.grid.Overlapping(area) {
		s.run(&c.layer.flags, c.limits, g.grid.Area(block))
		for _, segment := range s.segments {
			if segment.Demands.within(c.limits) {
				segments = append(segments, segment)
			}
		}
	}
	return segments
}
