package match

import (
	"colony/ai/nav"
	"colony/orders/internal/search"
)

// searchForward returns a worker's bid for its nearest job.
func (m *Matcher) searchForward(w *idleWorker) bid {
	s := m.finder.Start(w.id, w.labours)
	key := vantage{s.Class, s.Region, s.Labours}
	ceiling, known := m.ceilings[key]
	if !known || s.Personal {
		ceiling = m.priority
	}
	if ceiling < m.finder.MinPriority {
		return bid{}
	}
	tiles := 0
	for p, cost := range s.Routes.Explore(s.Here) {
		tiles++
		if m.budget.cutsOff(tiles) {
			m.postpone(w)
			return bid{}
		}
		s.Visit(p, cost)
		if s.PriorityToBeat() >= ceiling {
			m.budget.searched += tiles
			return bid{job: s.Best, worker: w}
		}
	}
	if !s.Personal {
		m.ceilings[key] = s.PriorityToBeat()
	}
	return bid{job: s.Best, worker: w}
}

// searchBackward returns the bid of the nearest worker who can take an opening.
// Nearness is by the routes of the largest group that could.
func (m *Matcher) searchBackward(opening *search.Opening) bid {
	for _, g := range m.idle.groups {
		if g.waiting == 0 {
			continue
		}
		goals := m.standsFor(g, *opening)
		m.letBlockerBid(*opening)
		if len(goals) == 0 {
			continue
		}
		tiles := 0
		for approach := range g.search.Routes.Toward(goals...) {
			tiles++
			if m.budget.cutsOff(tiles) {
				m.budget.postponedOpenings++
				return bid{}
			}
			if b := m.bidFrom(approach, opening); b.job != nil {
				m.budget.searched += tiles
				return b
			}
		}
	}
	return bid{}
}

// standsFor lists the tiles from which a group could do an opening's work. The list
// is good until the next call.
func (m *Matcher) standsFor(g *group, opening search.Opening) []nav.Approach {
	m.goals = m.goals[:0]
	s := &g.search
	for stand := range m.finder.Area(opening).Points() {
		if s.Routes.Reaches(s.Here, stand) && s.JobAt(opening, stand) != nil {
			m.goals = append(m.goals, nav.Approach{Goal: stand})
		}
	}
	return m.goals
}

// bidFrom returns the bid of any waiting worker on a tile who can take an opening.
func (m *Matcher) bidFrom(approach nav.Approach, opening *search.Opening) bid {
	for w := m.idle.at(approach.From); w != nil; w = w.nextOnTile {
		if !w.waiting || !w.group.search.Routes.Reaches(w.here, approach.Goal) {
			continue
		}
		s := m.finder.Start(w.id, w.labours)
		if job := s.JobAt(*opening, approach.Goal); job != nil {
			job.Cost += approach.Cost
			return bid{job: job, worker: w, opening: opening}
		}
	}
	return bid{}
}

// letBlockerBid has a worker search for itself if it alone is in the way of an
// opening. Nobody else can do that work, so its group cannot speak for it.
func (m *Matcher) letBlockerBid(opening search.Opening) {
	if opening.Mark == nil {
		return
	}
	risk := m.finder.Safety.CachedRisk(opening.Mark.At)
	if risk == nil || risk.Vetoed() || !risk.DependsOnWorker() {
		return
	}
	for w := range m.idle.stillWaiting() {
		w.blocksWork = w.blocksWork || !risk.AffectsOthers(w.id)
	}
}
