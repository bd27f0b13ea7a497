package match

import (
	"cmp"
	"slices"

	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/search"
)

// maxLosses is how many bids a search loses to nearer workers before it takes what it finds.
const maxLosses = 3

// bid is a job that a worker could take. The zero bid means that there is none.
type bid struct {
	job     *jobs.Job
	worker  *idleWorker
	opening *search.Opening // if the job went looking for its worker
	losses  int             // how many earlier bids of the same search have lost
}

// worstFirst orders bids from the lowest priority and the longest travel. Ties break on
// position and id.
func worstFirst(a, b bid) int {
	return cmp.Or(
		cmp.Compare(a.job.Priority, b.job.Priority),
		cmp.Compare(b.job.Cost, a.job.Cost),
		b.job.Site.Compare(a.job.Site),
		cmp.Compare(b.job.Worker, a.job.Worker),
	)
}

// bidQueue is sorted with the best bid last.
type bidQueue []bid

func (q *bidQueue) push(b bid) {
	i, _ := slices.BinarySearchFunc(*q, b, worstFirst)
	*q = slices.Insert(*q, i, b)
}

func (q *bidQueue) pop() bid {
	best := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return best
}

// enter queues a bid. One that has lost often, or that has lost at all once the budget
// is spent, is granted at once, so that it need not search again.
func (m *Matcher) enter(b bid, losses int) {
	if b.job == nil {
		return
	}
	if losses >= maxLosses || losses > 0 && m.budget.spent() {
		if m.canGrant(b) {
			m.grant(b)
		}
		return
	}
	b.losses = losses
	m.bids.push(b)
}

// grantBids grants the best bids first. Whatever made a bid that has lost searches again.
// In a crowd the workers do so together, once the other bids are settled.
func (m *Matcher) grantBids() {
	m.budget.rebidding = true
	for wave := 1; len(m.bids) > 0; wave++ {
		m.bidders = m.bidders[:0]
		for len(m.bids) > 0 {
			m.settle(m.bids.pop())
		}
		slices.SortFunc(m.bidders, func(a, b *idleWorker) int { return cmp.Compare(a.id, b.id) })
		m.bidForEach(m.bidders, wave)
	}
	m.budget.rebidding = false
}

func (m *Matcher) settle(b bid) {
	switch {
	case m.canGrant(b):
		m.grant(b)
	case b.opening != nil:
		m.enter(m.searchBackward(b.opening), b.losses+1)
	case !b.worker.waiting:
	case m.budget.exact:
		m.enter(m.searchForward(b.worker), b.losses+1)
	default:
		m.bidders = append(m.bidders, b.worker)
	}
}

func (m *Matcher) canGrant(b bid) bool { return b.worker.waiting && m.finder.StillOpen(b.job) }

func (m *Matcher) grant(b bid) {
	m.jobs.Offer(b.job)
	m.idle.remove(b.worker)
	m.grantedHaul = m.grantedHaul || b.job.Labour == rules.Haul
}
