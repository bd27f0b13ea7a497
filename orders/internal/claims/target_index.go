package claims

import (
	"iter"

	"colony/orders/internal/container"
	"colony/world"
)

// targetIndex lists the claims on each target, in the order of their owners, which a load does
// not change. The lists are linked through one array, since most have a single entry.
type targetIndex struct {
	entities, deliveries world.Table[link]
	sites, stockpiles    container.TileMap[link]
	entries              []entry
	unused               link // a list of the entries that can be used again
}

// link is an index of the entries. Zero ends a list.
type link int32

type entry struct {
	owner world.ID
	item  *world.Kind
	count int32
	next  link
}

func newTargetIndex(w *world.World) targetIndex {
	return targetIndex{sites: container.NewTileMap[link](w), stockpiles: container.NewTileMap[link](w), entries: make([]entry, 1)}
}

// storageFor returns where a kind of target is kept. One of the results is nil.
func (x *targetIndex) storageFor(kind Kind) (*world.Table[link], *container.TileMap[link]) {
	switch kind {
	case Entity:
		return &x.entities, nil
	case Delivery:
		return &x.deliveries, nil
	case Site:
		return nil, &x.sites
	default:
		return nil, &x.stockpiles
	}
}

func (x *targetIndex) first(t Target) link {
	byEntity, byTile := x.storageFor(t.Kind)
	if byTile != nil {
		return byTile.Get(t.At)
	}
	if first := byEntity.Get(t.Entity); first != nil {
		return *first
	}
	return 0
}

func (x *targetIndex) setFirst(t Target, first link) {
	byEntity, byTile := x.storageFor(t.Kind)
	switch {
	case byTile != nil:
		byTile.Set(t.At, first)
	case first == 0:
		byEntity.Delete(t.Entity)
	default:
		*byEntity.Add(t.Entity) = first
	}
}

func (x *targetIndex) on(t Target) iter.Seq[Claim] {
	return func(yield func(Claim) bool) {
		for at := x.first(t); at != 0; at = x.entries[at].next {
			e := &x.entries[at]
			if !yield(Claim{Target: t, Owner: e.owner, Item: e.item, Count: int(e.count)}) {
				return
			}
		}
	}
}

func (x *targetIndex) add(c Claim) {
	added := x.allocate()
	first := x.first(c.Target)
	place := &first
	for *place != 0 && x.entries[*place].owner <= c.Owner {
		place = &x.entries[*place].next
	}
	x.entries[added] = entry{owner: c.Owner, item: c.Item, count: int32(c.Count), next: *place}
	*place = added
	x.setFirst(c.Target, first)
}

func (x *targetIndex) allocate() link {
	if x.unused == 0 {
		x.entries = append(x.entries, entry{})
		return link(len(x.entries) - 1)
	}
	reused := x.unused
	x.unused = x.entries[reused].next
	return reused
}

func (x *targetIndex) remove(owner world.ID, t Target) {
	first := x.first(t)
	for place := &first; *place != 0; {
		at := *place
		e := &x.entries[at]
		if e.owner != owner {
			place = &e.next
			continue
		}
		*place = e.next
		e.next = x.unused
		x.unused = at
	}
	x.setFirst(t, first)
}
