package orders

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// haulJob finds the best place for an item: a workshop that waits for it, or a
// stockpile of higher priority than the one that it is in.
func (s *search) haulJob(item world.ID, p world.Point) *job {
	kind, stored := s.world.Kind(item), s.storedAt(item)
	if stored >= s.stores.highest() && s.Crowded() && len(s.requestsFor(item)) == 0 {
		return nil // most items are where they belong
	}
	if !s.physics.Resting(item) || s.unclaimed(item) == 0 || !s.safeAt(p) {
		return nil
	}
	haul, room := job{labour: Haul, priority: s.floor(), site: p, entity: item}, 0
	j := &haul
	var destination claim
	s.eachTaker(item, func(id world.ID, shop *workshop) {
		if shop.priority > j.priority && s.awaited(id, kind) > 0 && s.canDeliver(p, id) {
			j.priority, j.to, room = shop.priority, ai.Entity(id), s.awaited(id, kind)
			destination = claim{target: target{kind: deliveryTarget, entity: id}, item: kind}
		}
	})
	if shelf, priority := s.shelfFor(kind, p, max(j.priority, stored)); priority > 0 {
		j.priority, j.to, room = priority, ai.Tile(shelf), s.shelfRoom(shelf, s.stores.tiles.get(shelf), kind)
		destination = claim{target: target{kind: shelfTarget, at: shelf}, item: kind}
	}
	if room == 0 {
		return nil
	}
	kept := s.newJob(haul)
	destination.count = s.gather(kept, min(room, kind.Stack), destination.kind == shelfTarget)
	kept.claims = append(kept.claims, destination)
	return kept
}

// eachTaker visits the workshops that an item may be taken to.
func (m *market) eachTaker(item world.ID, visit func(world.ID, *workshop)) {
	if !m.Crowded() {
		for id, shop := range m.workshops.All() {
			visit(id, shop)
		}
		return
	}
	for _, r := range m.requestsFor(item) {
		visit(r.workshop, m.workshops.Get(r.workshop))
	}
}

func (s *search) canDeliver(from world.Point, workshop world.ID) bool {
	door := s.world.Place(workshop)
	return s.routes.Reaches(from, door) && s.safeAt(door)
}

// gather claims up to most of a job's item and its like close by, so that one
// trip takes them all. A better hauler looks farther. It returns how many that is.
func (s *search) gather(j *job, most int, toShelf bool) (count int) {
	closeBy := s.rate(s.worker, Haul).Mul(fixed.Int(20)).Floor() // ticks
	take := func(item world.ID) {
		if n := min(s.unclaimed(item), most-count); n > 0 {
			j.claims, count = append(j.claims, claim{target: target{entity: item}, count: n}), count+n
		}
	}
	take(j.entity)
	for p, cost := range s.routes.Explore(j.site) {
		if count == most || cost.Ticks() > closeBy {
			break
		}
		for item := range s.world.At(p) {
			if item != j.entity && s.world.Kind(item) == s.world.Kind(j.entity) && s.physics.Resting(item) &&
				(!toShelf || s.storedAt(item) < j.priority) && s.safeAt(p) && s.routes.Reaches(p, j.site) {
				take(item)
			}
		}
	}
	return count
}

// shelfFor finds the nearest shelf of the highest priority, above some, that has
// room for a kind. One that has a stack started is worth a short walk more.
func (s *search) shelfFor(kind *world.Kind, from world.Point, above int) (shelf world.Point, priority int) {
	const shortWalk = 30 // ticks
	top := s.topShelf(kind, from)
	if top <= above {
		return shelf, 0
	}
	deadline := 0
	for p, cost := range s.routes.Explore(from) {
		if priority == top && cost.Ticks() > deadline {
			break
		}
		st := s.stores.tiles.get(p)
		if st == nil || st.priority <= above || st.priority < priority || !s.safeAt(p) {
			continue
		}
		room := s.shelfRoom(p, st, kind)
		if started := room < kind.Stack; room > 0 && (st.priority > priority || started && deadline >= cost.Ticks()) {
			shelf, priority, deadline = p, st.priority, cost.Ticks()+shortWalk
			if started {
				deadline = -1
			}
		}
	}
	if priority < top {
		// Shelves have filled up since topShelf looked.
		delete(s.shelves, shelfQuery{s.crew, s.routes.Region(from), kind})
	}
	return shelf, priority
}

func (s *search) topShelf(kind *world.Kind, from world.Point) int {
	query := shelfQuery{s.crew, s.routes.Region(from), kind}
	top, known := s.shelves[query]
	if known {
		return top
	}
	for p, st := range s.stores.tiles.all() {
		if st.priority > top && s.shelfRoom(p, st, kind) > 0 && s.routes.Reaches(from, p) && s.safeAt(p) {
			top = st.priority
			if top == s.stores.highest() {
				break
			}
		}
	}
	s.shelves[query] = top
	return top
}
