package nav

import (
	"math"
	"slices"

	"colony/world"
)

const (
	// shortSearch is how many tiles a plain search settles before an atlas is quicker.
	shortSearch = 256
	// farApart is a distance at which a search is not likely to be short.
	farApart = 64
)

// Route appends to steps the quickest route between two tiles. A goal that
// cannot be reached is refused without a search.
func (v View) Route(from, to world.Point, steps []Step) ([]Step, Cost, bool) {
	if !v.Reaches(from, to) {
		return steps, 0, false
	}
	g := v.layer.graph
	s := g.borrowSearcher()
	defer g.returnSearcher(s)
	start, goal, first := g.grid.node(from), g.grid.node(to), len(steps)

	patience := shortSearch
	if from.Distance(to) >= farApart {
		patience = 0
	}
	s.start(start)
	var account *ledger
	settled, found := s.seek(v, goal, patience)
	if !found {
		// Grapples and sketches have steps that the layer does not report changes to.
		if v.usual {
			account = v.layer.ledgers.of(v.regions)
			if account.atlas != nil {
				steps, cost, work := account.atlas.route(start, goal, v.pace, steps)
				account.noteGuided(start, v.pace, work, len(steps)-first)
				return steps, cost, true
			}
		}
		more, _ := s.seek(v, goal, math.MaxInt)
		settled += more
	}

	for n := goal; n != start; n = s.visits.at(n).from {
		last := s.visits.at(n)
		steps = append(steps, g.step(g.grid.point(last.from), &v.edges(last.from)[last.by]))
	}
	slices.Reverse(steps[first:])
	if account != nil && settled > shortSearch {
		account.notePlain(start, v.pace, settled, len(steps)-first)
	}
	return steps, s.visits.at(goal).cost, true
}

// seek is run for one goal. If it stops after settling the most that it may, it can
// be resumed.
func (s *searcher) seek(v View, goal node, most int) (settled int, found bool) {
	for settled < most && len(s.frontier) > 0 {
		cost, n := s.frontier.pop()
		if n == goal {
			return settled, true
		}
		if cost > s.visits.at(n).cost {
			continue
		}
		settled++
		s.relax(v, n, cost)
	}
	return settled, false
}
