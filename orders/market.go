package orders

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

// market is one round of matching. What one colonist's search proves is not
// there, the next in the same place is spared from searching for.
type market struct {
	*audit
	ceiling  int // the highest priority of any work
	ceilings map[vantage]int
	shelves  map[shelfQuery]int // the highest priority of a shelf with room
	lacking  map[lack]bool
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

func (o *Orders) openMarket() *market {
	m := &market{}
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
	if m.ceiling > 0 {
		m.audit = o.auditNow()
		m.ceilings, m.shelves, m.lacking = map[vantage]int{}, map[shelfQuery]int{}, map[lack]bool{}
	}
	return m
}

// search is one colonist's look for work.
type search struct {
	*market
	vantage
	worker   world.ID
	routes   nav.View
	here     world.Point
	stranded bool
	best     *job
	personal bool // its result says nothing of what others would find
}

func (m *market) searchBy(id world.ID, labours labourSet) *search {
	s := &search{market: m, worker: id, routes: m.walkers.View(id), here: m.walkers.Whereabouts(id), personal: len(m.load(id)) > 0}
	s.vantage = vantage{m.crewOf(m.walkers.Profile(id)), s.routes.Region(s.here), labours}
	s.stranded = !s.routes.ReachesAny(s.here, m.homes)
	return s
}

func (m *market) bestFor(id world.ID) *job {
	s := m.searchBy(id, m.willing(id))
	ceiling, known := m.ceilings[s.vantage]
	if !known || s.personal {
		ceiling = m.ceiling
	}
	if ceiling == 0 {
		return nil
	}
	for p, cost := range s.routes.Explore(s.here) {
		if s.lookAround(p, cost); s.floor() >= ceiling {
			return s.best
		}
	}
	if !s.personal {
		m.ceilings[s.vantage] = s.floor()
	}
	return s.best
}

// floor returns the priority that a job must beat.
func (s *search) floor() int {
	if s.best == nil {
		return 0
	}
	return s.best.priority
}

// safeAt reports whether the worker may go to a tile that it can reach.
func (s *search) safeAt(p world.Point) bool {
	return !s.shuns(s.crew.profile, p) && (s.stranded || s.routes.ReachesAny(p, s.homes))
}

// lookAround considers the work that can be done from one tile.
func (s *search) lookAround(p world.Point, cost nav.Cost) {
	keep := func(j *job) {
		if j != nil {
			j.worker, j.stand, j.cost = s.worker, p, j.cost+cost
			s.best = j
		}
	}
	if s.marks.nearby.get(p) > 0 {
		for _, offset := range nearestFirst {
			if m := s.marks.tiles.get(p.Shift(offset.X, offset.Y)); m != nil && m.priority > s.floor() && s.labours&s.bit(m.labour()) != 0 {
				keep(s.siteJob(m, p))
			}
		}
	}
	if id := s.covered.get(p); id != 0 && s.labours&s.bit(Craft) != 0 && s.spot(id) == p {
		keep(s.craftJob(id, p))
	}
	if s.labours&s.bit(Haul) != 0 {
		for id := range s.world.At(p) {
			if s.world.Kind(id).Class == world.Item {
				keep(s.haulJob(id, p))
			}
		}
	}
}

// nearestFirst lists the offsets within arm's reach. Among equals, work above
// comes first, since work below takes the floor from under it.
var nearestFirst = slices.SortedStableFunc(world.Point{}.Around(armsReach).Points(), func(a, b world.Point) int {
	return a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y
})

func (s *search) siteJob(m *mark, stand world.Point) *job {
	if !s.canWorkFrom(s.world.Known(), s.crew, m, stand) || s.Orders.worker(m) != 0 || !s.ready(m) {
		return nil
	}
	j := &job{labour: m.labour(), priority: m.priority, site: m.at, claims: []claim{{target: target{kind: siteTarget, at: m.at}, count: 1}}}
	if b := m.building(); b != nil && !s.supply(j, b) {
		return nil
	}
	if m.forced() && !s.boldEnough(m, stand) || !m.forced() && !s.safeFrom(s.crew, m, stand, s.stranded) {
		return nil
	}
	r := s.riskOf(m)
	s.personal = s.personal || len(r.occupants) == 1 || len(r.victims) == 1
	if r.vetoed() || other(r.occupants, s.worker) != 0 || other(r.victims, s.worker) != 0 || s.yieldsTo(m) != nil {
		return nil
	}
	return j
}

// boldEnough reports whether forced work should be done from a tile: it is safe
// there, or no better place can be reached.
func (s *search) boldEnough(m *mark, stand world.Point) bool {
	if s.safeFrom(s.crew, m, stand, s.stranded) {
		return true
	}
	unhurt := s.safeFrom(s.crew, m, stand, true)
	for elsewhere := range s.stands(s.routes, s.world.Known(), s.crew, m) {
		if !unhurt && s.routes.Reaches(s.here, elsewhere) && s.safeFrom(s.crew, m, elsewhere, true) {
			return false
		}
	}
	return true
}

// supply adds claims on a blueprint's materials: first what the worker carries,
// then the nearest. A builder who must fetch takes enough for a few more.
func (s *search) supply(j *job, b *Blueprint) bool {
	const armful = 5
	for _, cost := range b.Cost {
		missing := cost.Count
		take := func(item world.ID, most int) {
			if n := min(s.unclaimed(item), most); s.world.Kind(item) == cost.Kind && missing > 0 && n > 0 {
				j.claims, missing = append(j.claims, claim{target: target{entity: item}, count: n}), missing-n
			}
		}
		for _, item := range s.load(s.worker) {
			take(item, missing)
		}
		key := lack{shelfQuery{s.crew, s.region, cost.Kind}, missing}
		if missing <= 0 {
			continue
		}
		if s.world.Stock(cost.Kind) < cost.Count || s.lacking[key] {
			return false
		}
		for p, travel := range s.routes.Explore(s.here) {
			for item := range s.world.At(p) {
				if s.world.Kind(item) == cost.Kind && s.physics.Resting(item) && s.safeAt(p) && s.routes.Reaches(p, s.here) {
					take(item, max(missing, min(armful, s.marks.materials[cost.Kind.Index])))
				}
			}
			if missing <= 0 {
				j.cost += travel
				break
			}
		}
		if missing > 0 {
			s.lacking[key] = true
			return false
		}
	}
	return true
}

func (s *search) craftJob(id world.ID, p world.Point) *job {
	shop := s.workshops.Get(id)
	if shop == nil || !shop.stocked || shop.priority <= s.floor() || s.unclaimed(id) == 0 || !s.safeAt(p) {
		return nil
	}
	return &job{labour: Craft, priority: shop.priority, site: p, entity: id, claims: []claim{{target: target{entity: id}, count: 1}}}
}

// haulJob finds the best place for an item: a workshop that waits for it, or a
// stockpile of higher priority than the one that it is in.
func (s *search) haulJob(item world.ID, p world.Point) *job {
	kind := s.world.Kind(item)
	if s.unclaimed(item) == 0 || !s.physics.Resting(item) || !s.safeAt(p) {
		return nil
	}
	j, room := &job{labour: Haul, priority: s.floor(), site: p, entity: item}, 0
	var destination claim
	for id, shop := range s.workshops.All() {
		if door := s.world.Place(id); shop.priority > j.priority && s.awaited(id, kind) > 0 && s.routes.Reaches(p, door) && s.safeAt(door) {
			j.priority, j.to, room = shop.priority, ai.Entity(id), s.awaited(id, kind)
			destination = claim{target: target{kind: deliveryTarget, entity: id}, item: kind}
		}
	}
	if shelf, priority := s.shelfFor(kind, p, max(j.priority, s.storedAt(item))); priority > 0 {
		j.priority, j.to, room = priority, ai.Tile(shelf), s.shelfRoom(shelf, s.stores.tiles.get(shelf), kind)
		destination = claim{target: target{kind: shelfTarget, at: shelf}, item: kind}
	}
	if room == 0 {
		return nil
	}
	destination.count = s.gather(j, min(room, kind.Stack), destination.kind == shelfTarget)
	j.claims = append(j.claims, destination)
	return j
}

// gather claims up to most of a job's item and its like close by, so that one
// trip takes them all. It returns how many that is.
func (s *search) gather(j *job, most int, toShelf bool) (count int) {
	const closeBy = 20 // ticks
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
			if shelf, priority, deadline = p, st.priority, cost.Ticks()+shortWalk; started {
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
			if top = st.priority; top == s.ceiling {
				break
			}
		}
	}
	s.shelves[query] = top
	return top
}
