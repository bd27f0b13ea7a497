package landmark

import (
	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// ShortSearch is how many nodes Dijkstra's search expands before an index is quicker.
const ShortSearch = 256

// Estimates of work. The unit is one node expanded by Dijkstra's search.
const (
	buildWork  = 3  // to build an index, for each node that has edges
	changeWork = 16 // to keep one up, for each node whose edges change
	traceWork  = 4  // for each junction whose arcs are traced
	lowerWork  = 2  // for each junction whose distances are lowered
	expandWork = 2  // for each junction that A* expands
)

const (
	// maxIndexedNodes bounds an index's memory, and the pause while it is built.
	maxIndexedNodes = 1 << 17
	// baselineRoutes is how many routes show how well a new index does.
	baselineRoutes = 64
	// maxDrops bounds the doubling of the credit that an index needs.
	maxDrops = 3
)

// Cache holds an [Index] while one is worth its upkeep. None of this affects a result.
//
// Long routes earn credit, and changes to the graph use it up, with an index or without.
// An index is built when the credit would pay for it, and dropped when there is none
// left. It is built afresh when its bounds have grown so loose that a new one would pay.
type Cache struct {
	graph  *digraph.Graph
	filter *digraph.Filter
	index  *Index // or nil

	credit  int64
	drops   int          // each doubles the credit that the next index needs
	slowest digraph.Cost // the pace to build for: bounds scale well to a faster one, not to a slower

	plain    workRate // of searches without an index
	baseline workRate // of the first searches with this index
	excess   int64    // the work that a new index would have spared
}

// workRate is the work that some routes took.
type workRate struct{ routes, work, steps int64 }

func (r *workRate) add(work int64, steps int) {
	r.routes++
	r.work += work
	r.steps += int64(steps)
}

// workFor estimates the work of a route from its number of steps.
func (r *workRate) workFor(steps int) int64 { return r.work * int64(steps) / max(r.steps, 1) }

// NewCache returns an empty cache for the edges of a graph that a filter allows.
func NewCache(graph *digraph.Graph, filter *digraph.Filter) *Cache {
	return &Cache{graph: graph, filter: filter}
}

// Reset drops the index and all the accounts, for when any edge may have changed.
func (c *Cache) Reset() { *c = Cache{graph: c.graph, filter: c.filter} }

// HasIndex reports whether Route can be called.
func (c *Cache) HasIndex() bool { return c.index != nil }

// NoteChange tells the cache a node's edges before and after a change.
func (c *Cache) NoteChange(n grid.Node, before, after []digraph.Edge) {
	c.earn(-changeWork)
	if c.index != nil {
		c.index.NoteChange(n, before, after)
	}
}

// NotePlainSearch tells the cache of a route that Dijkstra's search has found, for want
// of an index. It may build one.
func (c *Cache) NotePlainSearch(start grid.Node, pace digraph.Cost, expanded, steps int) {
	if expanded <= ShortSearch {
		return
	}
	c.plain.add(int64(expanded), steps)
	c.slowest = max(c.slowest, pace)
	c.earn(int64(expanded - ShortSearch))
	if c.credit >= c.buildCost()<<c.drops && c.graph.Size() <= maxIndexedNodes {
		c.credit = c.buildCost() / 2
		c.build(start)
	}
}

// Route is [Index.Route], with the work counted. It may drop the index, or rebuild it.
func (c *Cache) Route(from, to grid.Node, pace digraph.Cost) Route {
	complete := c.index.Complete()
	route := c.index.Route(from, to, pace)
	c.slowest = max(c.slowest, pace)
	if !complete {
		return route // it does not yet show what the index is worth
	}
	searching := int64(route.effort.expanded) * expandWork
	upkeep := int64(route.effort.traced)*traceWork + int64(route.effort.lowered)*lowerWork

	if c.baseline.routes < baselineRoutes {
		c.baseline.add(searching, route.Steps)
	} else {
		// The margin of a half keeps chance variation from counting as excess.
		c.excess = max(0, c.excess+searching-c.baseline.workFor(route.Steps)*3/2)
	}
	saved := c.plain.workFor(route.Steps) - searching - upkeep
	c.earn(min(saved, c.buildCost()-c.credit))
	if c.excess > c.buildCost() {
		c.build(from)
	}
	return route
}

// Force returns the index, built if need be, and gives it credit to last. It is for tests.
func (c *Cache) Force(origin grid.Node, pace digraph.Cost) *Index {
	c.credit = 1 << 40
	if c.index == nil {
		c.slowest = pace
		c.build(origin)
	}
	return c.index
}

func (c *Cache) buildCost() int64 { return int64(c.graph.Size()) * buildWork }

func (c *Cache) build(origin grid.Node) {
	c.index = NewIndex(c.graph, c.filter, origin, c.slowest)
	c.slowest = 0
	c.baseline = workRate{}
	c.excess = 0
}

// earn adds to the credit, and drops the index if that leaves less than none.
func (c *Cache) earn(work int64) {
	c.credit += work
	if c.credit >= 0 {
		return
	}
	if c.index != nil {
		drops := min(c.drops+1, maxDrops)
		c.Reset()
		c.drops = drops
	}
	c.credit = 0
}
