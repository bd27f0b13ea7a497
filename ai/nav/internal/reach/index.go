// Package reach says which nodes of a changing directed graph can be reached from
// which, mostly without a search.
//
// An [Index] labels nodes with regions. A region is a proof that its nodes are
// strongly connected among themselves, but it need not hold every node that is.
// Most of a map ends up in one region, so most questions are settled by comparing two
// labels. The rest take a bidirectional search, a [Probe], which ends as soon as its
// two sides have entered the same region.
//
// A new edge cannot break a proof. A lost edge leaves a gap in one, which is closed
// by a search near the gap (repair.go), unless that would cost more than labelling the map again.
//
// Labels are made and repaired on demand, and answers are cached, so every query
// writes to its index and to the indexes that this was derived from. The answers of
// Reaches depend only on the graph. Region numbers also depend on earlier queries.
package reach

import (
	"cmp"
	"fmt"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// Region is the number of some nodes that can all reach each other. Zero is no region.
type Region int32

// Index answers questions of reachability in one subgraph. There are three kinds:
//
//   - [New] makes one that owns its labels.
//   - [Index.Extended] makes one for a subgraph with more edges. It borrows the labels,
//     since nodes that are joined without those edges are joined with them.
//   - [Index.Overlaid] makes one for a subgraph with a few edges changed. It borrows
//     the labels, and lists the nodes that the change takes out of their regions.
type Index struct {
	graph   *digraph.Subgraph
	labels  *labels
	evicted *grid.Table[bool] // under an overlay, the nodes whose labels do not hold; else nil

	subset *Index // for an extended index, the one that it extends
	actual *Index // for an overlaid index, the one without the overlay

	answers map[[2]Region]bool // what probes have found, by the regions of start and goal
	changed []grid.Node        // for an overlaid index, the nodes whose edges may differ
	stale   bool               // the graph has changed since the last query
	gaps    []digraph.Ends     // edges that were lost inside a region, and await repair

	boundary, pocket []grid.Node // scratch for repair
	repairLimit      int64       // the probe's count of visits at which repair gives up
}

// New returns an index of a subgraph. Tell it of every change, through NoteChange.
func New(graph *digraph.Subgraph) *Index {
	return &Index{graph: graph, labels: newLabels(graph), answers: map[[2]Region]bool{}}
}

// Extended returns an index of a subgraph that has all the edges of x's, and more.
// Call Invalidate on it whenever any of those edges may have changed.
func (x *Index) Extended(graph *digraph.Subgraph) *Index {
	return &Index{graph: graph, labels: x.labels, evicted: x.evicted, subset: x, answers: map[[2]Region]bool{}}
}

// Overlaid returns an index of x's subgraph under an overlay. x must have been made
// by New. Call NoteOverlay on the result before use, and whenever either changes.
func (x *Index) Overlaid(graph *digraph.Subgraph) *Index {
	evicted := grid.NewTable[bool](graph.Graph().Grid())
	return &Index{graph: graph, labels: x.labels, evicted: &evicted, actual: x, answers: map[[2]Region]bool{}}
}

func (x *Index) ownsLabels() bool { return x.subset == nil && x.actual == nil }

// Region returns a node's region. It is zero only for a node that an overlay has taken
// out of its region.
func (x *Index) Region(p *Probe, n grid.Node) Region {
	if x.subset != nil {
		return x.subset.Region(p, n)
	}
	x.update(p)
	return x.label(p, n)
}

// Proves reports whether the labels show at once that two nodes can reach each other. If not,
// they still may.
func (x *Index) Proves(a, b grid.Node) bool {
	if x.subset != nil {
		return x.subset.Proves(a, b)
	}
	if x.stale {
		return false
	}
	region := x.regionOf(a)
	return region != 0 && region == x.regionOf(b)
}

// Reaches reports whether there is a route from one node to another.
func (x *Index) Reaches(p *Probe, from, to grid.Node) bool {
	if x.subset != nil && x.subset.Reaches(p, from, to) {
		return true
	}
	x.update(p)
	start := x.label(p, from)
	goal := x.label(p, to)
	if from == to || start == goal && start != 0 {
		return true
	}
	// A node that has no region stands for itself, as a negative number.
	key := [2]Region{cmp.Or(start, ^Region(from)), cmp.Or(goal, ^Region(to))}
	found, cached := x.answers[key]
	if cached {
		return found
	}
	found = p.connect(x, from, to, trustLabels)
	if found && x.ownsLabels() {
		// If there is a way back too, the two are one region, and need no search again.
		trip, closed := p.closeLoop(x, from, to, trustLabels)
		if closed {
			x.labels.merge(start, trip)
		}
	}
	x.answers[key] = found
	return found
}

// label is regionOf, but first labels the node if nothing has yet.
func (x *Index) label(p *Probe, n grid.Node) Region {
	if region := x.regionOf(n); region != 0 || x.labels.has(n) {
		return region
	}
	x.labels.assignFrom(&p.tarjan, n)
	return x.regionOf(n)
}

// regionOf returns the region that a node has so far, or zero.
func (x *Index) regionOf(n grid.Node) Region {
	if x.evicted != nil && x.evicted.Get(n) {
		return 0
	}
	return x.labels.regionOf(n)
}

// Check returns an error if a region of an index made by New is not strongly connected.
func (x *Index) Check(p *Probe) error {
	x.update(p)
	fresh := New(x.graph)
	components := map[Region]Region{} // by region of x: the fresh region that holds it
	for n := range x.graph.Graph().Nodes() {
		region := x.regionOf(n)
		if region == 0 {
			continue
		}
		component := fresh.label(p, n)
		if other, seen := components[region]; seen && other != component {
			return fmt.Errorf("%v is in a region that it is not joined to", x.graph.Graph().Grid().Point(n))
		}
		components[region] = component
	}
	return nil
}
