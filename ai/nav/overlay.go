package nav

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// overlay is a layer as it would be after one change. It holds only the few tiles whose
// flags or steps would differ.
type overlay struct {
	change       world.Change
	layerVersion int // that it was made from
	version      int // goes up whenever it is made anew

	terrain world.Supposed
	flags   tileFlags
	steps   digraph.Overlay

	surveyor   surveyor
	dependents []grid.Node // scratch for update
}

// update makes o the overlay of a change to a layer, unless it is that already.
func (o *overlay) update(l *layer, change world.Change) {
	if o.layerVersion == l.version && o.change == change {
		return
	}
	g := l.graph
	o.change = change
	o.layerVersion = l.version
	o.version++
	o.terrain = g.world.Suppose(change, l.build.known)
	o.steps.Reset(l.steps)

	area := l.flags.affectedBy(o.terrain.Area())
	o.flags.patch(&l.flags, area)
	changed, found := o.flags.refresh(area, &o.terrain)
	if !found {
		return
	}
	o.dependents = l.dependencies.appendDependents(o.dependents[:0], changed)
	o.resurvey(l)
}

// resurvey finds the steps of the dependents.
func (o *overlay) resurvey(l *layer) {
	slices.Sort(o.dependents)
	for _, n := range slices.Compact(o.dependents) {
		edges, _ := o.surveyor.stepsFrom(&o.flags, l.limits, l.graph.grid.Point(n))
		if !slices.Equal(l.steps.Out(n), edges) {
			o.steps.SetOut(n, edges)
		}
	}
}
