package nav

// mesh is the steps that one class of profile can take: those of a layer, or of a
// sketch of it.
type mesh struct {
	layer  *layer
	sketch *sketch // nil for the layer as it is
	chart  *chart
	limits Demands
	still  bool
}

// edges returns the steps from a node. Skip those that the mesh does not allow.
func (m *mesh) edges(n node) []edge {
	if m.still {
		return nil
	}
	if m.sketch != nil {
		if edges, redrawn := m.sketch.edges(n); redrawn {
			return edges
		}
	}
	return m.layer.vertex(n).out
}

func (m *mesh) allows(e *edge) bool { return e.demands.within(m.limits) }

// leads reports whether any of some steps is allowed, and goes to a node.
func (m *mesh) leads(edges []edge, to node) bool {
	for i := range edges {
		if edges[i].to == to && m.allows(&edges[i]) {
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
func (m *mesh) appendNext(next []node, n node, d direction) []node {
	if d == forward {
		edges := m.edges(n)
		for i := range edges {
			if m.allows(&edges[i]) {
				next = append(next, edges[i].to)
			}
		}
		return next
	}
	for _, source := range m.layer.vertex(n).in {
		if m.leads(m.edges(source), n) {
			next = append(next, source)
		}
	}
	if m.sketch != nil && !m.still {
		for _, gained := range m.sketch.gained {
			if gained.to == n && m.leads(m.edges(gained.from), n) {
				next = append(next, gained.from)
			}
		}
	}
	return next
}
