package orders

import (
	"colony/ai/nav"
	"colony/world"
)

// market is one round of matching. What one colonist's search proves is not
// there, the next in the same place is spared from searching for.
type market struct {
	*audit
	free      []hand
	served    int  // how many of them have been hired, or put off
	searched  int  // tiles, by the searches that found something
	rebidding bool // the first bids are in, and the outbid are looking again
	bids      []*job
	jobs      pool[job]

	least, ceiling int // the priorities of the work that is looked for
	ceilings       map[vantage]int
	shelves        map[shelfQuery]int // the highest priority of a shelf with room
	lacking        map[lack]bool
	crowd
}

// hand is a colonist who is free for work.
type hand struct {
	id      world.ID
	labours labourSet
	served  bool

	// In a crowd.
	bids bool // it looks for work itself, even if most do not
	gang *gang
	here world.Point
	next *hand // on the same tile
}

// vantage is all that decides which jobs a colonist could take.
type vantage struct {
	crew    *crew
	region  nav.Region
	labours labourSet
}

type shelfQuery struct {
	crew   *crew
	region nav.Region
	kind   *world.Kind
}

type lack struct {
	shelfQuery
	count int
}

// openMarket begins a round, and reports whether there may be any work.
func (o *Orders) openMarket(m *market) bool {
	m.least, m.ceiling, m.served, m.searched = LowestPriority, 0, 0, 0
	for priority := range o.marks.byPriority {
		if o.marks.byPriority[priority] > 0 || o.stores.byPriority[priority] > 0 {
			m.ceiling = priority
		}
	}
	for _, shop := range o.workshops.All() {
		if shop.recipe != nil {
			m.ceiling = max(m.ceiling, shop.priority)
		}
	}
	if m.ceiling == 0 {
		return false
	}
	m.audit = o.auditNow()
	if m.ceilings == nil {
		m.ceilings, m.shelves, m.lacking = map[vantage]int{}, map[shelfQuery]int{}, map[lack]bool{}
	}
	clear(m.ceilings)
	clear(m.shelves)
	clear(m.lacking)
	m.jobs.reset()
	return true
}

// newJob returns a job that is good for this round.
func (m *market) newJob(j job) *job {
	kept := m.jobs.get()
	j.claims = kept.claims[:0]
	*kept = j
	return kept
}
