package nav

// mesh says which steps one class of profile can take: those of a layer, or of a
// sketch of it.
type mesh struct {
	class   Class
	layer   *layer
	sketch  *sketch // nil for the layer as it is
	chart   *chart
	limits  Demands
	allowed *demandSet // those within the limits
	still   bool
	usual   bool // its steps are just the layer's

	// For a class with a grapple: the same class without, and what it has found to hook.
	plain  *regions
	hooked byNode[hooked]
}

// edges returns the steps from a node. Skip those that the class does not allow.
func (r *regions) edges(n node) []edge {
	if r.usual {
		return r.layer.vertex(n).out()
	}
	return r.unusualEdges(n)
}

func (r *regions) unusualEdges(n node) []edge {
	if r.still {
		return nil
	}
	if r.plain != nil {
		return r.hookedEdges(n)
	}
	if r.sketch != nil {
		if edges, redrawn := r.sketch.edges(n); redrawn {
			return edges
		}
	}
	return r.layer.vertex(n).out()
}

func (r *regions) allows(e *edge) bool { return r.allowed.has(e.demands) }

// leads reports whether any of some steps is allowed, and goes to a node.
func (r *regions) leads(edges []edge, to node) bool {
	for i := range edges {
		if edges[i].to == to && r.allows(&edges[i]) {
			return true
		}
	}
	return false
}

type direction uint8

const (
	forward direction = iota
	backward
)

// appendNext appends the nodes that are one step after a node, or before it.
func (r *regions) appendNext(next []node, n node, d direction) []node {
	if d == forward {
		edges := r.edges(n)
		for i := range edges {
			if r.allows(&edges[i]) {
				next = append(next, edges[i].to)
			}
		}
		return next
	}
	if r.plain != nil {
		return r.appendHookers(r.plain.appendNext(next, n, d), n)
	}
	for _, source := range r.layer.vertex(n).in() {
		if r.leads(r.edges(source), n) {
			next = append(next, source)
		}
	}
	if r.sketch != nil && !r.still {
		for _, gained := range r.sketch.gained {
			if gained.to == n && r.leads(r.edges(gained.from), n) {
				next = append(next, gained.from)
			}
		}
	}
	return next
}
