package claims

import (
	"slices"

	"colony/orders/internal/container"
	"colony/world"
)

// targetIndex lists the claims on each target, without the hashing of a Go map.
type targetIndex struct {
	entities, deliveries world.Table[*[]Claim]
	sites, stockpiles    container.TileMap[*[]Claim]
	spare                []*[]Claim // emptied lists, kept for their memory
}

func newTargetIndex(w *world.World) targetIndex {
	return targetIndex{sites: container.NewTileMap[*[]Claim](w), stockpiles: container.NewTileMap[*[]Claim](w)}
}

// storageFor returns where a kind of target is kept. One of the results is nil.
func (x *targetIndex) storageFor(kind Kind) (*world.Table[*[]Claim], *container.TileMap[*[]Claim]) {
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

func (x *targetIndex) get(t Target) *[]Claim {
	byEntity, byTile := x.storageFor(t.Kind)
	if byTile != nil {
		return byTile.Get(t.At)
	}
	if list := byEntity.Get(t.Entity); list != nil {
		return *list
	}
	return nil
}

func (x *targetIndex) set(t Target, list *[]Claim) {
	byEntity, byTile := x.storageFor(t.Kind)
	switch {
	case byTile != nil:
		byTile.Set(t.At, list)
	case list == nil:
		byEntity.Delete(t.Entity)
	default:
		*byEntity.Add(t.Entity) = list
	}
}

// add keeps each list in the order of its owners, which a load does not change.
func (x *targetIndex) add(c Claim) {
	list := x.get(c.Target)
	if list == nil {
		list = pop(&x.spare)
		if list == nil {
			list = new(make([]Claim, 0, 2))
		}
		x.set(c.Target, list)
	}
	i := slices.IndexFunc(*list, func(other Claim) bool { return other.Owner > c.Owner })
	if i < 0 {
		i = len(*list)
	}
	*list = slices.Insert(*list, i, c)
}

func (x *targetIndex) remove(owner world.ID, t Target) {
	list := x.get(t)
	*list = slices.DeleteFunc(*list, func(c Claim) bool { return c.Owner == owner })
	if len(*list) == 0 {
		x.spare = append(x.spare, list)
		x.set(t, nil)
	}
}
