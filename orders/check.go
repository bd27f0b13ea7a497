package orders

import (
	"fmt"
	"slices"
)

// Reasons are slow to check, and need be right only within this many ticks.
const reasonTicks = 50

// Check returns an error if the colony's books disagree with the world.
func (o *Orders) Check() error {
	for owner, claims := range o.ledger.byOwner.All() {
		if !o.world.Alive(owner) || o.minds.Doing(owner) == nil {
			return fmt.Errorf("entity %d holds a claim, and is dead or doing nothing", owner)
		}
		for _, c := range *claims {
			if !o.honoured(c) {
				return fmt.Errorf("%s holds a claim (%+v) on something that is gone or promised twice", o.world.Title(owner), c.target)
			}
		}
	}
	recount := newMarkBook(o.world)
	for p, m := range o.marks.tiles.all() {
		if m.clear != "" && !o.clearable(p, m.clear) {
			return fmt.Errorf("there is a mark to %s at %v, where that cannot be done", m.clear, p)
		}
		if m.worker != o.ledger.first(target{kind: siteTarget, at: p}) || (m.worker == 0) != (int(o.marks.open.get(p)) == m.priority) {
			return fmt.Errorf("the mark at %v is mistaken about its worker", p)
		}
		recount.count(m, 1, m)
		recount.assign(p, m.worker)
	}
	if recount.byPriority != o.marks.byPriority || !recount.nearby.equal(&o.marks.nearby) || !recount.reachable.equal(&o.marks.reachable) ||
		recount.sites.count != o.marks.sites.count {
		return fmt.Errorf("the counts of the %d marks are out of date", o.marks.tiles.count)
	}
	if o.world.Tick()%reasonTicks == 0 {
		return o.checkReasons()
	}
	return nil
}

// honoured reports whether a claim's target exists, and is not over-promised.
func (o *Orders) honoured(c claim) bool {
	switch c.kind {
	case entityTarget:
		return o.world.Alive(c.entity) && o.unclaimed(c.entity) >= 0
	case siteTarget:
		return o.marks.tiles.get(c.at) != nil && o.ledger.total(c.target, nil) == 1
	case shelfTarget:
		return o.stores.tiles.get(c.at) != nil && c.item != nil && o.ledger.total(c.target, nil) <= c.item.Stack
	default:
		return o.world.Alive(c.entity) && o.ledger.total(c.target, c.item) <= o.undelivered(c.entity, c.item)
	}
}

// checkReasons holds the inquiry against the matcher: an order that no colonist
// would take must be given a reason, and one that any would take must not.
func (o *Orders) checkReasons() error {
	if o.marks.tiles.count == 0 {
		return nil
	}
	q, market := o.inquire(), new(market)
	o.openMarket(market)
	for p, m := range o.marks.tiles.all() {
		if m.worker != 0 {
			continue
		}
		taken := slices.ContainsFunc(q.parties, func(party *party) bool { return market.wouldTake(party, m) })
		// Materials in other hands, and a creature that is passing, hold up nothing for long.
		fleeting := m.building() != nil && q.blockedAt(p) == "" && !market.supplied(q.parties, m) || len(market.riskOf(m).victims)+len(market.riskOf(m).occupants) > 0
		if taken != (q.blockedAt(p) == "") && !fleeting {
			return fmt.Errorf("the order at %v is said to be blocked by %q, but whether a colonist would take it is %t", p, q.blockedAt(p), taken)
		}
	}
	return nil
}

func (m *market) wouldTake(p *party, mark *mark) bool {
	s := m.searchBy(&hand{id: p.members[0], labours: p.labours})
	for stand := range m.stands(s.routes, m.world.Known(), s.crew, mark) {
		if p.labours&m.bit(mark.labour()) != 0 && s.routes.Reaches(s.here, stand) && s.siteJob(mark, stand) != nil {
			return true
		}
	}
	return false
}

// supplied reports whether every party could get a mark's materials now.
func (m *market) supplied(parties []*party, mark *mark) bool {
	return !slices.ContainsFunc(parties, func(p *party) bool {
		return !new(m.searchBy(&hand{id: p.members[0], labours: p.labours})).supply(&job{}, mark.build)
	})
}
