package nav

import (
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

	var account *ledger
	settled, long := 0, shortSearch
	if from.Distance(to) >= farApart {
		long = 1
	}
	s.start(start)
	s.run(v, func(n node, _ Cost) bool {
		// Grapples and sketches have steps that the layer does not report changes to.
		if settled++; settled == long && n != goal && v.usual {
			account = v.layer.ledgers.of(v.regions)
			return account.atlas == nil
		}
		return n != goal
	})
	if account != nil && account.atlas != nil {
		steps, cost, work := account.atlas.route(start, goal, v.pace, steps)
		account.noteGuided(start, v.pace, work, len(steps)-first)
		return steps, cost, true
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
