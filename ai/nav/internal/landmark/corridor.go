package landmark

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// corridorAt returns inRow or inColumn if a tile is in a corridor, and otherwise none.
//
// A tile is in a corridor if it has exactly four edges, which are all alike: to and from
// the tiles on two opposite sides of it.
func (j *junctions) corridorAt(n grid.Node) junction {
	var exits [2]digraph.Edge
	count := 0
	edges := j.graph.Out(n)
	for i := range edges {
		if !j.filter.Allows(&edges[i]) {
			continue
		}
		if count == len(exits) {
			return none
		}
		exits[count] = edges[i]
		count++
	}
	if count < len(exits) || !alike(&exits[0], &exits[1]) || !j.entrancesMirror(n, exits) {
		return none
	}
	p := j.grid.Point(n)
	first := j.grid.Point(min(exits[0].To, exits[1].To))
	second := j.grid.Point(max(exits[0].To, exits[1].To))
	switch {
	case first == p.Shift(-1, 0) && second == p.Shift(1, 0):
		return inRow
	case first == p.Above() && second == p.Below():
		return inColumn
	}
	return none
}

// entrancesMirror reports whether the edges into a node are just its two exits in reverse.
func (j *junctions) entrancesMirror(n grid.Node, exits [2]digraph.Edge) bool {
	unmatched := exits[:]
	for _, source := range j.graph.In(n) {
		edges := j.graph.Out(source)
		for i := range edges {
			e := &edges[i]
			if e.To != n || !j.filter.Allows(e) {
				continue
			}
			match := slices.IndexFunc(unmatched, func(exit digraph.Edge) bool { return exit.To == source })
			if match < 0 || !alike(e, &unmatched[match]) {
				return false
			}
			unmatched[match] = unmatched[0]
			unmatched = unmatched[1:]
		}
	}
	return len(unmatched) == 0
}

// alike reports whether two edges cost the same, and are performed in the same way.
func alike(a, b *digraph.Edge) bool {
	return a.Length == b.Length && a.Ticks == b.Ticks && a.Type == b.Type && a.Variant == b.Variant
}
