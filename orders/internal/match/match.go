// Package match offers jobs to idle workers: by priority, and then to whoever is
// nearest by a real route.
//
// A round takes the priorities in turn, from the highest. Where the openings of a
// priority outnumber the idle workers, each worker searches forward, and soon finds
// one close by. Where they do not, each opening searches backward for its nearest
// worker, so that a hundred workers do not each search the mine for one job. Either
// search makes a bid, and the bids are granted from the cheapest up.
//
// The same code serves every size of colony. budget.go bounds the work of a tick.
package match

import (
	"colony/ai/nav"
	"colony/orders/internal/colonists"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/orders/internal/search"
	"colony/world"
)

// roundTicks is how often idle workers look for work unprompted.
const roundTicks = 10

// Matcher runs rounds of matching. It keeps memory from one to the next, and nothing else.
type Matcher struct {
	world     *world.World
	colonists *colonists.Roster
	jobs      *jobs.Board
	finder    *search.Finder

	idle     idleWorkers
	budget   budget
	bids     bidQueue
	priority int // of the jobs that are being matched
	openings []search.Opening
	goals    []nav.Approach // scratch
	ceilings map[vantage]int
}

type vantage struct {
	class   *safety.Class
	region  nav.Region
	labours rules.LabourSet
}

// New returns a matcher for the jobs that a finder finds.
func New(roster *colonists.Roster, finder *search.Finder) *Matcher {
	return &Matcher{
		world:     finder.World,
		colonists: roster,
		jobs:      finder.Jobs,
		finder:    finder,
		idle:      newIdleWorkers(finder.World),
		ceilings:  map[vantage]int{},
	}
}

// Match runs a round, if one is due.
func (m *Matcher) Match() {
	if !m.jobs.MatchSoon && m.world.Tick()%roundTicks != 0 {
		return
	}
	m.jobs.MatchSoon = false
	m.idle.collect(m.colonists, m.jobs)
	if m.idle.waiting == 0 {
		return
	}
	highest := m.finder.HighestPriority()
	if highest == 0 {
		return
	}
	m.finder.Begin()
	m.budget = newBudget(m.colonists.Len())
	m.finder.Crowded = m.colonists.Len() >= 64
	if !m.finder.Crowded {
		m.priority = highest
		clear(m.ceilings)
		m.budget.limit = 1 << 29
		m.bidForAll()
		m.grantBids()
		return
	}
	m.idle.sort(m.finder)
	for priority := highest; priority >= rules.LowestPriority && m.idle.waiting > 0; priority-- {
		m.matchPriority(priority)
	}
	m.idle.clearTiles()
}

func (m *Matcher) matchPriority(priority int) {
	m.priority = priority
	m.finder.MinPriority = priority
	clear(m.ceilings)
	m.finder.RequestIngredients(priority, m.idle.searches)
	m.listOpenings()
	if len(m.openings) > m.idle.waiting {
		m.stagger()
		m.bidForAll()
	} else {
		for i := range m.openings {
			m.enter(m.searchBackward(&m.openings[i]), 0)
		}
		m.bidForBlockers()
	}
	m.grantBids()
	m.reserveWorkers()
}

// listOpenings stops as soon as they outnumber the idle workers.
func (m *Matcher) listOpenings() {
	m.openings = m.openings[:0]
	for opening := range m.finder.Openings(m.priority) {
		m.openings = append(m.openings, opening)
		if len(m.openings) > m.idle.waiting {
			return
		}
	}
}

func (m *Matcher) bidForAll() {
	for w := range m.idle.stillWaiting() {
		m.enter(m.searchForward(w), 0)
	}
}

func (m *Matcher) bidForBlockers() {
	for w := range m.idle.stillWaiting() {
		if w.blocksWork {
			m.enter(m.searchForward(w), 0)
		}
	}
}
