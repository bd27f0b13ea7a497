package nav

import (
	"cmp"
	"slices"
)

// expelled is a sketch's label for a node that has lost the one it has in the layer.
const expelled Region = -1

// noteLosses is told a node's steps before and after a survey.
func (r *regions) noteLosses(n node, before, after []edge) {
	const mostGaps = 4096 // with more, labelling afresh is quicker
	if r.labels.get(n).region == 0 || r.still {
		return
	}
	for i := range before {
		if e := &before[i]; r.allows(e) && !r.leads(after, e.to) && r.regionOf(e.to) == r.regionOf(n) {
			r.gaps = append(r.gaps, step{n, e.to})
		}
	}
	if len(r.gaps) > mostGaps {
		r.forget()
	}
}

// mend closes the gaps that lost steps have left in regions. A region is whole if the
// ends of each gap can still reach each other, and there is nearly always a short way
// round. If there is none, one end is in a pocket. That loses its label, and then the
// tiles along the pocket's edge must reach each other in turn.
//
// So the work is in proportion to the detour or to the pocket, and not to the map.
func (r *regions) mend() {
	g := r.layer.graph
	for len(r.gaps) > 0 {
		gap := r.gaps[len(r.gaps)-1]
		r.gaps, g.rim = r.gaps[:len(r.gaps)-1], append(g.rim[:0], gap.from, gap.to)
		region := cmp.Or(r.before, r).regionOf(gap.from)
		for i := 1; i < len(g.rim); i++ {
			if !r.rejoin(region, g.rim[0], g.rim[i]) {
				g.rim, i = r.expel(g.probe.pocket(), region, gap.from, g.rim), 0
			}
		}
	}
}

// rejoin looks for a round trip between two nodes of a region.
func (r *regions) rejoin(region Region, a, b node) bool {
	p := &r.layer.graph.probe
	if !p.connect(r, a, b, false) {
		return false
	}
	p.path = p.appendPath(p.path[:0])
	if !p.connect(r, b, a, false) {
		return false
	}
	if r.before == nil {
		r.absorb(region, p.appendPath(p.path))
	}
	return true
}

// expel takes a pocket out of a region that member was in. It returns the nodes that
// must now reach each other: the rest of rim, and all that were next to the pocket.
func (r *regions) expel(pocket []node, region Region, member node, rim []node) []node {
	g := r.layer.graph
	belongs := func(n node) bool {
		if r.before == nil {
			return r.regionOf(n) == r.root(region)
		}
		// The layer's labels may yet merge, so a sketch must ask what is really joined.
		return r.labels.get(n).region != expelled && r.before.reaches(n, member) && r.before.reaches(member, n)
	}
	g.lost = append(g.lost[:0], pocket...) // asking may probe again
	g.lost = slices.DeleteFunc(g.lost, func(n node) bool { return !belongs(n) })
	for _, n := range g.lost {
		*r.labels.at(n) = (label{})
		if r.before != nil {
			r.labels.at(n).region = expelled
		}
	}
	for _, n := range g.lost {
		rim = r.appendNext(r.appendNext(rim, n, forward), n, backward)
	}
	r.gaps = slices.DeleteFunc(r.gaps, func(gap step) bool {
		touched := r.isExpelled(gap.from) || r.isExpelled(gap.to)
		if touched {
			rim = append(rim, gap.from, gap.to)
		}
		return touched
	})
	slices.Sort(rim)
	return slices.DeleteFunc(slices.Compact(rim), func(n node) bool { return !belongs(n) })
}

// isExpelled reports it for a node that had a label when mending began.
func (r *regions) isExpelled(n node) bool { return r.regionOf(n) == 0 }
