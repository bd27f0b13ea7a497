package reach

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// labels gives nodes their regions. It finds them by Tarjan's algorithm, and merges
// them by union-find.
type labels struct {
	graph   *digraph.Subgraph
	byBlock [][]group
	parents []Region // by region: one that it has been merged into, or itself
}

// group is the nodes of one block that have the same label. Most blocks have only one or two.
type group struct {
	region  Region
	members grid.BlockSet
}

func newLabels(graph *digraph.Subgraph) *labels {
	l := &labels{graph: graph, byBlock: make([][]group, graph.Graph().Grid().Blocks())}
	l.clear()
	return l
}

func (l *labels) clear() {
	clear(l.byBlock)
	l.parents = append(l.parents[:0], 0)
}

// exhausted reports whether it is time to start again. Regions are never reused, so
// their numbers grow for as long as the map changes.
func (l *labels) exhausted() bool {
	bounds := l.graph.Graph().Grid().Bounds()
	return len(l.parents) > 2*bounds.Width()*bounds.Height()
}

// groupOf returns a node's group, or nil if it has no label.
func (l *labels) groupOf(n grid.Node) *group {
	groups := l.byBlock[n.Block()]
	for i := range groups {
		if groups[i].members.Has(n) {
			return &groups[i]
		}
	}
	return nil
}

func (l *labels) has(n grid.Node) bool { return l.groupOf(n) != nil }

// add labels a node that has no label.
func (l *labels) add(n grid.Node, region Region) {
	groups := l.byBlock[n.Block()]
	i := slices.IndexFunc(groups, func(g group) bool { return g.region == region })
	if i < 0 {
		i = len(groups)
		groups = append(groups, group{region: region})
		l.byBlock[n.Block()] = groups
	}
	groups[i].members.Add(n)
}

// remove takes away a node's label, if it has one.
func (l *labels) remove(n grid.Node) {
	g := l.groupOf(n)
	if g == nil {
		return
	}
	g.members.Remove(n)
	if g.members.Empty() {
		l.regroup(n.Block())
	}
}

// regionOf returns a node's region, or zero if it has no label.
func (l *labels) regionOf(n grid.Node) Region {
	g := l.groupOf(n)
	if g == nil {
		return 0
	}
	region := l.root(g.region)
	if region != g.region {
		l.regroup(n.Block())
	}
	return region
}

// regroup joins those of a block's groups whose regions have merged, and drops the empty ones.
func (l *labels) regroup(block int) {
	kept := l.byBlock[block][:0]
	for _, g := range l.byBlock[block] {
		g.region = l.root(g.region)
		if i := slices.IndexFunc(kept, func(other group) bool { return other.region == g.region }); i >= 0 {
			kept[i].members.AddAll(&g.members)
		} else if !g.members.Empty() {
			kept = append(kept, g)
		}
	}
	l.byBlock[block] = kept
}

// root returns the region that another has been merged into, and shortens the way there.
func (l *labels) root(region Region) Region {
	for l.parents[region] != region {
		l.parents[region] = l.parents[l.parents[region]]
		region = l.parents[region]
	}
	return region
}

// merge adds the nodes of a round trip to a region, and with them their own regions.
func (l *labels) merge(region Region, trip []grid.Node) {
	region = l.root(region)
	for _, n := range trip {
		own := l.regionOf(n)
		if own == 0 {
			l.add(n, region)
			continue
		}
		// The older number is kept, as most groups have that one.
		older, newer := min(own, region), max(own, region)
		l.parents[newer] = older
		region = older
	}
}
