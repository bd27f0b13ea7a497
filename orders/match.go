package orders

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

const (
	// matchTicks is how often idle colonists look for work unprompted.
	matchTicks = 10
	// After losing this many jobs to nearer colonists, one takes what it finds.
	mostBids = 3
)

// job is work for one colonist.
type job struct {
	worker   world.ID
	labour   Labour
	priority int
	cost     nav.Cost    // the travel before it starts
	site     world.Point // of the mark, the workshop, or the first item
	stand    world.Point
	entity   world.ID // the item to haul, or the workshop to work
	to       ai.Value // where a haul goes: a shelf or a workshop
	claims   []claim

	// These matter only while it is a bid.
	hand    *hand
	opening *opening // if the job went looking for its worker
	bids    int
}

func (j *job) compare(k *job) int {
	return cmp.Or(k.priority-j.priority, cmp.Compare(j.cost, k.cost), j.site.Compare(k.site), cmp.Compare(j.worker, k.worker))
}

// jobSensor shows a mind the job that it has been offered, if that is of one labour.
type jobSensor struct {
	*Orders
	labour Labour
}

func (s jobSensor) Sense(c *ai.Context) ai.Value {
	if j := s.offers.Get(c.Self); j != nil && j.labour == s.labour {
		return ai.Tile(j.site).Costing(j.cost)
	}
	return ai.Value{}
}

// Match offers jobs to free colonists. Each bids for its best job, by priority
// and then by route, and the best bids are granted first, so that a job goes to
// the nearest. An offer holds its claims until Finish.
func (o *Orders) Match() {
	if !o.rematch && o.world.Tick()%matchTicks != 0 {
		return
	}
	o.rematch = false
	m := &o.market
	m.free = m.free[:0]
	for id := range o.Colonists() {
		if labours := o.willing(id); labours != 0 {
			m.free = append(m.free, hand{id: id, labours: labours})
		}
	}
	switch {
	case len(m.free) == 0 || !o.openMarket(m):
	case o.Crowded():
		m.serveCrowd()
	default:
		m.auction(true)
	}
}

// auction grants the bids that have been made, the best first. If all are to bid,
// every free colonist first makes one.
func (m *market) auction(allBid bool) {
	for i := range m.free {
		if h := &m.free[i]; !h.served && (allBid || h.bids) {
			m.bid(m.bestFor(h), 0)
		}
	}
	m.rebidding = true
	defer func() { m.rebidding = false }()
	for len(m.bids) > 0 {
		best := m.bids[len(m.bids)-1]
		m.bids = m.bids[:len(m.bids)-1]
		switch {
		case !best.hand.served && m.hire(best):
		case best.opening != nil:
			m.bid(m.nearestFor(best.opening), best.bids)
		case !best.hand.served:
			m.bid(m.bestFor(best.hand), best.bids)
		}
	}
}

// bid enters a job, unless it is nil, among the bids. They are kept with the best last.
func (m *market) bid(j *job, earlier int) {
	if j != nil && (earlier >= mostBids || earlier > 0 && m.searched > m.budget()) {
		m.hire(j)
	} else if j != nil {
		j.bids = earlier + 1
		i, _ := slices.BinarySearchFunc(m.bids, j, func(a, b *job) int { return b.compare(a) })
		m.bids = slices.Insert(m.bids, i, j)
	}
}

func (m *market) hire(j *job) bool {
	if m.grant(j) {
		m.takeOff(j.hand)
	}
	return j.hand.served
}

// takeOff ends a colonist's part in this round.
func (m *market) takeOff(h *hand) {
	h.served, m.served = true, m.served+1
	if h.gang != nil {
		h.gang.size--
	}
}

// grant makes all of a job's claims, or none if any has been taken.
func (o *Orders) grant(j *job) bool {
	for _, c := range j.claims {
		if o.roomFor(c) < c.count {
			return false
		}
	}
	for _, c := range j.claims {
		c.owner = j.worker
		o.ledger.add(c)
	}
	*o.offers.Add(j.worker) = *j
	o.minds.Nudge(j.worker)
	return true
}

// roomFor returns how much of a claim's target is not yet promised.
func (o *Orders) roomFor(c claim) int {
	switch c.kind {
	case entityTarget:
		return o.unclaimed(c.entity)
	case shelfTarget:
		return o.shelfRoom(c.at, o.stores.tiles.get(c.at), c.item)
	case deliveryTarget:
		return o.awaited(c.entity, c.item)
	default:
		return 1 - o.ledger.total(c.target, nil)
	}
}

// withdrawOffer takes back an offer that a mind did not take up.
func (o *Orders) withdrawOffer(id world.ID) {
	if offer := o.offers.Get(id); offer != nil {
		for _, c := range offer.claims {
			o.ledger.drop(id, c.target)
		}
		o.offers.Delete(id)
	}
}
