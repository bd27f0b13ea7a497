package nav

import (
	"slices"

	"colony/world"
)

// Region names some tiles that can all be reached from each other. Two regions may
// also be, so use it only to spare work: what it names depends on what has been asked.
type Region int32

// regions answers, for one class of profile, what can be reached from where.
//
// A label is a proof that its tiles are strongly connected among themselves. Most of
// a map gets one label, so most questions need no search, and the rest end as soon as
// they meet it from both sides. A new step cannot break a proof. A lost one leaves a
// gap in it, and see [regions.mend] for how that is closed.
type regions struct {
	mesh
	labels  byNode[label]
	merged  []Region // by region: one that it has become part of, or itself
	visited int32
	gaps    []step // lost, and not yet mended

	version int // of the layer or the sketch, for which answers hold
	answers map[[2]Region]bool

	// A sketch has no labels of its own. It has the layer's, less those it has lost.
	before *regions
	after  *regions
}

type label struct {
	order, low int32 // as in Tarjan's algorithm; order is 0 until visited
	region     Region
}

// step is an edge, by its ends.
type step struct{ from, to node }

func newRegions(m mesh) *regions {
	r := &regions{mesh: m, labels: newByNode[label](m.layer.graph.grid), answers: map[[2]Region]bool{}}
	r.usual = m.plain == nil && m.sketch == nil && !m.still
	if m.plain != nil {
		r.hooked = newByNode[hooked](m.layer.graph.grid)
	}
	r.forget()
	return r
}

func (r *regions) forget() {
	r.labels.clear()
	r.hooked.clear()
	r.merged, r.visited, r.gaps = append(r.merged[:0], 0), 0, r.gaps[:0]
}

// regionOf returns the label that a node has so far, or zero.
func (r *regions) regionOf(n node) Region {
	if r.plain != nil {
		r = r.plain // what is joined without a grapple is joined with one
	}
	if r.before != nil {
		if r.labels.get(n).region == expelled {
			return 0
		}
		r = r.before
	}
	return r.root(r.labels.get(n).region)
}

func (r *regions) root(region Region) Region {
	for r.merged[region] != region {
		r.merged[region] = r.merged[r.merged[region]]
		region = r.merged[region]
	}
	return region
}

// catchUp makes the labels true of the layer as it is now.
func (r *regions) catchUp() {
	if r.before != nil || r.version == r.layer.version {
		return
	}
	r.version = r.layer.version
	clear(r.answers)
	if r.plain != nil {
		r.plain.catchUp()
		return
	}
	// Numbers are not used again, so in the end they are all given up.
	if most := 2 * len(r.chart.cells); len(r.merged) > most || int(r.visited) > 16*most {
		r.forget()
	}
	r.mend()
}

// Region returns the region of a tile on the map.
func (v View) Region(p world.Point) Region {
	v.catchUp()
	return v.label(v.layer.graph.grid.node(p))
}

// label gives a node a label, if it has none. In a sketch it may stay without.
func (r *regions) label(n node) Region {
	owner := r
	if owner.plain != nil {
		owner = owner.plain
	}
	if owner.before != nil {
		owner = owner.before
	}
	if owner.labels.get(n).order == 0 {
		owner.labelFrom(n)
	}
	return r.regionOf(n)
}

// Reaches reports whether there is a route from one tile to another.
func (v View) Reaches(from, to world.Point) bool {
	g := v.layer.graph
	if !v.chart.is(from, rests) || !v.chart.is(to, rests) {
		return from == to && g.world.Contains(from)
	}
	v.catchUp()
	return v.reaches(g.grid.node(from), g.grid.node(to))
}

// Joined reports whether there is a route each way between two tiles.
func (v View) Joined(a, b world.Point) bool { return v.Reaches(a, b) && v.Reaches(b, a) }

// ReachesAny reports whether there is a route from a tile to one of some goals.
func (v View) ReachesAny(from world.Point, goals []world.Point) bool {
	return slices.ContainsFunc(goals, func(goal world.Point) bool { return v.Reaches(from, goal) })
}

// ReachedFromAny reports whether there is a route to a tile from one of some others.
func (v View) ReachedFromAny(starts []world.Point, to world.Point) bool {
	return slices.ContainsFunc(starts, func(start world.Point) bool { return v.Reaches(start, to) })
}

func (r *regions) reaches(from, to node) bool {
	if r.plain != nil && r.plain.reaches(from, to) {
		return true
	}
	key := [2]Region{r.label(from), r.label(to)}
	if from == to || key[0] == key[1] && key[0] != 0 {
		return true
	}
	for i, n := range [...]node{from, to} {
		if key[i] == 0 {
			key[i] = ^Region(n)
		}
	}
	found, known := r.answers[key]
	if known {
		return found
	}
	p := &r.layer.graph.probe
	found = p.connect(r, from, to, true)
	if found && r.before == nil && r.plain == nil {
		// If there is a way back too, the two are one region, and need no search again.
		p.path = p.appendPath(p.path[:0])
		if p.connect(r, to, from, true) {
			r.absorb(key[0], p.appendPath(p.path))
		}
	}
	r.answers[key] = found
	return found
}

// absorb adds the nodes of a round trip to a region, and with them their own regions.
func (r *regions) absorb(region Region, trip []node) {
	region = r.root(region)
	for _, n := range trip {
		if l := r.labels.at(n); l.region == 0 {
			*l = label{order: 1, region: region}
		} else {
			r.merged[r.root(l.region)] = region
		}
	}
}

type frame struct {
	n    node
	next int // the edge to follow
}

// labelFrom is Tarjan's algorithm on the nodes that have no label, with a stack of
// its own since routes are long.
func (r *regions) labelFrom(start node) {
	g := r.layer.graph
	path, pending := g.frames[:0], g.pending[:0]
	enter := func(n node) {
		r.visited++
		*r.labels.at(n) = label{order: r.visited, low: r.visited}
		path, pending = append(path, frame{n: n}), append(pending, n)
	}
	for enter(start); len(path) > 0; {
		top := &path[len(path)-1]
		here, edges := r.labels.at(top.n), r.edges(top.n)
		if top.next < len(edges) {
			e := &edges[top.next]
			top.next++
			switch there := r.labels.get(e.to); {
			case !r.allows(e):
			case there.order == 0:
				enter(e.to)
			case there.region == 0:
				here.low = min(here.low, there.order)
			}
			continue
		}
		path = path[:len(path)-1]
		if here.low < here.order {
			parent := r.labels.at(path[len(path)-1].n)
			parent.low = min(parent.low, here.low)
			continue
		}
		region := Region(len(r.merged))
		for r.merged = append(r.merged, region); here.region == 0; pending = pending[:len(pending)-1] {
			r.labels.at(pending[len(pending)-1]).region = region
		}
	}
	g.frames, g.pending = path, pending
}
