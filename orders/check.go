package orders

import (
	"fmt"
)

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
		recount.count(m, 1, m)
	}
	if recount.byPriority != o.marks.byPriority || recount.nearby.count != o.marks.nearby.count || recount.sites.count != o.marks.sites.count {
		return fmt.Errorf("the counts of the %d marks are out of date", o.marks.tiles.count)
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

// CheckReasons returns an error if an order that could be done has been passed
// over by a free colonist, or waits in a ring. It is far slower than Check.
func (o *Orders) CheckReasons() error {
	q := o.Inquire()
	for p, m := range o.marks.tiles.all() {
		f := q.find(m)
		if f.blocked == Behind && f.first == nil || f.blocked == WouldTrap && f.spoils == "" && !o.world.Alive(f.who) {
			return fmt.Errorf("the order at %v is %s for no reason", p, f.blocked)
		}
	}
	return nil
}
