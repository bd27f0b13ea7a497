package landmark

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// junctions is a graph with its corridors contracted. Every tile that has an edge is
// either in a corridor or a junction, and arcs join the junctions.
//
// A tile can be pinned, which makes it a junction whatever its edges are. The ends of a
// route are pinned, and so are the ends of every edge that changes. That is the whole
// of repair: split the corridors at the pins, and rejoin them where they still hold.
type junctions struct {
	graph  *digraph.Graph
	filter *digraph.Filter
	grid   *grid.Grid

	byNode grid.Table[junction]
	nodes  []grid.Node // by junction
	unused []junction  // numbers to give out again
	arcs   [2]arcTable // by direction; backward arcs are in order of the tile before, then of its edges
	runs   runTable

	pinned []grid.Node
	stale  []grid.Node // junctions whose arcs must be traced again
	traced []arc       // scratch for traceFrom
}

// junction is the number of a junction, from 1. For other tiles it is one of the constants.
type junction int32

const (
	none     junction = 0
	inRow    junction = -1 // in a horizontal corridor
	inColumn junction = -2 // in a vertical one
)

func newJunctions(graph *digraph.Graph, filter *digraph.Filter) *junctions {
	j := &junctions{
		graph:  graph,
		filter: filter,
		grid:   graph.Grid(),
		byNode: grid.NewTable[junction](graph.Grid()),
		runs:   runTable{numbers: map[run]int32{}},
	}
	j.newNumber() // reserves none
	for n := range graph.Nodes() {
		if len(graph.Out(n))+len(graph.In(n)) == 0 {
			continue
		}
		if corridor := j.corridorAt(n); corridor != none {
			*j.byNode.At(n) = corridor
		} else {
			j.add(n)
		}
	}
	// A junction has about an arc each way for each of its edges.
	edges := 0
	for _, n := range j.stale {
		edges += len(graph.Out(n))
	}
	for d := range j.arcs {
		j.arcs[d].arcs = make([]arc, 0, edges*5/4)
	}
	j.traceStale()
	return j
}

func (j *junctions) at(n grid.Node) junction { return j.byNode.Get(n) }

func (j *junctions) inUse(id junction) bool { return j.at(j.nodes[id]) == id }

// count returns the length of a table by junction.
func (j *junctions) count() int { return len(j.nodes) }

func (j *junctions) newNumber() junction {
	if last := len(j.unused) - 1; last >= 0 {
		id := j.unused[last]
		j.unused = j.unused[:last]
		return id
	}
	j.nodes = append(j.nodes, 0)
	for d := range j.arcs {
		j.arcs[d].spans = append(j.arcs[d].spans, span{})
	}
	return junction(len(j.nodes) - 1)
}

// add makes a tile a junction, whose arcs are yet to be traced.
func (j *junctions) add(n grid.Node) junction {
	id := j.newNumber()
	j.nodes[id] = n
	*j.byNode.At(n) = id
	j.stale = append(j.stale, n)
	return id
}

func (j *junctions) pin(n grid.Node) { j.pinned = append(j.pinned, n) }

// noteChange pins both ends of each edge that differs between two lists of a node's edges.
func (j *junctions) noteChange(n grid.Node, before, after []digraph.Edge) {
	j.pin(n)
	for _, edges := range [...][]digraph.Edge{before, after} {
		for i := range edges {
			if e := &edges[i]; j.filter.Allows(e) && !digraph.SameEdgesBy(e.Offset, before, after) {
				j.pin(n + e.Offset)
			}
		}
	}
}

// splitAtPins makes junctions of the pinned tiles, and calls added for each new one.
// It returns the junctions whose arcs may have changed, valid until releasePins.
func (j *junctions) splitAtPins(added func(junction)) []grid.Node {
	slices.Sort(j.pinned)
	j.pinned = slices.Compact(j.pinned)
	for _, n := range j.pinned {
		was := j.at(n)
		if was > none {
			j.stale = append(j.stale, n)
			continue
		}
		if was != none {
			j.markEndsStale(n, was)
		}
		added(j.add(n))
	}
	return j.traceStale()
}

// releasePins puts the pinned tiles back into corridors, where their edges allow it.
func (j *junctions) releasePins() {
	for _, n := range j.pinned {
		if corridor := j.corridorAt(n); corridor != none {
			j.unused = append(j.unused, j.at(n))
			*j.byNode.At(n) = corridor
			j.markEndsStale(n, corridor)
		}
	}
	j.pinned = j.pinned[:0]
	j.traceStale()
}

// markEndsStale marks the junctions at both ends of the corridor through a tile.
func (j *junctions) markEndsStale(n grid.Node, corridor junction) {
	p := j.grid.Point(n)
	neighbours := [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0)}
	if corridor == inColumn {
		neighbours = [...]world.Point{p.Above(), p.Below()}
	}
	for _, next := range neighbours {
		end, _ := j.follow(p, next)
		j.stale = append(j.stale, j.nodes[end])
	}
}

// follow takes a step, and goes straight on until it comes to a junction.
func (j *junctions) follow(from, to world.Point) (end junction, steps int32) {
	dx, dy := to.X-from.X, to.Y-from.Y
	for steps = 1; ; steps++ {
		end = j.at(j.grid.Node(to))
		if end >= none {
			return end, steps
		}
		to = to.Shift(dx, dy)
	}
}

// traceStale brings the arcs up to date, and returns the tiles that were stale.
func (j *junctions) traceStale() []grid.Node {
	slices.Sort(j.stale)
	stale := slices.Compact(j.stale)
	for _, n := range stale {
		if id := j.at(n); id > none {
			j.traceFrom(n, id)
		}
	}
	j.stale = j.stale[:0]
	return stale
}

// traceFrom finds the arcs of one junction, in both directions.
func (j *junctions) traceFrom(n grid.Node, id junction) {
	p := j.grid.Point(n)
	for d, edges := range [...][]digraph.Edge{digraph.Forward: j.graph.Out(n), digraph.Backward: j.graph.In(n)} {
		j.traced = j.traced[:0]
		for i := range edges {
			if e := &edges[i]; j.filter.Allows(e) {
				end, steps := j.follow(p, j.grid.Point(n+e.Offset))
				j.traced = append(j.traced, arc{end, j.runs.number(*e, steps)})
			}
		}
		j.arcs[d].set(id, j.traced)
	}
}

// leg returns the steps of one of a junction's backward arcs.
func (j *junctions) leg(a arc, to junction) Leg {
	r := &j.runs.all[a.run]
	return Leg{From: j.nodes[a.end], To: j.nodes[to], Steps: r.count, Type: r.step.Type, Variant: r.step.Variant}
}
