// Package match offers jobs to idle workers: by priority, and then to whoever is
// nearest by a real route.
//
// A round takes the priorities in turn, from the highest. Where the openings of a
// priority outnumber the idle workers, each worker searches forward, and soon finds
// one close by. Where they do not, each opening searches backward for its nearest
// worker, so that a hundred workers do not each search the mine for one job. Either
// search makes a bid, and the bids are granted from the cheapest up.
//
// A backward search cannot tell who is nearest to a job's materials. So the workers
// also search forward for building work, unless the colony is a crowd.
//
// The same code serves every size of colony. budget.go bounds the work of a tick, and
// chunks.go shares it among the cores.
package match

import (
	"slices"

	"colony/ai/nav"
	"colony/orders/internal/colonists"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/search"
	"colony/world"
)

// roundTicks is how often idle workers look for work unprompted.
const roundTicks = 10

// Matcher runs rounds of matching. Between rounds it keeps only buffers to reuse.
type Matcher struct {
	world     *world.World
	colonists *colonists.Roster
	jobs      *jobs.Board
	finder    *search.Finder

	idle      idleWorkers
	budget    budget
	bids      bidQueue
	openings  []search.Opening // of the priority that is being matched
	fruitless []search.Search  // the forward searches that have found nothing of that priority
	goals     []nav.Approach   // scratch
	bidders   []*idleWorker    // scratch
	chunks    chunks

	grantedHaul bool // in the latest auction
}

// New returns a matcher for the jobs that a finder finds.
func New(roster *colonists.Roster, finder *search.Finder) *Matcher {
	return &Matcher{
		world:     finder.World,
		colonists: roster,
		jobs:      finder.Jobs,
		finder:    finder,
		idle:      newIdleWorkers(finder.World),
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
	m.finder.Begin(m.idle.waiting)
	m.chunks.beginRound()
	m.budget = newBudget(m.colonists.Len())
	m.idle.index(m.finder, m.budget.exact)
	m.keepNear()
	for priority := highest; priority >= rules.LowestPriority && m.idle.waiting > 0; priority-- {
		m.matchPriority(priority)
		if m.finder.Deferrals.Overrun() {
			m.jobs.MatchSoon = true // lesser work must not take the workers meanwhile
			break
		}
	}
	m.finder.Deferrals.EndRound()
	m.idle.clearTiles()
}

// matchPriority hands out the work of one priority. A haul may leave more to do: the
// rest of its stack, or a workshop's next ingredient. A crowd leaves that for the next round.
func (m *Matcher) matchPriority(priority int) {
	m.finder.Priority = priority
	m.runAuction()
	for m.grantedHaul && m.budget.exact && m.idle.waiting > 0 {
		m.runAuction()
	}
}

// runAuction lists the openings, collects the bids for them, and grants those.
func (m *Matcher) runAuction() {
	m.grantedHaul = false
	m.fruitless = m.fruitless[:0]
	m.finder.RequestIngredients(m.idle.searches, !m.budget.exact)
	m.openings = m.finder.ListOpenings(m.openings, m.idle.waiting+1)
	switch {
	case len(m.openings) > m.idle.waiting:
		m.stagger()
		m.bidForAll()
	case m.budget.exact && slices.ContainsFunc(m.openings, search.Opening.NeedsMaterials):
		m.bidForAll()
	default:
		for i := range m.openings {
			m.enter(m.searchBackward(&m.openings[i]), 0)
		}
		m.bidForBlockers()
	}
	m.grantBids()
	m.reserveWorkers()
}

// bidForAll begins with another worker in each round, in case not all get their turn.
func (m *Matcher) bidForAll() {
	workers := m.idle.all
	m.bidders = m.bidders[:0]
	for i := range workers {
		if w := &workers[(i+m.world.Tick()/roundTicks)%len(workers)]; w.waiting {
			m.bidders = append(m.bidders, w)
		}
	}
	m.bidForEach(m.bidders, 0)
}

func (m *Matcher) bidForBlockers() {
	for w := range m.idle.stillWaiting() {
		if w.blocksWork {
			m.enter(m.searchForward(w), 0)
		}
	}
}
