package landmark

import (
	"math"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/pqueue"
)

// search is the memory of an A* search over junctions.
type search struct {
	costs   costTable  // at the pace of this search
	visits  []visit    // by junction
	reached []junction // the visits to clear
	queue   pqueue.Queue[digraph.Cost, junction]
	// urgent junctions bypass the queue. Some tie with the one last taken from it, so nothing can
	// come before them. The others do not fork, and cost less to pass than to estimate.
	urgent []junction
}

type visit struct {
	cost    digraph.Cost // from the start, by the quickest way so far
	bound   digraph.Cost // no route on to the goal is quicker; unset where it does not fork
	reached bool
}

// run searches from start, and returns how many junctions it expanded.
//
// It does not stop at the goal, but goes on while anything could tie with it. So every
// junction of every quickest route gets its true cost, whatever the bounds are.
func (s *search) run(j *junctions, l *landmarks, start, goal junction, pace digraph.Cost) (expanded int) {
	s.costs.update(&j.runs, pace)
	if more := j.count() - len(s.visits); more > 0 {
		s.visits = append(s.visits, make([]visit, more)...)
	}
	arcs := &j.arcs[digraph.Forward]
	visits := s.visits
	distances := l.distances
	scale := s.costs.scaleFrom(&l.costs)

	visits[start] = visit{bound: distances[start].lowerBound(&distances[goal], scale), reached: true}
	s.reached = append(s.reached, start)
	s.queue.Push(visits[start].bound, start)
	for !s.queue.Empty() {
		estimate, first := s.queue.Pop()
		if visits[goal].reached && estimate > visits[goal].cost {
			break
		}
		if estimate > visits[first].cost+visits[first].bound {
			continue // a quicker way to it was found after it was queued
		}
		urgent := append(s.urgent[:0], first)
		for len(urgent) > 0 {
			here := urgent[len(urgent)-1]
			urgent = urgent[:len(urgent)-1]
			expanded++
			cost := visits[here].cost
			for _, a := range arcs.from(here) {
				total := cost + s.costs.byRun[a.run]
				next := &visits[a.end]
				if next.reached && total >= next.cost {
					continue
				}
				forks := arcs.forks(a.end)
				if !next.reached {
					next.reached = true
					s.reached = append(s.reached, a.end)
					if forks {
						next.bound = distances[a.end].lowerBound(&distances[goal], scale)
					}
				}
				next.cost = total
				if !forks || total+next.bound == estimate {
					urgent = append(urgent, a.end)
				} else {
					s.queue.Push(total+next.bound, a.end)
				}
			}
		}
		s.urgent = urgent
	}
	return expanded
}

// lastArc returns the backward arc by which Dijkstra's search would come to a junction.
// Of the quickest arcs, that is the one whose last step starts from the tile that is
// settled first: the lowest in cost, and then in number.
func (s *search) lastArc(j *junctions, to junction) (last arc) {
	cost := s.visits[to].cost
	lowest := digraph.Cost(math.MaxInt32)
	for _, a := range j.arcs[digraph.Backward].from(to) { // already in order of number
		from := &s.visits[a.end]
		if !from.reached || from.cost+s.costs.byRun[a.run] != cost {
			continue
		}
		if before := cost - j.runs.all[a.run].step.Cost(s.costs.pace); before < lowest {
			last = a
			lowest = before
		}
	}
	return last
}

// clear readies the memory for the next search.
func (s *search) clear() {
	for _, id := range s.reached {
		s.visits[id].reached = false
	}
	s.reached = s.reached[:0]
	s.queue.Clear()
}
