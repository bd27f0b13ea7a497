package match

import (
	"iter"
	"slices"

	"colony/orders/internal/colonists"
	"colony/orders/internal/container"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/search"
	"colony/world"
)

// idleWorker is a colonist who is free for work in this round.
type idleWorker struct {
	id          world.ID
	labours     rules.LabourSet
	waiting     bool // it has neither been granted a job nor been postponed
	looksNear   bool // see keepNear
	blocksWork  bool // see letBlockerBid
	searchedFar bool // and found nothing; see budget.maxTiles
	group       *group
	here        world.Point
	nextOnTile  *idleWorker
}

// group is idle workers who could all take the same jobs.
type group struct {
	search  search.Search // of its first member
	waiting int
}

// idleWorkers is the workers of one round, by group and by tile.
type idleWorkers struct {
	all       []idleWorker
	waiting   int
	groups    []*group         // the largest first
	searches  []*search.Search // of those groups
	groupPool container.Pool[group]
	byTile    container.TileMap[*idleWorker]
}

func newIdleWorkers(w *world.World) idleWorkers {
	return idleWorkers{byTile: container.NewTileMap[*idleWorker](w)}
}

// collect lists the colonists who would take up any work.
func (x *idleWorkers) collect(roster *colonists.Roster, board *jobs.Board) {
	x.all = x.all[:0]
	for id := range board.Minds.AtLeisure() {
		if !roster.Contains(id) {
			continue
		}
		if labours := board.WillingLabours(id); !labours.Empty() {
			x.all = append(x.all, idleWorker{id: id, labours: labours, waiting: true})
		}
	}
	x.waiting = len(x.all)
}

// index puts each worker in a group, and on its tile until clearTiles. Splitting groups
// by speed too makes travel times exact, and costs more searches.
func (x *idleWorkers) index(finder *search.Finder, bySpeed bool) {
	x.groups = x.groups[:0]
	x.groupPool.Reset()
	for i := range x.all {
		w := &x.all[i]
		s := finder.Start(w.id, w.labours)
		w.group = x.groupFor(&s, bySpeed)
		w.group.waiting++
		w.here = s.Here
	}
	for i := len(x.all) - 1; i >= 0; i-- { // so that each tile lists its workers by id
		w := &x.all[i]
		w.nextOnTile = x.at(w.here)
		x.byTile.Set(w.here, w)
	}
	slices.SortStableFunc(x.groups, func(a, b *group) int { return b.waiting - a.waiting })
	x.searches = x.searches[:0]
	for _, g := range x.groups {
		x.searches = append(x.searches, &g.search)
	}
}

func (x *idleWorkers) groupFor(s *search.Search, bySpeed bool) *group {
	for _, g := range x.groups {
		if (!bySpeed || s.Speed == g.search.Speed) && s.Like(&g.search) {
			return g
		}
	}
	g := x.groupPool.Get()
	*g = group{search: *s}
	x.groups = append(x.groups, g)
	return g
}

func (x *idleWorkers) clearTiles() {
	for i := range x.all {
		x.byTile.Set(x.all[i].here, nil)
	}
}

// at returns the first of the workers on a tile, or nil.
func (x *idleWorkers) at(p world.Point) *idleWorker { return x.byTile.Get(p) }

func (x *idleWorkers) stillWaiting() iter.Seq[*idleWorker] {
	return func(yield func(*idleWorker) bool) {
		for i := range x.all {
			if w := &x.all[i]; w.waiting && !yield(w) {
				return
			}
		}
	}
}

// remove ends a worker's part in this round.
func (x *idleWorkers) remove(w *idleWorker) {
	w.waiting = false
	x.waiting--
	w.group.waiting--
}
