package nav

import (
	"math"
	"slices"
)

// atlas finds long routes for one class, by A* over junctions with bounds from
// landmarks. They are the very routes that Dijkstra's search finds.
type atlas struct {
	junctions *junctions
	landmarks *landmarks

	tariff   tariff    // for the route in hand
	arrivals []arrival // by place
	reached  []place   // the arrivals to clear
	frontier frontier
	level    []place // as promising as the junction in hand, so they need no sorting
}

type arrival struct {
	cost, bound Cost
	reached     bool
}

// effort counts the work of one route.
type effort struct{ traced, lowered, expanded int }

func newAtlas(class *regions, pace Cost, within node) *atlas {
	j := newJunctions(class)
	j.pinned = append(j.pinned, within)
	j.split(func(place) {})
	return &atlas{junctions: j, landmarks: newLandmarks(j, pace, j.places.get(within))}
}

// route catches up with the layer, and appends a route to a goal that can be reached.
func (a *atlas) route(from, to node, pace Cost, steps []Step) ([]Step, Cost, effort) {
	j := a.junctions
	j.pinned = append(j.pinned, from, to)
	changed := j.split(a.landmarks.reset)
	work := effort{traced: len(changed), lowered: a.landmarks.mend(changed)}
	if more := len(j.tiles) - len(a.arrivals); more > 0 {
		a.arrivals = append(a.arrivals, make([]arrival, more)...)
	}

	start, goal, first := j.places.get(from), j.places.get(to), len(steps)
	a.tariff.update(&j.runs, pace)
	work.expanded = a.search(start, goal)
	for here := goal; here != start; {
		last := a.lastArc(here)
		steps, here = j.appendReversed(steps, here, last), last.end
	}
	slices.Reverse(steps[first:])
	cost := a.arrivals[goal].cost

	for _, number := range a.reached {
		a.arrivals[number].reached = false
	}
	j.release()
	return steps, cost, work
}

// search does not stop at the goal, but goes on while anything could tie with it.
// So every junction of every quickest route gets its true cost, whatever the bounds.
func (a *atlas) search(start, goal place) (expanded int) {
	table, arrivals, bearings, scale := &a.junctions.arcs[forward], a.arrivals, a.landmarks.bearings, a.tariff.scaleFrom(&a.landmarks.tariff)
	arrivals[start] = arrival{bound: bearings[start].bound(&bearings[goal], scale), reached: true}
	a.reached, a.frontier = append(a.reached[:0], start), a.frontier[:0]
	a.frontier.push(arrivals[start].bound, node(start))
	for len(a.frontier) > 0 {
		promise, n := a.frontier.pop()
		if arrivals[goal].reached && promise > arrivals[goal].cost {
			break
		}
		if promise > arrivals[n].cost+arrivals[n].bound {
			continue
		}
		for level := append(a.level[:0], place(n)); len(level) > 0; a.level = level {
			here := level[len(level)-1]
			level, expanded = level[:len(level)-1], expanded+1
			cost, arcs := arrivals[here].cost, table.of(here)
			for i := range arcs {
				end, total := arcs[i].end, cost+a.tariff.costs[arcs[i].run]
				next := &arrivals[end]
				if !next.reached {
					next.bound, next.reached = bearings[end].bound(&bearings[goal], scale), true
					a.reached = append(a.reached, end)
				} else if total >= next.cost {
					continue
				}
				next.cost = total
				if total+next.bound == promise {
					level = append(level, end)
				} else {
					a.frontier.push(total+next.bound, node(end))
				}
			}
		}
	}
	return expanded
}

// lastArc returns the arc by which Dijkstra's search comes to a junction: of those
// that are quickest, the first from the tile that is least in cost, then position.
func (a *atlas) lastArc(to place) (last arc) {
	cost, least := a.arrivals[to].cost, Cost(math.MaxInt32)
	for _, way := range a.junctions.arcs[backward].of(to) { // already in order of position
		if from := &a.arrivals[way.end]; from.reached && from.cost+a.tariff.costs[way.run] == cost {
			if before := cost - a.junctions.runs.all[way.run].step.cost(a.tariff.pace); before < least {
				last, least = way, before
			}
		}
	}
	return last
}
