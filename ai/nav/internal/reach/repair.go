package reach

import (
	"math"
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
)

// maxGaps is the number of gaps above which labelling afresh is quicker than repair.
const maxGaps = 4096

// minRepairVisits is how many nodes a repair may visit in even the smallest graph.
const minRepairVisits = 4096

// NoteChange tells the index a node's edges before and after a change. The work of
// repair is left for the next query.
func (x *Index) NoteChange(n grid.Node, before, after []digraph.Edge) {
	x.stale = true
	if !x.ownsLabels() || !x.labels.has(n) {
		return
	}
	for i := range before {
		e := &before[i]
		lost := x.graph.Allows(e) && !x.graph.AnyLeadsBy(after, e.Offset)
		if lost && x.labels.regionOf(n+e.Offset) == x.labels.regionOf(n) {
			x.gaps = append(x.gaps, digraph.Ends{From: n, To: n + e.Offset})
		}
	}
	if len(x.gaps) > maxGaps {
		x.Reset()
	}
}

// Invalidate has the index drop its cached answers, and keep its labels.
func (x *Index) Invalidate() { x.stale = true }

// Reset drops all that the index knows, for when any edge may have changed.
func (x *Index) Reset() {
	x.stale = true
	x.gaps = x.gaps[:0]
	if x.ownsLabels() {
		x.labels.clear()
	}
}

// NoteOverlay tells an overlaid index that it is out of date. The overlay must replace the
// edges of no nodes but those in changed. The work is left for the next query.
func (x *Index) NoteOverlay(changed []grid.Node) {
	x.stale = true
	x.changed = changed
}

func (x *Index) refreshOverlay(p *Probe) {
	x.stale = false
	x.actual.update(p)
	x.evicted.Clear()
	clear(x.answers)
	lost := x.graph.AppendLost(x.gaps[:0], x.actual.graph, x.changed)
	// An edge that had no way back was inside no region.
	x.gaps = slices.DeleteFunc(lost, func(e digraph.Ends) bool { return !x.actual.Reaches(p, e.To, e.From) })
	x.repair(p)
}

// update makes the labels and answers true of the graph as it is.
func (x *Index) update(p *Probe) {
	if x.stale {
		x.refresh(p)
	}
}

func (x *Index) refresh(p *Probe) {
	if x.actual != nil {
		x.refreshOverlay(p)
		return
	}
	if x.ownsLabels() && x.labels.exhausted() {
		x.Reset()
	}
	x.stale = false
	clear(x.answers)
	x.repair(p)
}

// repair closes the gaps that lost edges have left in regions.
//
// A region is still whole if the two ends of each gap can reach each other, and there
// is nearly always a short detour. If there is none, one end is in a pocket: a set of
// nodes with no edge out, or none in. The pocket is evicted from the region, and then
// the nodes on its boundary must reach each other in turn.
//
// So the work is in proportion to the detour or the pocket, and not to the map. But a
// cut across open ground leaves many gaps with long detours, so an index that owns its
// labels drops them once repair has cost as much as making them afresh.
func (x *Index) repair(p *Probe) {
	x.repairLimit = math.MaxInt64
	if x.ownsLabels() {
		x.repairLimit = p.visits + int64(x.graph.Graph().Size()) + minRepairVisits
	}
	for len(x.gaps) > 0 {
		last := len(x.gaps) - 1
		gap := x.gaps[last]
		x.gaps = x.gaps[:last]
		x.closeGap(p, gap)
	}
}

func (x *Index) closeGap(p *Probe, gap digraph.Ends) {
	region := x.labels.regionOf(gap.From)
	x.boundary = append(x.boundary[:0], gap.From, gap.To)
	for next := 1; next < len(x.boundary); {
		if p.visits > x.repairLimit {
			x.Reset()
			return
		}
		joined := x.rejoin(p, region, x.boundary[0], x.boundary[next])
		if joined {
			next++
		} else {
			x.evictPocket(p, region, gap.From)
			next = 1 // the boundary has changed
		}
	}
}

// rejoin looks for a round trip between two nodes of a region. The trip may leave the
// region, so its nodes are added to it.
func (x *Index) rejoin(p *Probe, region Region, a, b grid.Node) bool {
	found := p.connect(x, a, b, ignoreLabels)
	if !found {
		return false
	}
	trip, closed := p.closeLoop(x, a, b, ignoreLabels)
	if closed && x.ownsLabels() {
		x.labels.merge(region, trip)
	}
	return closed
}

// evictPocket takes the pocket that the probe has just found out of the region that
// member was in. It leaves in x.boundary the nodes that must then reach each other:
// the rest of the old boundary, and all that were next to the pocket.
func (x *Index) evictPocket(p *Probe, region Region, member grid.Node) {
	outside := func(n grid.Node) bool { return !x.inRegion(p, n, region, member) }
	x.pocket = append(x.pocket[:0], p.pocket()...) // a copy, as inRegion may use the probe
	x.pocket = slices.DeleteFunc(x.pocket, outside)
	for _, n := range x.pocket {
		x.evict(n)
	}
	for _, n := range x.pocket {
		x.boundary = x.graph.AppendNeighbours(x.boundary, n, digraph.Forward)
		x.boundary = x.graph.AppendNeighbours(x.boundary, n, digraph.Backward)
	}
	x.absorbGaps()
	slices.Sort(x.boundary)
	x.boundary = slices.DeleteFunc(slices.Compact(x.boundary), outside)
}

// absorbGaps moves to the boundary the ends of each gap that has had an end evicted.
func (x *Index) absorbGaps() {
	kept := x.gaps[:0]
	for _, gap := range x.gaps {
		if x.regionOf(gap.From) == 0 || x.regionOf(gap.To) == 0 {
			x.boundary = append(x.boundary, gap.From, gap.To)
		} else {
			kept = append(kept, gap)
		}
	}
	x.gaps = kept
}

func (x *Index) evict(n grid.Node) {
	if x.ownsLabels() {
		x.labels.remove(n)
	} else {
		*x.evicted.At(n) = true
	}
}

// inRegion reports whether a node is still in the region that member was in.
func (x *Index) inRegion(p *Probe, n grid.Node, region Region, member grid.Node) bool {
	if x.ownsLabels() {
		return x.labels.regionOf(n) == x.labels.root(region)
	}
	// Borrowed regions may merge later, so an overlay must ask what is really joined.
	return !x.evicted.Get(n) && x.actual.Reaches(p, n, member) && x.actual.Reaches(p, member, n)
}
