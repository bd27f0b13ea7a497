package nav

import (
	"slices"

	"colony/world"
)

// sketch is a layer as it would be after one change: the few tiles whose steps
// would differ, laid over it.
type sketch struct {
	change  world.Change
	drawnAt int // the layer's version
	version int
	chart   chart
	terrain world.Supposed

	redrawn []node // sorted
	first   []int  // the edges of redrawn[i] are all[first[i]:first[i+1]]
	all     []edge
	gained  []step // between tiles that the layer has no step between
	readers []node
}

func (s *sketch) edges(n node) (edges []edge, redrawn bool) {
	i, redrawn := slices.BinarySearch(s.redrawn, n)
	if !redrawn {
		return nil, false
	}
	return s.all[s.first[i]:s.first[i+1]], true
}

func (l *layer) suppose(change world.Change) *sketch {
	s, g := &l.sketch, l.graph
	if s.drawnAt == l.version && s.change == change {
		return s
	}
	s.change, s.drawnAt, s.version, s.terrain = change, l.version, s.version+1, g.world.Suppose(change, l.build.known)
	s.redrawn, s.first, s.all, s.gained, s.readers = s.redrawn[:0], append(s.first[:0], 0), s.all[:0], s.gained[:0], s.readers[:0]
	area := l.chart.sway(s.terrain.Area())
	s.chart.overlay(&l.chart, area)
	if changed, found := s.chart.redraw(area, &s.terrain); found {
		s.readers = l.appendReaders(s.readers, changed)
	}
	slices.Sort(s.readers)
	for _, n := range slices.Compact(s.readers) {
		old, found := l.vertex(n).out(), g.survey(&s.chart, l.most, g.grid.point(n).Around(0), false).found
		if slices.Equal(old, found) {
			continue
		}
		s.redrawn, s.all = append(s.redrawn, n), append(s.all, found...)
		s.first = append(s.first, len(s.all))
		for _, e := range found {
			if !slices.Contains(l.vertex(e.to).in(), n) {
				s.gained = append(s.gained, step{n, e.to})
			}
		}
	}
	return s
}

// Outlook is a view of the graph as it would be after a change.
type Outlook struct {
	View
	before View
}

// Suppose returns what the creature could do after a change. The outlook is good
// until another change is supposed, or [Graph.For] meets a new class of profile:
// get the views first.
func (v View) Suppose(change world.Change) Outlook {
	return Outlook{View: View{regions: v.suppose(v.layer.suppose(change)), pace: v.pace}, before: v}
}

// suppose returns the regions of the same class in a sketch.
func (r *regions) suppose(s *sketch) *regions {
	var plain *regions
	r.catchUp()
	if r.plain != nil {
		plain = r.plain.suppose(s)
	}
	if r.after == nil {
		r.after = newRegions(mesh{layer: r.layer, sketch: s, chart: &s.chart, limits: r.limits, allowed: r.allowed, still: r.still, plain: plain})
		r.after.before = r
	}
	if a := r.after; a.version != s.version {
		a.version = s.version
		a.forget()
		clear(a.answers)
		if plain == nil {
			a.gaps = slices.DeleteFunc(a.appendLost(a.gaps), func(lost step) bool { return !r.reaches(lost.to, lost.from) })
			a.mend()
		}
	}
	return r.after
}

// appendLost appends the steps that a sketch takes away.
func (r *regions) appendLost(lost []step) []step {
	doubtful := r.sketch.redrawn
	if r.plain != nil {
		doubtful = r.appendHookable(slices.Clone(doubtful))
	}
	for _, n := range doubtful {
		before := r.before.edges(n)
		for i := range before {
			if e := &before[i]; r.allows(e) && !r.leads(r.edges(n), e.to) {
				lost = append(lost, step{n, e.to})
			}
		}
	}
	return lost
}

// Severed appends, in reading order, the tiles that the change cuts off from home:
// those that would no longer reach any home, or no longer be reached from one. It
// is slow for a creature with a grapple.
func (o Outlook) Severed(homes []world.Point, severed []world.Point) []world.Point {
	g, first := o.layer.graph, len(severed)
	g.steps = o.appendLost(g.steps[:0])
	for d := range backward + 1 {
		// Whatever lost its way home leads to the start of a lost step. Whatever home
		// no longer reaches lies beyond the end of one.
		cut := func(p world.Point) bool {
			if d == backward {
				return !o.ReachesAny(p, homes) && o.before.ReachesAny(p, homes)
			}
			return !o.ReachedFromAny(homes, p) && o.before.ReachedFromAny(homes, p)
		}
		g.flood = g.flood[:0]
		for _, lost := range g.steps {
			g.flood = append(g.flood, [...]node{forward: lost.to, backward: lost.from}[d])
		}
		g.flooded.clear()
		for i := 0; i < len(g.flood); i++ {
			if n := g.flood[i]; !g.flooded.get(n) {
				*g.flooded.at(n) = true
				if cut(g.grid.point(n)) {
					severed, g.flood = append(severed, g.grid.point(n)), o.appendNext(g.flood, n, d)
				}
			}
		}
	}
	slices.SortFunc(severed[first:], world.Point.Compare)
	return severed[:first+len(slices.Compact(severed[first:]))]
}
