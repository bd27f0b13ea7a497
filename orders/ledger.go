package orders

import (
	"slices"

	"colony/world"
)

// ledger holds every claim, by owner and by target.
type ledger struct {
	byOwner world.Table[[]claim] // in the order that they were made
	// Each target's claims are in the order of their owners.
	entities, deliveries world.Table[*[]claim]
	sites, shelves       plane[*[]claim]
	marks                *markBook // is told the owner of each site

	spare      []*[]claim // emptied, with their memory
	spareOwned [][]claim
}

func newLedger(w *world.World, marks *markBook) ledger {
	return ledger{marks: marks, sites: newPlane[*[]claim](w), shelves: newPlane[*[]claim](w)}
}

// bookOf says where the claims on a target are kept: by entity, or else by tile.
func (l *ledger) bookOf(kind targetKind) (*world.Table[*[]claim], *plane[*[]claim]) {
	switch kind {
	case entityTarget:
		return &l.entities, nil
	case deliveryTarget:
		return &l.deliveries, nil
	case siteTarget:
		return nil, &l.sites
	default:
		return nil, &l.shelves
	}
}

func (l *ledger) listOf(t target) *[]claim {
	byEntity, byTile := l.bookOf(t.kind)
	if byTile != nil {
		return byTile.get(t.at)
	}
	if list := byEntity.Get(t.entity); list != nil {
		return *list
	}
	return nil
}

func (l *ledger) setList(t target, list *[]claim) {
	switch byEntity, byTile := l.bookOf(t.kind); {
	case byTile != nil:
		byTile.set(t.at, list)
	case list == nil:
		byEntity.Delete(t.entity)
	default:
		*byEntity.Add(t.entity) = list
	}
}

// on returns the claims on a target.
func (l *ledger) on(t target) []claim {
	if list := l.listOf(t); list != nil {
		return *list
	}
	return nil
}

// takeLast removes and returns the last of some values, or the zero value.
func takeLast[T any](values *[]T) (last T) {
	if n := len(*values); n > 0 {
		last, *values = (*values)[n-1], (*values)[:n-1]
	}
	return last
}

func (l *ledger) add(c claim) {
	owned := l.byOwner.Add(c.owner)
	if *owned == nil {
		*owned = slices.Grow(takeLast(&l.spareOwned), 4)
	}
	*owned = append(*owned, c)
	list := l.listOf(c.target)
	if list == nil {
		list = takeLast(&l.spare)
		if list == nil {
			list = new(make([]claim, 0, 2))
		}
		l.setList(c.target, list)
	}
	i := slices.IndexFunc(*list, func(other claim) bool { return other.owner > c.owner })
	if i < 0 {
		i = len(*list)
	}
	*list = slices.Insert(*list, i, c)
	if c.kind == siteTarget {
		l.marks.assign(c.at, c.owner)
	}
}

func (l *ledger) of(owner world.ID) []claim {
	if owned := l.byOwner.Get(owner); owned != nil {
		return *owned
	}
	return nil
}

// drop removes an owner's claims on a target, and returns how much they were for.
func (l *ledger) drop(owner world.ID, t target) (count int) {
	owned := l.byOwner.Get(owner)
	count = l.share(owner, t)
	if count == 0 {
		return 0
	}
	*owned = slices.DeleteFunc(*owned, func(c claim) bool { return c.target == t })
	if len(*owned) == 0 {
		l.spareOwned = append(l.spareOwned, *owned)
		l.byOwner.Delete(owner)
	}
	list := l.listOf(t)
	*list = slices.DeleteFunc(*list, func(c claim) bool { return c.owner == owner })
	if len(*list) == 0 {
		l.spare = append(l.spare, list)
		l.setList(t, nil)
	}
	if t.kind == siteTarget {
		l.marks.assign(t.at, 0)
	}
	return count
}

func (l *ledger) share(owner world.ID, t target) (count int) {
	for _, c := range l.of(owner) {
		if c.target == t {
			count += c.count
		}
	}
	return count
}

// total returns how much of a target is claimed for an item, or for any if nil.
func (l *ledger) total(t target, item *world.Kind) (count int) {
	for _, c := range l.on(t) {
		if item == nil || c.item == item {
			count += c.count
		}
	}
	return count
}

// first returns an owner of a target, or zero.
func (l *ledger) first(t target) world.ID {
	if claims := l.on(t); len(claims) > 0 {
		return claims[0].owner
	}
	return 0
}
