package nav

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// Outlook is a view of the graph as it would be after a change.
type Outlook struct{ View }

// Suppose returns what the creature could do after a change that has not been made.
// Changes do not add up: on an outlook, it replaces the change that was supposed.
//
// Suppose writes to the one overlay that its reader has for each build, and to all that [View.Reaches]
// does. So the outlook is valid only until another change is supposed, or [Graph.For]
// meets a new class of profile: get the views first.
func (v View) Suppose(change world.Change) Outlook {
	if v.class.actual != nil {
		v.class = v.class.actual
	}
	v.class.cache.overlay.update(v.class.layer, change)
	v.class = v.class.suppose()
	return Outlook{v}
}

// flood is the memory of the flood fill in [Outlook.Severed].
type flood struct {
	lost    []digraph.Ends // the steps that it starts from
	pending []grid.Node
	seen    grid.Table[bool]
	cut     []int // the cells of the tiles found so far, which sort faster than points
}

// Severed appends, in reading order, the tiles that the change cuts off from home: those
// that would cease to reach any home, or cease to be reached from one. It is slow for a
// creature with a grapple.
//
// Severed writes all that [View.Reaches] does, and uses the graph's scratch memory.
func (o Outlook) Severed(homes []world.Point, severed []world.Point) []world.Point {
	before := o.View
	before.class = o.class.actual
	f := &o.scratch.flood
	f.lost = o.class.steps.AppendLost(f.lost[:0], &before.class.steps, o.changedNodes())
	if len(f.lost) == 0 {
		return severed
	}
	f.cut = f.cut[:0]

	// Any tile that home ceases to reach lies beyond the end of a lost step.
	o.flood(digraph.Forward, func(p world.Point) bool {
		return !o.ReachedFromAny(homes, p) && before.ReachedFromAny(homes, p)
	})
	// Any tile that loses its way home leads to the start of one.
	o.flood(digraph.Backward, func(p world.Point) bool {
		return !o.ReachesAny(p, homes) && before.ReachesAny(p, homes)
	})

	slices.Sort(f.cut)
	for _, cell := range slices.Compact(f.cut) {
		severed = append(severed, o.class.layer.graph.world.PointOf(cell))
	}
	return severed
}

// changedNodes returns the tiles whose steps the change may alter.
func (o Outlook) changedNodes() []grid.Node {
	nodes := o.class.cache.overlay.steps.Nodes()
	if o.class.grapples != nil {
		return o.class.grapples.appendAffected(slices.Clone(nodes))
	}
	return nodes
}

// flood goes onward from the lost steps, or back from them, through the tiles
// that are cut off. It adds those to the flood's cut.
func (o Outlook) flood(d digraph.Direction, cutOff func(world.Point) bool) {
	f := &o.scratch.flood
	f.seen.Clear()
	f.pending = f.pending[:0]
	for _, lost := range f.lost {
		if d == digraph.Forward {
			f.pending = append(f.pending, lost.To)
		} else {
			f.pending = append(f.pending, lost.From)
		}
	}
	for len(f.pending) > 0 {
		n := f.pending[len(f.pending)-1]
		f.pending = f.pending[:len(f.pending)-1]
		seen := f.seen.At(n)
		if *seen {
			continue
		}
		*seen = true
		if p := o.point(n); cutOff(p) {
			f.cut = append(f.cut, o.class.layer.graph.world.Cell(p))
			f.pending = o.class.steps.AppendNeighbours(f.pending, n, d)
		}
	}
}
