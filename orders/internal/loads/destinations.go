package loads

import (
	"slices"

	"colony/orders/internal/claims"
	"colony/orders/internal/rules"
	"colony/world"
)

// destination is what a load is for.
type destination interface {
	// full reports whether it has no use for anything more.
	full() bool
	// wants is a cheap test of whether it may have a use for an item.
	wants(item world.ID) bool
	// reserve takes on up to some count of an item, and returns how many.
	reserve(item world.ID, count int) int
}

// shoppingList is a destination that wants so many more of a few kinds.
type shoppingList struct {
	trip   *trip
	wanted []world.Stack
}

// forSite lists more of the materials that a builder must fetch anyway, for other sites.
func (t *trip) forSite() *shoppingList {
	list := &shoppingList{trip: t}
	m := t.Marks.At(t.target.At)
	if m == nil || m.NextBlueprint() == nil {
		return list
	}
	for _, cost := range m.Build.Cost {
		kind := cost.Kind
		unassigned := t.Marks.MaterialNeeded(kind) - t.Marks.MaterialUnderWay(kind, rules.HighestPriority)
		armful := min(Armful(kind, t.sources[0].Distance(m.At)), cost.Count+min(unassigned, t.Allowance.For(kind, m.Priority)))
		total := max(min(armful, t.siteShare(kind)), cost.Count)
		t.releaseBeyond(kind, total)
		list.wanted = append(list.wanted, world.Stack{Kind: kind, Count: total - t.claimed(kind)})
	}
	return list
}

// claimed counts the items of a kind that the worker has claimed.
func (t *trip) claimed(kind *world.Kind) (count int) {
	for _, c := range t.Claims.Of(t.worker) {
		if c.Target.Kind == claims.Entity && t.World.Kind(c.Target.Entity) == kind {
			count += c.Count
		}
	}
	return count
}

// forWorkshop lists what all of a workshop's batches still lack.
func (t *trip) forWorkshop() *shoppingList {
	list := &shoppingList{trip: t}
	if recipe := t.Workshops.Making(t.target.Entity); recipe != nil {
		for _, ingredient := range recipe.Needs {
			kind := ingredient.Kind
			count := min(t.Workshops.Room(t.target.Entity, kind), kind.Stack-t.claimed(kind))
			list.wanted = append(list.wanted, world.Stack{Kind: kind, Count: count})
		}
	}
	return list
}

func (l *shoppingList) index(item world.ID) int {
	return slices.IndexFunc(l.wanted, func(s world.Stack) bool { return s.Count > 0 && s.Kind == l.trip.World.Kind(item) })
}

func (l *shoppingList) full() bool {
	return !slices.ContainsFunc(l.wanted, func(s world.Stack) bool { return s.Count > 0 })
}

func (l *shoppingList) wants(item world.ID) bool {
	return l.index(item) >= 0 && !l.trip.Conveyors.ForWorkshop(item)
}

func (l *shoppingList) reserve(item world.ID, count int) int {
	wanted := &l.wanted[l.index(item)]
	count = min(count, wanted.Count)
	wanted.Count -= count
	if t := l.trip; t.target.Kind == claims.Delivery {
		t.Claims.Add(claims.Claim{Target: t.target, Owner: t.worker, Item: wanted.Kind, Count: count})
	}
	return count
}

// storage is a destination of stockpiles that lie together, with one tile for each kind.
type storage struct {
	trip     *trip
	priority int
	places   []place
}

// place is the tile for one kind. If there is none, it has no room.
type place struct {
	kind *world.Kind
	at   world.Point
	room int
}

func (t *trip) forStockpiles() *storage {
	kind := t.Claims.First(t.target).Item // a tile is promised to one kind
	first := place{kind, t.end, t.Stockpiles.Room(t.end, kind)}
	return &storage{trip: t, priority: t.Stockpiles.At(t.end).Priority, places: []place{first}}
}

func (s *storage) index(kind *world.Kind) int {
	return slices.IndexFunc(s.places, func(p place) bool { return p.kind == kind })
}

func (s *storage) full() bool {
	return len(s.places) >= s.trip.kinds && !slices.ContainsFunc(s.places, func(p place) bool { return p.room > 0 })
}

func (s *storage) wants(item world.ID) bool {
	t := s.trip
	i := s.index(t.World.Kind(item))
	if i >= 0 && s.places[i].room == 0 || i < 0 && len(s.places) >= t.kinds || t.Conveyors.Needed(item) {
		return false
	}
	return t.Stockpiles.PriorityOf(item) < s.priority && !t.Workshops.AboutToAddTo(t.Buildings.At(t.World.Place(item)), item)
}

func (s *storage) reserve(item world.ID, count int) int {
	t, kind := s.trip, s.trip.World.Kind(item)
	if s.index(kind) < 0 {
		t.Conveyors.Release(item) // the room that was kept for it is now for its hauler to find
		s.places = append(s.places, s.findPlace(kind))
	}
	to := &s.places[s.index(kind)]
	count = min(count, to.room)
	if count > 0 {
		to.room -= count
		t.Claims.Add(claims.Claim{Target: claims.OnStockpile(to.at), Owner: t.worker, Item: kind, Count: count})
	}
	return count
}

// findPlace looks near the end of the trip for a stockpile that is as good, and has room
// for a kind. It prefers one that has a stack started.
func (s *storage) findPlace(kind *world.Kind) place {
	t := s.trip
	best := place{kind: kind}
	radius := t.detourTicks()
	for p, cost := range t.view.Explore(t.end) {
		if cost.Ticks() > radius {
			break
		}
		if stockpile := t.Stockpiles.At(p); stockpile == nil || stockpile.Priority < s.priority {
			continue
		}
		room := t.Stockpiles.Room(p, kind)
		started := room < kind.Stack
		if room > 0 && (best.room == 0 || started) && t.mayVisit(p, t.end) {
			best = place{kind, p, room}
			if started {
				break
			}
		}
	}
	return best
}
