package orders

import (
	"iter"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// In a small colony each free colonist searches until nothing better can turn up,
// which may be the whole map. A crowd cannot afford that, and goes through the
// priorities in turn. Where jobs outnumber the free, each of those finds one close by.
// Where they do not, each job searches backward for its nearest colonist instead.
// Either way the bids are granted by real travel time.

// crowdSize is the least number of colonists that is a crowd. Only tests change it.
var crowdSize = 64

// Crowded reports whether the colony is too large for each of it to search far, often.
func (o *Orders) Crowded() bool { return o.colonists.Len() >= crowdSize }

// crowd is the part of a market that only a crowd uses.
type crowd struct {
	gangs    []*gang // the largest first
	standing plane[*hand]
	openings []opening
	requests []request // by item
	goals    []nav.Approach
	putOff   int // openings of this priority whose searches must wait
	spare    pool[gang]
}

// gang is free colonists who could all take the same jobs. The search is its first's.
type gang struct {
	search
	size int
}

// opening is work that nobody has: a mark, a workshop to work, or an item to haul.
type opening struct {
	mark   *mark
	entity world.ID
}

func (m *market) serveCrowd() {
	m.formGangs()
	for level := m.ceiling; level >= LowestPriority && m.served < len(m.free); level-- {
		m.least, m.ceiling = level, level
		clear(m.ceilings)
		m.placeRequests(level)
		plenty := m.listOpenings(level, len(m.free)-m.served)
		for i := 0; i < len(m.openings) && !plenty; i++ {
			m.bid(m.nearestFor(&m.openings[i]), 0)
		}
		if plenty {
			m.stagger()
		}
		m.auction(plenty)
		m.holdBack()
	}
	for i := range m.free {
		m.crowd.standing.set(m.free[i].here, nil)
	}
}

func (m *market) formGangs() {
	if m.crowd.standing.world == nil {
		m.crowd.standing = newPlane[*hand](m.world)
	}
	m.gangs = m.gangs[:0]
	m.spare.reset()
	for i := range m.free {
		h := &m.free[i]
		s := m.searchBy(h)
		mate := slices.IndexFunc(m.gangs, func(g *gang) bool {
			return g.crew == s.crew && g.labours == s.labours && m.sameLoad(g.worker, h.id) && s.routes.Joined(s.here, g.here)
		})
		if mate < 0 {
			mate, m.gangs = len(m.gangs), append(m.gangs, m.spare.get())
			*m.gangs[mate] = gang{search: s}
		}
		h.gang, h.here, h.next = m.gangs[mate], s.here, m.crowd.standing.get(s.here)
		h.gang.size++
		m.crowd.standing.set(s.here, h)
	}
	slices.SortStableFunc(m.gangs, func(a, b *gang) int { return b.size - a.size })
}

// sameLoad reports whether two colonists carry the same, as far as building goes.
func (m *market) sameLoad(a, b world.ID) bool {
	builds := func(id world.ID) bool {
		return slices.ContainsFunc(m.world.Held(id), func(item world.ID) bool {
			return m.marks.materials[m.world.Kind(item).Index] > 0 && !m.world.Worn(item)
		})
	}
	return !builds(a) && !builds(b)
}

// listOpenings lists the work of a priority that might be taken, unless there turns
// out to be more than enough.
func (m *market) listOpenings(level, enough int) (plenty bool) {
	m.openings = m.openings[:0]
	add := func(o opening) (plenty bool) {
		m.openings = append(m.openings, o)
		return len(m.openings) > enough
	}
	for i, r := range m.requests {
		if (i == 0 || m.requests[i-1].item != r.item) && add(opening{entity: r.item}) {
			return true
		}
	}
	for id, shop := range m.workshops.All() {
		if shop.stocked && shop.priority == level && m.unclaimed(id) > 0 && add(opening{entity: id}) {
			return true
		}
	}
	if m.marks.byPriority[level] > 0 {
		for p, priority := range m.marks.open.all() {
			if int(priority) == level && m.exposed(p) && add(opening{mark: m.marks.tiles.get(p)}) {
				return true
			}
		}
	}
	if m.stores.byPriority[level] > 0 {
		for item := range m.unshelved(level) {
			if len(m.requestsFor(item)) == 0 && add(opening{entity: item}) {
				return true
			}
		}
	}
	return false
}

// exposed reports whether a tile is not buried, as far as is known.
func (o *Orders) exposed(p world.Point) bool {
	for near := range p.Around(1).Points() {
		if o.world.Seen(near) && !o.world.Shape(near).Has(world.Solid) {
			return true
		}
	}
	return false
}

// unshelved yields the items that a stockpile of some priority has room for, and
// that are not in one as good.
func (m *market) unshelved(level int) iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		w, wanted := m.world, make([]bool, len(m.world.Catalog().Kinds()))
		for _, kind := range w.Catalog().Kinds() {
			wanted[kind.Index] = kind.Class == world.Item && w.Stock(kind) > 0 && m.hasShelf(kind, level)
		}
		if !slices.Contains(wanted, true) {
			return
		}
		for item := range w.All(world.Item) {
			if wanted[w.Kind(item).Index] && w.Holder(item) == 0 && w.Seen(w.Place(item)) && m.storedAt(item) < level && m.unclaimed(item) > 0 && !yield(item) {
				return
			}
		}
	}
}

func (o *Orders) hasShelf(kind *world.Kind, priority int) bool {
	for p, s := range o.stores.tiles.all() {
		if s.priority == priority && o.shelfRoom(p, s, kind) > 0 {
			return true
		}
	}
	return false
}

// jobAt returns the job that an opening is for a colonist who works from a tile, or nil.
func (s *search) jobAt(o *opening, stand world.Point) *job {
	switch {
	case o.mark != nil && s.labours&s.bit(o.mark.labour()) != 0:
		return s.siteJob(o.mark, stand)
	case o.mark != nil:
		return nil
	case s.IsWorkshop(o.entity) && s.crafts:
		return s.craftJob(o.entity, stand)
	case !s.IsWorkshop(o.entity) && s.hauls:
		return s.haulJob(o.entity, stand)
	}
	return nil
}

// nearestFor returns the bid of the nearest free colonist who can take an opening, or
// nil. Nearness is by the routes of the largest gang that could.
func (m *market) nearestFor(o *opening) *job {
	for _, g := range m.gangs {
		if g.size == 0 || !m.listStands(g, o) {
			continue
		}
		tiles := 0
		for way := range g.routes.Toward(m.goals...) {
			tiles++
			if m.wearies(tiles) {
				m.putOff++
				return nil
			}
			for h := m.crowd.standing.get(way.From); h != nil; h = h.next {
				if h.served || !h.gang.routes.Reaches(h.here, way.Goal) {
					continue
				}
				s := m.searchBy(h)
				if j := s.jobAt(o, way.Goal); j != nil {
					j.opening, m.searched = o, m.searched+tiles
					return s.sign(j, way.Goal, way.Cost)
				}
			}
		}
	}
	return nil
}

// listStands makes goals of the tiles from which a gang could do an opening's work.
func (m *market) listStands(g *gang, o *opening) (found bool) {
	m.goals = m.goals[:0]
	try := func(stand world.Point) {
		if g.routes.Reaches(g.here, stand) && g.jobAt(o, stand) != nil {
			m.goals = append(m.goals, nav.Approach{Goal: stand})
		}
	}
	switch {
	case o.mark != nil:
		for stand := range o.mark.at.Around(armsReach).Points() {
			try(stand)
		}
		m.callLoner(m.risks[o.mark])
	case m.IsWorkshop(o.entity):
		try(m.spot(o.entity))
	default:
		try(m.world.Place(o.entity))
	}
	return len(m.goals) > 0
}

// callLoner has a colonist bid for itself if it alone is in the way of some work, as
// then nobody else can do that.
func (m *market) callLoner(r *risk) {
	if r == nil || r.vetoed() || len(r.occupants) != 1 && len(r.victims) != 1 {
		return
	}
	for i := range m.free {
		h := &m.free[i]
		h.bids = h.bids || other(r.occupants, h.id) == 0 && other(r.victims, h.id) == 0
	}
}
