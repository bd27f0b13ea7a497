package landmark

import (
	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// corridorAt returns inRow or inColumn if a tile is in a corridor, and otherwise none.
//
// A tile is in a corridor if it has exactly four edges, which are all alike: to and from
// the tiles on two opposite sides of it.
func (j *junctions) corridorAt(n grid.Node) junction {
	exits, twoOut := j.pairOf(j.graph.Out(n))
	entrances, twoIn := j.pairOf(j.graph.In(n))
	if !twoOut || !twoIn || !alike(exits[0], exits[1]) {
		return none
	}
	for i, exit := range exits {
		if entrances[i].Offset != exit.Offset || !alike(entrances[i], exit) {
			return none
		}
	}
	p := j.grid.Point(n)
	first := j.grid.Point(n + exits[0].Offset)
	second := j.grid.Point(n + exits[1].Offset)
	switch {
	case first == p.Shift(-1, 0) && second == p.Shift(1, 0):
		return inRow
	case first == p.Above() && second == p.Below():
		return inColumn
	}
	return none
}

// pairOf returns the allowed ones of some edges, in order of offset, if there are just two.
func (j *junctions) pairOf(edges []digraph.Edge) (pair [2]*digraph.Edge, found bool) {
	count := 0
	for i := range edges {
		if !j.filter.Allows(&edges[i]) {
			continue
		}
		if count == len(pair) {
			return pair, false
		}
		pair[count] = &edges[i]
		count++
	}
	if count < len(pair) {
		return pair, false
	}
	if pair[0].Offset > pair[1].Offset {
		pair[0], pair[1] = pair[1], pair[0]
	}
	return pair, true
}

// alike reports whether two edges cost the same, and are performed in the same way.
func alike(a, b *digraph.Edge) bool {
	return a.Length == b.Length && a.Ticks == b.Ticks && a.Type == b.Type && a.Variant == b.Variant
}
