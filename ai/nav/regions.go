package nav

import (
	"slices"

	"colony/world"
)

// Region names a set of tiles that can all be reached from each other. It means
// something only to the view that gave it, and must not be used to break ties.
type Region int32

// regions labels a layer for one class of profile. It labels only what can be
// reached from the tiles that it is asked about.
type regions struct {
	layer  *layer
	limits Demands
	still  bool

	version int // of the layer, when the labels were made
	labels  byNode[label]
	visited int32
	// The regions that can be entered from region r are
	// exits[firstExit[r-1]:firstExit[r]]. They all have lower numbers than r.
	exits     []Region
	firstExit []int32
	seen      []int // by region: the last query that visited it
	queries   int

	path    []frame
	pending []node
	todo    []Region
	after   *regions // the same class, on the layer's sketch
}

type label struct {
	order, low int32 // as in Tarjan's algorithm; order is 0 until visited
	region     Region
}

type frame struct {
	n    node
	next int // the edge to follow
}

func newRegions(l *layer, limits Demands, still bool) *regions {
	return &regions{layer: l, limits: limits, still: still, version: -1, labels: newByNode[label](l.graph.grid)}
}

func (r *regions) edges(n node) []edge {
	if r.still {
		return nil
	}
	return r.layer.edges(n)
}

func (r *regions) allows(e *edge) bool { return e.demands.within(r.limits) }

// Region returns the region of a tile on the map.
func (v View) Region(p world.Point) Region {
	r := v.regions
	if r.version != r.layer.version {
		r.version, r.visited = r.layer.version, 0
		r.labels.clear()
		r.exits, r.firstExit, r.seen = r.exits[:0], append(r.firstExit[:0], 0), append(r.seen[:0], 0)
	}
	n := r.layer.graph.grid.node(p)
	if r.labels.at(n).order == 0 {
		r.labelFrom(n)
	}
	return r.labels.at(n).region
}

// labelFrom is Tarjan's algorithm, with a stack of its own since routes are long.
func (r *regions) labelFrom(start node) {
	r.enter(start)
	for len(r.path) > 0 {
		top := &r.path[len(r.path)-1]
		here, edges := r.labels.at(top.n), r.edges(top.n)
		if top.next < len(edges) {
			e := &edges[top.next]
			top.next++
			switch there := r.labels.at(e.to); {
			case !r.allows(e):
			case there.order == 0:
				r.enter(e.to)
			case there.region == 0:
				here.low = min(here.low, there.order)
			}
			continue
		}
		r.path = r.path[:len(r.path)-1]
		if here.low == here.order {
			r.closeRegion(top.n)
		} else {
			parent := r.labels.at(r.path[len(r.path)-1].n)
			parent.low = min(parent.low, here.low)
		}
	}
}

func (r *regions) enter(n node) {
	r.visited++
	*r.labels.at(n) = label{order: r.visited, low: r.visited}
	r.path, r.pending = append(r.path, frame{n: n}), append(r.pending, n)
}

// closeRegion makes a region of root and the nodes entered since.
func (r *regions) closeRegion(root node) {
	region, first := Region(len(r.firstExit)), len(r.pending)-1
	for r.pending[first] != root {
		first--
	}
	for _, n := range r.pending[first:] {
		r.labels.at(n).region = region
	}
	r.queries++
	for _, n := range r.pending[first:] {
		edges := r.edges(n)
		for i := range edges {
			if e := &edges[i]; r.allows(e) {
				if to := r.labels.at(e.to).region; to != region && r.seen[to] != r.queries {
					r.seen[to], r.exits = r.queries, append(r.exits, to)
				}
			}
		}
	}
	r.pending, r.firstExit, r.seen = r.pending[:first], append(r.firstExit, int32(len(r.exits))), append(r.seen, 0)
}

// Reaches reports whether there is a route from one tile to another.
func (v View) Reaches(from, to world.Point) bool {
	r, g := v.regions, v.layer.graph
	if !g.world.Contains(from) || !g.world.Contains(to) {
		return false
	}
	start := v.Region(from)
	// Everything that from can reach now has a label.
	goal := r.labels.at(g.grid.node(to)).region
	if goal == 0 || goal >= start {
		return goal == start
	}
	r.queries++
	for r.todo = append(r.todo[:0], start); len(r.todo) > 0; {
		region := r.todo[len(r.todo)-1]
		r.todo = r.todo[:len(r.todo)-1]
		for _, next := range r.exits[r.firstExit[region-1]:r.firstExit[region]] {
			if next == goal {
				return true
			}
			if next > goal && r.seen[next] != r.queries {
				r.seen[next], r.todo = r.queries, append(r.todo, next)
			}
		}
	}
	return false
}

// ReachesAny reports whether there is a route from a tile to one of some goals.
func (v View) ReachesAny(from world.Point, goals []world.Point) bool {
	return slices.ContainsFunc(goals, func(goal world.Point) bool { return v.Reaches(from, goal) })
}
