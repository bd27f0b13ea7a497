package orders

import (
	"math/bits"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// search is one colonist's look for work.
type search struct {
	*market
	vantage
	hand          *hand
	worker        world.ID
	crafts, hauls bool // two of its labours, which are asked about at every tile
	routes        nav.View
	here          world.Point
	stranded      bool
	best          *job
	personal      bool // its result says nothing of what others would find
}

func (m *market) searchBy(h *hand) search {
	s := search{market: m, hand: h, worker: h.id, routes: m.walkers.View(h.id), here: m.walkers.Whereabouts(h.id), personal: m.laden(h.id)}
	s.crafts, s.hauls = h.labours&m.bit(Craft) != 0, h.labours&m.bit(Haul) != 0
	s.stranded = !s.routes.ReachesAny(s.here, m.homes)
	s.vantage = vantage{m.crewOf(m.walkers.Profile(h.id)), s.routes.Region(s.here), h.labours}
	return s
}

func (m *market) bestFor(h *hand) *job {
	s := m.searchBy(h)
	ceiling, known := m.ceilings[s.vantage]
	if !known || s.personal {
		ceiling = m.ceiling
	}
	if ceiling < m.least {
		return nil
	}
	tiles := 0
	for p, cost := range s.routes.Explore(s.here) {
		tiles++
		if m.wearies(tiles) {
			m.postpone(h)
			return nil
		}
		s.lookAround(p, cost)
		if s.floor() >= ceiling {
			m.searched += tiles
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
		return s.least - 1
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
			s.best = s.sign(j, p, cost)
		}
	}
	for rest := s.marks.reachable.get(p); rest != 0; rest &= rest - 1 {
		offset := nearestFirst[bits.TrailingZeros32(rest)]
		if site := p.Shift(offset.X, offset.Y); int(s.marks.open.get(site)) > s.floor() {
			if m := s.marks.tiles.get(site); s.labours&s.bit(m.labour()) != 0 {
				keep(s.siteJob(m, p))
			}
		}
	}
	if id := s.covered.get(p); id != 0 && s.crafts && s.spot(id) == p {
		keep(s.craftJob(id, p))
	}
	if s.hauls {
		for id := range s.world.At(p) {
			if s.world.Kind(id).Class == world.Item {
				keep(s.haulJob(id, p))
			}
		}
	}
}

// sign makes a job the worker's bid, to be done from a tile that is so far away.
func (s *search) sign(j *job, stand world.Point, cost nav.Cost) *job {
	j.hand, j.worker, j.stand, j.cost = s.hand, s.worker, stand, j.cost+cost
	return j
}

// nearestFirst lists the offsets within arm's reach. Among equals, work above
// comes first, since work below takes the floor from under it.
var nearestFirst = slices.SortedStableFunc(world.Point{}.Around(armsReach).Points(), func(a, b world.Point) int {
	return a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y
})

func (s *search) siteJob(m *mark, stand world.Point) *job {
	if m.worker != 0 || !s.canWorkFrom(s.world.Known(), s.crew, m, stand) || !s.ready(m) {
		return nil
	}
	j := s.newJob(job{labour: m.labour(), priority: m.priority, site: m.at})
	j.claims = append(j.claims, claim{target: target{kind: siteTarget, at: m.at}, count: 1})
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
// then the nearest. A builder who must fetch takes enough for a few more, and the
// farther the site is, the more.
func (s *search) supply(j *job, b *Blueprint) bool {
	const leastFetched, tilesForOneMore = 5, 4
	for _, cost := range b.Cost {
		missing := cost.Count
		take := func(item world.ID, most int) {
			if n := min(s.unclaimed(item), most); s.world.Kind(item) == cost.Kind && missing > 0 && n > 0 {
				j.claims, missing = append(j.claims, claim{target: target{entity: item}, count: n}), missing-n
			}
		}
		for _, item := range s.load(s.worker, new(armful)[:0]) {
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
					worthFetching := min(leastFetched+p.Distance(j.site)/tilesForOneMore, cost.Kind.Stack)
					take(item, max(missing, min(worthFetching, s.marks.materials[cost.Kind.Index])))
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
	j := s.newJob(job{labour: Craft, priority: shop.priority, site: p, entity: id})
	j.claims = append(j.claims, claim{target: target{entity: id}, count: 1})
	return j
}
