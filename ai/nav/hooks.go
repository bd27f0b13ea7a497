package nav

import "colony/world"

// Grapple moves outnumber all others, and each depends on a wide area, so a layer
// does not keep them. A class that has a grapple adds them to the layer's as it
// comes to each tile, and keeps them until something nearby changes.

// hooked is all the steps of a tile, for a class with a grapple.
type hooked struct {
	edges   []edge
	version int // of the layer
}

// hookMargin is how far beyond its reach a grapple's survey can read.
const hookMargin = 5

// touch notes that the grapples near an area may have changed.
func (l *layer) touch(area world.Rect) {
	for i := range l.graph.grid.overlapping(area.Grow(l.longestHook + hookMargin)) {
		l.touched[i] = l.version + 1
	}
}

func (r *regions) hookedEdges(n node) []edge {
	l, p := r.layer, r.layer.graph.grid.point(n)
	if !r.chart.is(p, rests) {
		return nil
	}
	if r.before != nil {
		if _, redrawn := r.sketch.edges(n); !redrawn && !r.chart.patched.Grow(int(r.limits.Grapple)+hookMargin).Contains(p) {
			return r.before.hookedEdges(n)
		}
	}
	h := r.hooked.at(n)
	if h.version == 0 || h.version < l.touched[n.block()] {
		s := l.graph.surveyHooks(r.chart, r.limits, p)
		grapples(s)
		plain := r.plain.edges(n)
		h.edges, h.version = append(append(l.store.edges.grow(h.edges[:0], len(plain)+len(s.found)), plain...), s.found...), l.version
	}
	return h.edges
}

func (g *Graph) surveyHooks(c *chart, most Demands, from world.Point) *Survey {
	s := g.beginSurvey(c, most, from.Around(0), false)
	s.typ = hookType
	return s
}

// appendHookers appends the nodes from which a grapple leads to one.
func (r *regions) appendHookers(hookers []node, n node) []node {
	g, reach := r.layer.graph, int(r.limits.Grapple)
	ledge := g.grid.point(n)
	for _, side := range sides {
		if !g.surveyHooks(r.chart, r.limits, ledge).isLedge(ledge, side) {
			continue
		}
		for p := range world.Span(ledge.Shift(side, -reach), ledge.Shift(side*reach, reach)).Points() {
			if !r.chart.is(p, rests) || p.Distance(ledge) <= 1 {
				continue
			}
			s := g.surveyHooks(r.chart, r.limits, p)
			s.addGrapple(p, ledge)
			if len(s.found) > 0 {
				hookers = append(hookers, g.grid.node(p))
			}
		}
	}
	return hookers
}

// appendHookable appends the tiles whose grapples a sketch may have changed.
func (r *regions) appendHookable(nodes []node) []node {
	for p := range r.chart.patched.Grow(int(r.limits.Grapple) + hookMargin).Points() {
		if r.before.chart.is(p, rests) {
			nodes = append(nodes, r.layer.graph.grid.node(p))
		}
	}
	return nodes
}
