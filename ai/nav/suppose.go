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
// Suppose writes to the one overlay that each build has, and to all that [View.Reaches]
// does. So the outlook is valid only until another change is supposed, or [Graph.For]
// meets a new class of profile: get the views first.
func (v View) Suppose(change world.Change) Outlook {
	if v.class.actual != nil {
		v.class = v.class.actual
	}
	v.class.layer.overlay.update(v.class.layer, change)
	v.class = v.class.suppose(v.reader.probe)
	return Outlook{v}
}

// flood is the memory of the flood fill in [Outlook.Severed].
type flood struct {
	lost  []digraph.Ends // the steps that it starts from
	queue []grid.Node
	seen  grid.Table[bool]
}

// Severed appends, in reading order, the tiles that the change cuts off from home: those
// that would cease to reach any home, or cease to be reached from one. It is slow for a
// creature with a grapple.
//
// Severed writes all that [View.Reaches] does, and uses the graph's scratch memory.
func (o Outlook) Severed(homes []world.Point, severed []world.Point) []world.Point {
	before := o.View
	before.class = o.class.actual
	f := &o.reader.flood
	f.lost = o.class.steps.AppendLost(f.lost[:0], &before.class.steps, o.changedNodes())
	first := len(severed)

	// Any tile that home ceases to reach lies beyond the end of a lost step.
	severed = o.appendFlooded(severed, digraph.Forward, func(p world.Point) bool {
		return !o.ReachedFromAny(homes, p) && before.ReachedFromAny(homes, p)
	})
	// Any tile that loses its way home leads to the start of one.
	severed = o.appendFlooded(severed, digraph.Backward, func(p world.Point) bool {
		return !o.ReachesAny(p, homes) && before.ReachesAny(p, homes)
	})

	slices.SortFunc(severed[first:], world.Point.Compare)
	return severed[:first+len(slices.Compact(severed[first:]))]
}

// changedNodes returns the tiles whose steps the change may alter.
func (o Outlook) changedNodes() []grid.Node {
	nodes := o.class.layer.overlay.steps.Nodes()
	if o.class.grapples != nil {
		return o.class.grapples.appendAffected(slices.Clone(nodes))
	}
	return nodes
}

// appendFlooded floods onward from the lost steps, or back from them, through the tiles
// that are cut off. It appends those tiles.
func (o Outlook) appendFlooded(tiles []world.Point, d digraph.Direction, cutOff func(world.Point) bool) []world.Point {
	f := &o.reader.flood
	f.seen.Clear()
	f.queue = f.queue[:0]
	for _, lost := range f.lost {
		if d == digraph.Forward {
			f.queue = append(f.queue, lost.To)
		} else {
			f.queue = append(f.queue, lost.From)
		}
	}
	for i := 0; i < len(f.queue); i++ {
		n := f.queue[i]
		seen := f.seen.At(n)
		if *seen {
			continue
		}
		*seen = true
		if p := o.point(n); cutOff(p) {
			tiles = append(tiles, p)
			f.queue = o.class.steps.AppendNeighbours(f.queue, n, d)
		}
	}
	return tiles
}
