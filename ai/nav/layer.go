package nav

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// layer holds the steps of the whole map for one build, and keeps them up to date.
type layer struct {
	graph   *segments
	index   int // among the layers
	build   build
	terrain world.Terrain // the world, or what the colony knows of it
	limits  Demands       // the most that any of its classes can meet

	flags         tileFlags
	steps         *digraph.Graph
	dependencies  dependencyIndex
	grappleExpiry grappleExpiry

	needsRebuild bool          // every tile is to be surveyed
	changed      []world.Point // tiles whose change is not in the flags yet
	stale        []grid.Node   // tiles to survey
	version      int           // goes up with each repair
	surveyor     surveyor
	checked      checkedState // as of the last check that it passed
}

func newLayer(g *segments, b build, limits Demands) *layer {
	l := &layer{
		graph:         g,
		build:         b,
		terrain:       g.world,
		limits:        limits,
		flags:         newTileFlags(g.world, b.figure(), newHoldFinder(g, b.holds)),
		steps:         digraph.New(g.grid),
		grappleExpiry: newGrappleExpiry(g.grid),
		needsRebuild:  true,
		surveyor:      newSurveyor(g, g.layerDemands),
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
		l.resetReaders()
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

	for c := range l.classes {
		c.regions.Invalidate()
	}
}

// classes yields the layer's classes, of every reader.
func (l *layer) classes(yield func(*class) bool) {
	for _, reader := range l.graph.readers {
		for _, c := range reader.perLayer[l.index].classes {
			if !yield(c) {
				return
			}
		}
	}
}

// resetReaders drops all that has been worked out from the steps, and within the old limits.
func (l *layer) resetReaders() {
	l.surveyor.forget()
	for _, reader := range l.graph.readers {
		reader.perLayer[l.index].overlay.surveyor.forget()
	}
	for c := range l.classes {
		c.reset()
	}
}

func (l *layer) rebuild() {
	g := l.graph.grid
	l.changed = nil
	l.stale = nil
	l.steps.Clear()
	l.dependencies = newDependencyIndex(g)
	l.flags.refresh(g.Bounds(), l.terrain)
	for block := range g.Blocks() {
		for p := range g.Area(block).Points() {
			if l.flags.has(p, flagRests) {
				l.resurvey(g.Node(p))
			}
		}
	}
	l.needsRebuild = false
}

func (l *layer) resurvey(n grid.Node) {
	p := l.graph.grid.Point(n)
	if !l.flags.has(p, flagRests) {
		l.dependencies.remove(n)
		l.setSteps(n, nil)
		return
	}
	edges, read := l.surveyor.stepsFrom(&l.flags, l.limits, p)
	l.dependencies.set(n, read)
	l.setSteps(n, edges)
}

func (l *layer) setSteps(n grid.Node, edges []digraph.Edge) {
	before := l.steps.Out(n)
	if slices.Equal(before, edges) {
		return
	}
	l.grappleExpiry.expireBlockOf(n, l.version)
	if !l.needsRebuild {
		l.noteChange(n, before, edges)
	}
	l.steps.SetOut(n, edges)
}

// noteChange tells the indexes of every class a tile's steps, before and after a survey.
func (l *layer) noteChange(n grid.Node, before, after []digraph.Edge) {
	loses := slices.ContainsFunc(before, func(e digraph.Edge) bool { return !slices.Contains(after, e) })
	for c := range l.classes {
		if loses {
			c.regions.NoteChange(n, before, after)
		}
		if c.longRoutes != nil {
			c.longRoutes.NoteChange(n, before, after)
		}
	}
}
