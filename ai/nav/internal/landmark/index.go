// Package landmark finds long routes quickly, and they are the very routes that
// Dijkstra's search finds, ties included.
//
// Two things make it quick. Straight corridors are contracted into single arcs between
// junctions (junctions.go). A* then searches the junctions, with lower bounds from the
// distances to a few landmarks (landmarks.go), which is the method known as ALT. An
// [Index] holds both, and repairs them as the graph changes.
//
// An index is costly to build and to keep up, so a [Cache] holds one only for as long
// as long routes pay for it.
//
// Finding a route writes to the index: its two ends become junctions for the search.
package landmark

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// Index finds long routes along the edges of a graph that one filter allows.
type Index struct {
	junctions *junctions
	landmarks *landmarks
	search    search
	legs      []Leg // of the last route
	saved     int   // toward the next landmark, in junctions visited
}

// routeAllowance is what each route saves toward the next landmark, beside what it expands.
const routeAllowance = 2000

// Route is the quickest way between two nodes.
type Route struct {
	Legs  []Leg // valid until the next route is asked for
	Steps int   // in all the legs
	Cost  digraph.Cost

	effort effort
}

// Leg is a part of a route: some equal steps in a straight line.
type Leg struct {
	From, To      grid.Node
	Steps         int32
	Type, Variant uint8 // as in each step's edge
}

// effort counts the junctions that each stage of finding a route worked on.
type effort struct{ traced, lowered, expanded int }

// NewIndex builds an index with one landmark, at origin. Routes add the others, spread
// over the nodes that are joined to origin, so that no one call pays for them all.
//
// It serves any pace, but is quickest at the one given and at faster ones.
func NewIndex(graph *digraph.Graph, filter *digraph.Filter, origin grid.Node, pace digraph.Cost) *Index {
	j := newJunctions(graph, filter)
	j.pin(origin)
	j.splitAtPins(func(junction) {})
	return &Index{junctions: j, landmarks: newLandmarks(j, j.at(origin), pace)}
}

// Complete reports whether the index has all its landmarks.
func (x *Index) Complete() bool { return x.landmarks.complete() }

// NoteChange tells the index a node's edges before and after a change. The work of
// repair is left for the next route.
func (x *Index) NoteChange(n grid.Node, before, after []digraph.Edge) {
	x.junctions.noteChange(n, before, after)
}

// Route returns the quickest route to a goal, which must be reachable.
func (x *Index) Route(from, to grid.Node, pace digraph.Cost) (route Route) {
	j := x.junctions
	j.pin(from)
	j.pin(to)
	changed := j.splitAtPins(x.landmarks.addJunction)
	route.effort.traced = len(changed)
	route.effort.lowered = x.landmarks.repair(changed)

	start, goal := j.at(from), j.at(to)
	route.effort.expanded = x.search.run(j, x.landmarks, start, goal, pace)
	route.Cost = x.search.visits[goal].cost

	x.legs = x.legs[:0]
	for here := goal; here != start; {
		last := x.search.lastArc(j, here)
		leg := j.leg(last, here)
		x.legs = append(x.legs, leg)
		route.Steps += int(leg.Steps)
		here = last.end
	}
	slices.Reverse(x.legs)
	route.Legs = x.legs

	x.search.clear()
	if !x.Complete() {
		x.saveForLandmark(route.effort.expanded+routeAllowance, goal)
	}
	j.releasePins()
	return route
}

// saveForLandmark places the next landmark once routes have done as much work as that takes.
func (x *Index) saveForLandmark(work int, fallback junction) {
	x.saved += work
	if x.saved >= len(digraph.Directions)*x.junctions.count() {
		x.saved = 0
		x.landmarks.place(x.landmarks.farthest(fallback))
	}
}
