package nav

import "slices"

// probe looks for any route between two nodes, from both ends at once. So it costs
// little if they are close, or if either is in a small pocket.
type probe struct {
	sides [2]side   // by direction
	met   [2]node   // where each side was when they met
	spent direction // if they did not meet, the side that has found all that it can
	next  []node
	path  []node // for callers
}

type side struct {
	cameFrom byNode[node] // one more than the node before; zero if not reached
	queue    []node
	done     int
	entries  []entry
}

// entry is where a side first came into a region.
type entry struct {
	region Region
	at     node
}

// mostEntries bounds a scan. A side that has crossed more regions just searches on.
const mostEntries = 16

func newProbe(g grid) probe {
	return probe{sides: [2]side{{cameFrom: newByNode[node](g)}, {cameFrom: newByNode[node](g)}}}
}

// connect reports whether there is a route. If it can trust the labels, it stops
// once the two sides are in one region.
func (p *probe) connect(r *regions, from, to node, trustLabels bool) bool {
	for d := range p.sides {
		s := &p.sides[d]
		s.cameFrom.clear()
		s.queue, s.done, s.entries = s.queue[:0], 0, s.entries[:0]
	}
	if p.reach(r, forward, from, from, trustLabels) || p.reach(r, backward, to, to, trustLabels) {
		return true
	}
	for d := forward; ; d = backward - d {
		s := &p.sides[d]
		if s.done == len(s.queue) {
			p.spent = d
			return false
		}
		here := s.queue[s.done]
		s.done, p.next = s.done+1, r.appendNext(p.next[:0], here, d)
		for _, n := range p.next {
			if s.cameFrom.get(n) == 0 && p.reach(r, d, here, n, trustLabels) {
				return true
			}
		}
	}
}

// reach has a side step to a node, and reports whether it has met the other.
func (p *probe) reach(r *regions, d direction, from, n node, trustLabels bool) bool {
	s, other := &p.sides[d], &p.sides[backward-d]
	*s.cameFrom.at(n), s.queue = from+1, append(s.queue, n)
	if other.cameFrom.get(n) != 0 {
		p.met = [2]node{n, n}
		return true
	}
	if !trustLabels {
		return false
	}
	region := r.regionOf(n)
	within := func(e entry) bool { return e.region == region }
	if region == 0 || slices.ContainsFunc(s.entries, within) {
		return false
	}
	if i := slices.IndexFunc(other.entries, within); i >= 0 {
		p.met[d], p.met[backward-d] = n, other.entries[i].at
		return true
	}
	if len(s.entries) < mostEntries {
		s.entries = append(s.entries, entry{region, n})
	}
	return false
}

// appendPath appends the nodes of the route that connect has found, in no order.
// It leaves out the part that lies within one region.
func (p *probe) appendPath(path []node) []node {
	for d, n := range p.met {
		for path = append(path, n); p.sides[d].cameFrom.get(n)-1 != n; path = append(path, n) {
			n = p.sides[d].cameFrom.get(n) - 1
		}
	}
	return path
}

// pocket returns all that the spent side found: no step leads out of it, or none in.
func (p *probe) pocket() []node { return p.sides[p.spent].queue }
