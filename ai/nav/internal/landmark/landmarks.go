package landmark

import (
	"math/bits"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/pqueue"
)

const (
	landmarkCount = 8
	// unreachable is the distance of a junction that has no route to or from a landmark.
	unreachable digraph.Cost = 1 << 29
)

// distances are the travel times between one junction and each landmark: from the
// landmark (forward), and to it (backward).
type distances [2][landmarkCount]digraph.Cost

// lowerBound returns a travel time that no route to a goal can beat, by the triangle
// inequality. scale is from [costTable.scaleFrom].
func (d *distances) lowerBound(goal *distances, scale int64) digraph.Cost {
	behind := largestDifference(&goal[digraph.Forward], &d[digraph.Forward])   // by landmarks behind the junction
	beyond := largestDifference(&d[digraph.Backward], &goal[digraph.Backward]) // by those beyond the goal
	return digraph.Cost(min(int64(max(behind, beyond, 0))*scale>>scaleBits, int64(unreachable)))
}

// largestDifference is written out, because a loop makes the whole search a tenth slower.
func largestDifference(a, b *[8]digraph.Cost) digraph.Cost {
	return max(a[0]-b[0], a[1]-b[1], a[2]-b[2], a[3]-b[3], a[4]-b[4], a[5]-b[5], a[6]-b[6], a[7]-b[7])
}

// landmarks holds the distances of every junction.
//
// The bounds are admissible and consistent so long as no arc is quicker than the
// difference between the distances at its ends. Losing an edge cannot break that, and
// when one is gained, lowering some distances restores it. So distances are never
// raised, and the bounds only grow looser as the graph changes. A landmark that is yet
// to be placed is unreachable from everywhere, and so bounds nothing.
type landmarks struct {
	junctions *junctions
	placed    int           // how many there are so far
	costs     costTable     // by which distances are measured
	distances []distances   // by junction
	lowered   []landmarkSet // by junction: the distances that repair has yet to pass on
	queue     pqueue.Queue[digraph.Cost, junction]
}

// newLandmarks places only the first landmark, at a junction.
func newLandmarks(j *junctions, first junction, pace digraph.Cost) *landmarks {
	l := &landmarks{
		junctions: j,
		distances: make([]distances, 0, j.count()*5/4),
		lowered:   make([]landmarkSet, 0, j.count()*5/4),
	}
	for id := range j.count() {
		l.addJunction(junction(id))
	}
	l.costs.update(&j.runs, pace)
	l.place(first)
	return l
}

func (l *landmarks) complete() bool { return l.placed == landmarkCount }

// place puts the next landmark at a junction. The arcs and their costs must be up to date.
func (l *landmarks) place(at junction) {
	scratch := make([]digraph.Cost, l.junctions.count())
	for _, d := range digraph.Directions {
		l.measure(l.placed, at, d, scratch)
	}
	l.placed++
}

// farthest returns the junction with the longest round trip to its nearest landmark, or
// fallback if none has a round trip.
func (l *landmarks) farthest(fallback junction) junction {
	found, longest := fallback, digraph.Cost(0)
	for id := range l.distances {
		own := &l.distances[id]
		trip := unreachable
		for landmark := range l.placed {
			trip = min(trip, own[digraph.Forward][landmark]+own[digraph.Backward][landmark])
		}
		if trip > longest && trip < unreachable && l.junctions.inUse(junction(id)) {
			found, longest = junction(id), trip
		}
	}
	return found
}

// measure finds the distances of one landmark in one direction, by Dijkstra's search.
// best is scratch memory, by junction.
func (l *landmarks) measure(landmark int, at junction, d digraph.Direction, best []digraph.Cost) {
	for id := range best {
		best[id] = unreachable
	}
	best[at] = 0
	l.queue.Push(0, at)
	for !l.queue.Empty() {
		cost, here := l.queue.Pop()
		if cost > best[here] {
			continue
		}
		for _, a := range l.junctions.arcs[d].from(here) {
			if total := cost + l.costs.byRun[a.run]; total < best[a.end] {
				best[a.end] = total
				l.queue.Push(total, a.end)
			}
		}
	}
	for id, cost := range best {
		l.distances[id][d][landmark] = cost
	}
}

// addJunction makes a new junction unreachable, for repair to lower.
func (l *landmarks) addJunction(id junction) {
	if int(id) == len(l.distances) {
		l.distances = append(l.distances, distances{})
		l.lowered = append(l.lowered, 0)
	}
	for landmark := range landmarkCount {
		l.distances[id][digraph.Forward][landmark] = unreachable
		l.distances[id][digraph.Backward][landmark] = unreachable
	}
}

// repair lowers the distances that the arcs of some junctions make too high, and returns
// how many junctions it visited.
//
// If a short cut brings a junction nearer to any landmark, it does so along the quickest
// route from the short cut. So one search outward serves all the landmarks.
func (l *landmarks) repair(changed []grid.Node) (visited int) {
	l.costs.update(&l.junctions.runs, l.costs.pace)
	for _, d := range digraph.Directions {
		for _, n := range changed {
			id := l.junctions.at(n)
			l.lowered[id] = allLandmarks
			l.queue.Push(0, id)
		}
		visited += l.propagate(d)
	}
	return visited
}

// propagate passes on the lowered distances of the queued junctions, in one direction.
func (l *landmarks) propagate(d digraph.Direction) (visited int) {
	for !l.queue.Empty() {
		fromChange, here := l.queue.Pop()
		for here != none && l.lowered[here] != 0 {
			fromChange, here = l.passOn(here, fromChange, d)
			visited++
		}
	}
	return visited
}

// passOn lowers the distances at the ends of a junction's arcs, and queues those that changed.
// It returns one that does not fork instead, if there is one, so that a tunnel bypasses the queue.
func (l *landmarks) passOn(here junction, fromChange digraph.Cost, d digraph.Direction) (toNext digraph.Cost, next junction) {
	arcs := &l.junctions.arcs[d]
	pending := l.lowered[here]
	l.lowered[here] = 0
	start := &l.distances[here][d]
	for _, a := range arcs.from(here) {
		cost := l.costs.byRun[a.run]
		lowered := pending.lower(&l.distances[a.end][d], start, cost)
		if lowered == 0 {
			continue
		}
		l.lowered[a.end] |= lowered
		if total := min(fromChange+cost, unreachable); next == none && !arcs.forks(a.end) {
			toNext, next = total, a.end
		} else {
			l.queue.Push(total, a.end)
		}
	}
	return toNext, next
}

// landmarkSet has a bit for each landmark.
type landmarkSet uint32

const allLandmarks landmarkSet = 1<<landmarkCount - 1

// lower brings the set's distances at the end of an arc within the arc's cost of those
// at its start. It returns the landmarks whose distances it had to change.
func (set landmarkSet) lower(end, start *[landmarkCount]digraph.Cost, cost digraph.Cost) (lowered landmarkSet) {
	for ; set != 0; set &= set - 1 {
		i := uint(bits.TrailingZeros32(uint32(set))) % landmarkCount // the % spares a bounds check
		if start[i]+cost < end[i] {
			end[i] = start[i] + cost
			lowered |= 1 << i
		}
	}
	return lowered
}
