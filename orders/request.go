package orders

import (
	"cmp"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// request is the nearest item that a workshop could be brought.
type request struct{ item, workshop world.ID }

// placeRequests finds an item for each ingredient that the workshops of a priority
// wait for, so that none is carried across the map past a nearer one.
func (m *market) placeRequests(level int) {
	m.requests = m.requests[:0]
	for id, shop := range m.workshops.All() {
		if shop.recipe == nil || shop.priority != level || shop.stocked {
			continue
		}
		for _, takes := range shop.recipe.Takes {
			if m.awaited(id, takes.Kind) > 0 {
				m.request(id, takes.Kind)
			}
		}
	}
	slices.SortStableFunc(m.requests, func(a, b request) int { return cmp.Compare(a.item, b.item) })
}

func (m *market) request(workshop world.ID, kind *world.Kind) {
	door, first := m.world.Place(workshop), len(m.requests)
	for _, g := range m.gangs {
		fetches := func(item world.ID) bool {
			p := m.world.Place(item)
			return g.routes.Reaches(g.here, p) && g.safeAt(p) && g.canDeliver(p, workshop)
		}
		key := lack{shelfQuery: shelfQuery{g.crew, g.region, kind}}
		if !g.hauls || !g.routes.Joined(g.here, door) || !g.safeAt(door) || m.lacking[key] ||
			slices.ContainsFunc(m.requests[first:], func(r request) bool { return fetches(r.item) }) {
			continue
		}
		if item := m.nearestTo(g.routes, door, kind, fetches); item != 0 {
			m.requests = append(m.requests, request{item, workshop})
		} else {
			m.lacking[key] = true
		}
	}
}

func (m *market) nearestTo(routes nav.View, goal world.Point, kind *world.Kind, suits func(world.ID) bool) world.ID {
	for way := range routes.Toward(nav.Approach{Goal: goal}) {
		for item := range m.world.At(way.From) {
			if m.world.Kind(item) == kind && m.physics.Resting(item) && m.unclaimed(item) > 0 && suits(item) {
				return item
			}
		}
	}
	return 0
}

func (m *market) requestsFor(item world.ID) []request {
	first, _ := slices.BinarySearchFunc(m.requests, item, func(r request, item world.ID) int { return cmp.Compare(r.item, item) })
	last := first
	for last < len(m.requests) && m.requests[last].item == item {
		last++
	}
	return m.requests[first:last]
}
