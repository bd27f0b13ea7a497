package nav

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// layer holds the steps of the whole map for one build, and keeps them up to date.
type layer struct {
	graph   *Graph
	build   build
	terrain world.Terrain // the world, or what the colony knows of it
	limits  Demands       // the most that any of its classes can meet
	classes []*class      // to tell of changes

	flags         tileFlags
	steps         *digraph.Graph
	dependencies  dependencyIndex
	grappleExpiry grappleExpiry
	overlay       overlay

	needsRebuild bool          // every tile is to be surveyed
	changed      []world.Point // tiles whose change is not in the flags yet
	stale        []grid.Node   // tiles to survey
	version      int           // goes up with each repair
	survey       Survey
	checked      checkedState // as of the last check that it passed
}

func newLayer(g *Graph, b build, limits Demands) *layer {
	l := &layer{
		graph:         g,
		build:         b,
		terrain:       g.world,
		limits:        limits,
		flags:         newTileFlags(g.world, b.figure(), newHoldFinder(g, b.holds)),
		steps:         digraph.New(g.grid),
		grappleExpiry: newGrappleExpiry(g.grid),
		overlay:       overlay{survey: Survey{graph: g}},
		needsRebuild:  true,
		survey:        Survey{graph: g},
	}
	if b.known {
		l.terrain = g.world.Known()
	}
	return l
}

// widen makes the layer hold every step within some limits, from its next repair.
func (l *layer) widen(limits Demands) {
	if !limits.within(l.limits) {
		l.limits = l.limits.union(limits)
		l.needsRebuild = true
	}
}

// invalidate notes tiles that have changed. A layer that nobody has used for long
// gathers so many that it is cheaper to rebuild.
func (l *layer) invalidate(changed []world.Point) {
	const tilesPerChange = 16 // one change is reckoned to cost as much as rebuilding this many tiles
	if len(l.changed)+len(changed) > len(l.flags.cells)/tilesPerChange+grid.BlockTiles {
		l.needsRebuild = true
	}
	if !l.needsRebuild {
		l.changed = append(l.changed, changed...)
	}
}

func (l *layer) needsRepair() bool { return l.needsRebuild || len(l.changed)+len(l.stale) > 0 }

// repair surveys the tiles that read something that has since changed.
func (l *layer) repair() {
	l.version++
	if l.needsRebuild {
		l.rebuild()
	}
	for _, p := range l.changed {
		area, found := l.flags.refresh(l.flags.affectedBy(p.Around(0)), l.terrain)
		if found {
			l.stale = l.dependencies.appendDependents(l.stale, area)
			l.grappleExpiry.expireNear(area, l.version)
		}
	}
	slices.Sort(l.stale)
	for _, n := range slices.Compact(l.stale) {
		l.resurvey(n)
	}
	l.changed = l.changed[:0]
	l.stale = l.stale[:0]

	// Grapple moves can change where no stored step does.
	for _, c := range l.classes {
		if c.grapples != nil {
			c.regions.Invalidate()
		}
	}
}

func (l *layer) rebuild() {
	g := l.graph.grid
	l.needsRebuild = false
	l.changed = nil
	l.stale = nil
	l.steps.Clear()
	l.dependencies = newDependencyIndex(g)
	for _, c := range l.classes {
		c.reset()
	}
	l.flags.refresh(g.Bounds(), l.terrain)
	for block := range g.Blocks() {
		for p := range g.Area(block).Points() {
			if l.flags.has(p, flagRests) {
				l.resurvey(g.Node(p))
			}
		}
	}
}

func (l *layer) resurvey(n grid.Node) {
	p := l.graph.grid.Point(n)
	if !l.flags.has(p, flagRests) {
		l.dependencies.remove(n)
		l.setSteps(n, nil)
		return
	}
	l.survey.run(&l.flags, l.limits, p.Around(0))
	l.dependencies.set(n, extentOf(l.survey.read, p))
	l.setSteps(n, l.survey.edges)
}

func (l *layer) setSteps(n grid.Node, edges []digraph.Edge) {
	before := l.steps.Out(n)
	if slices.Equal(before, edges) {
		return
	}
	l.grappleExpiry.expireBlockOf(n, l.version)
	for _, c := range l.classes {
		c.noteChange(n, before, edges)
	}
	l.steps.SetOut(n, edges)
}
