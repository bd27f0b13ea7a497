package digraph

import (
	"slices"

	"colony/ai/nav/internal/grid"
)

// Subgraph is the edges that one traveller can take.
type Subgraph struct {
	graph     *Graph
	filter    *Filter
	overlay   *Overlay  // or nil
	extension Extension // or nil
	empty     bool
	direct    bool
}

// Extension adds edges that are too many to store, and are worked out as a search
// comes to them. Unlike the rest of a subgraph, it may write when it is read.
type Extension interface {
	// Out returns all the edges from a node: the subgraph's, and then those added.
	Out(grid.Node) []Edge
	// AppendSources appends the nodes from which an added edge leads to n.
	AppendSources(sources []grid.Node, n grid.Node) []grid.Node
}

// Filtered returns the subgraph of the edges that a filter allows. It follows later
// changes to the graph and the filter.
func (g *Graph) Filtered(filter *Filter) Subgraph {
	return Subgraph{graph: g, filter: filter, direct: true}
}

// WithOverlay returns s as it is under an overlay of its graph.
func (s Subgraph) WithOverlay(overlay *Overlay) Subgraph {
	s.overlay = overlay
	s.direct = false
	return s
}

// WithExtension returns s with the edges that an extension adds, and another filter.
func (s Subgraph) WithExtension(extension Extension, filter *Filter) Subgraph {
	s.extension = extension
	s.filter = filter
	s.direct = false
	return s
}

// WithoutEdges returns a subgraph that has no edges, whatever is later added to it.
func (s Subgraph) WithoutEdges() Subgraph {
	s.empty = true
	s.direct = false
	return s
}

// Graph returns the graph that s is a part of.
func (s *Subgraph) Graph() *Graph { return s.graph }

// Filter returns the filter that says which edges s allows.
func (s *Subgraph) Filter() *Filter { return s.filter }

// Direct reports whether Out returns just the edges that are stored in the graph.
func (s *Subgraph) Direct() bool { return s.direct }

// Out returns the edges from a node, unfiltered. Skip those that Allows refuses.
func (s *Subgraph) Out(n grid.Node) []Edge {
	if s.direct {
		return s.graph.Out(n)
	}
	return s.indirectOut(n)
}

func (s *Subgraph) indirectOut(n grid.Node) []Edge {
	switch {
	case s.empty:
		return nil
	case s.extension != nil:
		return s.extension.Out(n)
	}
	if o := s.overlay; o.Replaces(n) {
		i, _ := slices.BinarySearch(o.nodes, n)
		return o.edges[o.starts[i]:o.starts[i+1]]
	}
	return s.graph.Out(n)
}

// Allows reports whether an edge may be taken.
func (s *Subgraph) Allows(e *Edge) bool { return s.filter.Allows(e) }

// AnyLeadsBy reports whether one of some edges is allowed, and has an offset.
func (s *Subgraph) AnyLeadsBy(edges []Edge, offset grid.Node) bool {
	for i := range edges {
		if edges[i].Offset == offset && s.filter.Allows(&edges[i]) {
			return true
		}
	}
	return false
}

// AppendNeighbours appends the nodes that are one allowed edge after n, or before it.
// A node may be appended more than once.
func (s *Subgraph) AppendNeighbours(nodes []grid.Node, n grid.Node, d Direction) []grid.Node {
	switch {
	case d == Forward:
		return s.appendEnds(nodes, n, s.Out(n))
	case s.direct:
		return s.appendEnds(nodes, n, s.graph.In(n))
	case s.empty:
		return nodes
	case s.extension != nil:
		return s.appendExtendedSources(nodes, n)
	}
	return s.appendOverlaidSources(nodes, n)
}

// appendEnds appends where the allowed ones of a node's edges lead.
func (s *Subgraph) appendEnds(nodes []grid.Node, n grid.Node, edges []Edge) []grid.Node {
	for i := range edges {
		if s.Allows(&edges[i]) {
			nodes = append(nodes, n+edges[i].Offset)
		}
	}
	return nodes
}

func (s *Subgraph) appendOverlaidSources(nodes []grid.Node, n grid.Node) []grid.Node {
	edges := s.graph.In(n)
	for i := range edges {
		source := n + edges[i].Offset
		joined := s.Allows(&edges[i])
		if s.overlay.Replaces(source) {
			joined = s.joins(source, n)
		}
		if joined {
			nodes = append(nodes, source)
		}
	}
	for _, added := range s.overlay.added {
		if added.To == n && s.joins(added.From, n) {
			nodes = append(nodes, added.From)
		}
	}
	return nodes
}

func (s *Subgraph) joins(from, to grid.Node) bool { return s.AnyLeadsBy(s.Out(from), to-from) }

// appendExtendedSources reads the stored edges without the extension, which would
// otherwise work out all the added edges of every source.
func (s *Subgraph) appendExtendedSources(nodes []grid.Node, n grid.Node) []grid.Node {
	stored := Subgraph{graph: s.graph, filter: s.filter, overlay: s.overlay, direct: s.overlay == nil}
	return s.extension.AppendSources(stored.AppendNeighbours(nodes, n, Backward), n)
}

// AppendLost appends the edges from some nodes that an earlier subgraph has, and
// that s has no equivalent of. The two must have the same filter.
func (s *Subgraph) AppendLost(lost []Ends, earlier *Subgraph, nodes []grid.Node) []Ends {
	for _, n := range nodes {
		edges, now := earlier.Out(n), s.Out(n)
		for i := range edges {
			if e := &edges[i]; s.Allows(e) && !s.AnyLeadsBy(now, e.Offset) {
				lost = append(lost, Ends{n, n + e.Offset})
			}
		}
	}
	return lost
}
