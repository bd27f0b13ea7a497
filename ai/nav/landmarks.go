package nav

import "math/bits"

const (
	landmarkCount = 8
	// distant is the bearing of a junction that has no route to or from a landmark.
	distant Cost = 1 << 29
)

// bearings are the travel times between a junction and each landmark: from it
// (forward), and to it (backward).
type bearings [2][landmarkCount]Cost

// landmarks give lower bounds on travel time, by the triangle inequality. The
// bounds are admissible and consistent so long as no arc is quicker than the
// difference of the bearings at its ends. Losing a step cannot break that, and
// lowering bearings mends it when one is gained, so they are never raised.
type landmarks struct {
	junctions *junctions
	tariff    tariff     // by which bearings are measured
	bearings  []bearings // by place
	lowered   []markSet  // by place: the bearings that it has yet to pass on
	frontier  frontier
}

// newLandmarks spreads landmarks over the region of a junction, each as far as
// it can be from those before.
func newLandmarks(j *junctions, pace Cost, within place) *landmarks {
	l := &landmarks{junctions: j, bearings: make([]bearings, len(j.tiles), len(j.tiles)*5/4), lowered: make([]markSet, len(j.tiles))}
	l.tariff.update(&j.runs, pace)
	costs := make([]Cost, len(j.tiles))
	nearest := make([]Cost, len(j.tiles)) // the round trip to a landmark
	for number := range nearest {
		nearest[number] = 2 * distant
	}
	for mark, next := 0, within; mark < landmarkCount; mark++ {
		for d := range backward + 1 {
			l.measure(mark, next, d, costs)
		}
		farthest := Cost(0)
		for number := range nearest {
			b := &l.bearings[number]
			nearest[number] = min(nearest[number], b[forward][mark]+b[backward][mark])
			if trip := nearest[number]; trip > farthest && trip < distant {
				next, farthest = place(number), trip
			}
		}
	}
	return l
}

// reset makes room for the bearings of a new junction.
func (l *landmarks) reset(number place) {
	if int(number) == len(l.bearings) {
		l.bearings, l.lowered = append(l.bearings, bearings{}), append(l.lowered, 0)
	}
	for mark := range landmarkCount {
		l.bearings[number][forward][mark], l.bearings[number][backward][mark] = distant, distant
	}
}

// measure takes the bearings of a landmark in one direction.
func (l *landmarks) measure(mark int, at place, d direction, costs []Cost) {
	for number := range costs {
		costs[number] = distant
	}
	costs[at] = 0
	for l.frontier.push(0, node(at)); len(l.frontier) > 0; {
		cost, n := l.frontier.pop()
		if cost > costs[n] {
			continue
		}
		arcs := l.junctions.arcs[d].of(place(n))
		for i := range arcs {
			if end, total := arcs[i].end, cost+l.tariff.costs[arcs[i].run]; total < costs[end] {
				costs[end] = total
				l.frontier.push(total, node(end))
			}
		}
	}
	for number, cost := range costs {
		l.bearings[number][d][mark] = cost
	}
}

// mend lowers the bearings that the arcs of some junctions make too high, and counts
// the junctions that it visits. Whatever a short cut brings nearer to any landmark, it
// does by the quickest route from the cut, so one search outward serves them all.
func (l *landmarks) mend(changed []node) (visited int) {
	l.tariff.update(&l.junctions.runs, l.tariff.pace)
	for d := range backward + 1 {
		for _, n := range changed {
			number := l.junctions.places.get(n)
			l.lowered[number] = everyMark
			l.frontier.push(0, node(number))
		}
		for len(l.frontier) > 0 {
			away, n := l.frontier.pop()
			marks := l.lowered[n]
			if marks == 0 {
				continue
			}
			l.lowered[n], visited = 0, visited+1
			here, arcs := &l.bearings[n][d], l.junctions.arcs[d].of(place(n))
			for i := range arcs {
				end, cost := arcs[i].end, l.tariff.costs[arcs[i].run]
				if lowered := marks.lower(&l.bearings[end][d], here, cost); lowered != 0 {
					l.lowered[end] |= lowered
					l.frontier.push(min(away+cost, distant), node(end))
				}
			}
		}
	}
	return visited
}

// markSet has a bit for each landmark.
type markSet uint32

const everyMark markSet = 1<<landmarkCount - 1

// lower keeps some bearings at an arc's end within its cost of those at its start,
// and returns those that had to change.
func (marks markSet) lower(end, start *[landmarkCount]Cost, cost Cost) (lowered markSet) {
	for ; marks != 0; marks &= marks - 1 {
		if mark := uint(bits.TrailingZeros32(uint32(marks))) % landmarkCount; start[mark]+cost < end[mark] {
			end[mark], lowered = start[mark]+cost, lowered|1<<mark
		}
	}
	return lowered
}

// bound returns a travel time that no route to a goal can beat.
func (b *bearings) bound(goal *bearings, scale int64) Cost {
	var behind, beyond Cost
	for mark := range landmarkCount {
		behind = max(behind, goal[forward][mark]-b[forward][mark])
		beyond = max(beyond, b[backward][mark]-goal[backward][mark])
	}
	return Cost(min(int64(max(behind, beyond))*scale>>scaleBits, int64(distant)))
}
