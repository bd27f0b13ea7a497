package match

import (
	"colony/ai/nav"
	"colony/orders/internal/search"
)

// searchForward returns a worker's bid for its nearest job.
func (m *Matcher) searchForward(w *idleWorker) bid {
	s := m.finder.Start(w.id, w.labours)
	if !s.Personal && m.likeWorkerFoundNothing(&s) {
		return bid{}
	}
	job, tiles, cutShort := s.Nearest(m.budget.maxTiles(w))
	switch {
	case job != nil:
		m.budget.searched += tiles
		return bid{job: job, worker: w}
	case !cutShort:
		m.budget.wasted += tiles
		w.searchedFar = w.searchedFar || tiles > searchLimits.shortSearch
		if !s.Personal {
			m.fruitless = append(m.fruitless, s)
		}
	case m.budget.cutsOff(tiles) || m.finder.Deferrals.Overrun():
		m.postpone(w)
	default:
		m.idle.remove(w) // it has lost its turn, or looks only near
	}
	return bid{}
}

// likeWorkerFoundNothing reports whether a search can be skipped. A search that is
// not skipped may be cut off, so this decides who is postponed. It must therefore
// not rest on regions, which depend on what the graph has been asked before.
func (m *Matcher) likeWorkerFoundNothing(s *search.Search) bool {
	for i := range m.fruitless {
		if s.Like(&m.fruitless[i]) {
			return true
		}
	}
	return false
}

// searchBackward returns the bid of the nearest worker who can take an opening. Each
// group searches by its own routes, for its own members. In a crowd,
// the largest group that can do the work searches for all.
func (m *Matcher) searchBackward(opening *search.Opening) (best bid) {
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
			if best.job != nil && approach.Cost > best.job.Cost {
				break
			}
			b := m.bidFrom(approach, opening, g)
			if b.job == nil {
				continue
			}
			m.budget.searched += tiles
			if best.job == nil || worstFirst(best, b) < 0 {
				best = b
			}
			break
		}
		if best.job != nil && !m.budget.exact {
			break
		}
	}
	return best
}

// standsFor lists the tiles from which a group could do an opening's work. The list
// is good until the next call.
func (m *Matcher) standsFor(g *group, opening search.Opening) []nav.Approach {
	m.goals = m.goals[:0]
	s := &g.search
	for stand := range m.finder.Area(opening) {
		if s.Routes.Reaches(s.Here, stand) && s.JobAt(opening, stand) != nil {
			m.goals = append(m.goals, nav.Approach{Goal: stand})
		}
	}
	return m.goals
}

// bidFrom returns the bid of a worker on a tile that a group's search has come to.
func (m *Matcher) bidFrom(approach nav.Approach, opening *search.Opening, searcher *group) bid {
	for w := m.idle.at(approach.From); w != nil; w = w.nextOnTile {
		if m.budget.exact && w.group != searcher {
			continue
		}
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
// opening. Nobody else can do that work, so its group's search may not find it.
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
