package match

import (
	"math"

	"colony/orders/internal/colonists"
)

// limits are the sizes of a round's budget.
type limits struct {
	smallColony      int // a colony of fewer is matched exactly
	smallColonyTiles int
	minTiles         int // in a crowd
	tilesPerColonist int
	shortSearch      int // a search is never cut off within this many tiles
}

// searchLimits is changed only by tests.
var searchLimits = limits{smallColony: colonists.Crowd, smallColonyTiles: 30_000, minTiles: 8_000, tilesPerColonist: 2, shortSearch: 400}

// budget bounds the searching of one round. Work that it puts off is taken up in
// the next tick, and workers are kept back for it, so priorities hold.
type budget struct {
	exact bool // no accuracy is traded for speed
	tiles int

	// The tiles of the searches that found something, and of those that did not. The
	// second kind would come again in the next tick, so the workers take turns at them.
	searched, wasted int

	rebidding         bool // the first bids are in, and those that lost are searching again
	postponedOpenings int  // of the priority that is being matched
}

func newBudget(population int) budget {
	if population < searchLimits.smallColony {
		return budget{exact: true, tiles: searchLimits.smallColonyTiles}
	}
	return budget{tiles: max(searchLimits.minTiles, searchLimits.tilesPerColonist*population)}
}

func (b *budget) spent() bool { return b.searched > b.tiles }

// cutsOff reports whether a search that has been through so many tiles must wait
// for a later tick. Searches after a lost bid get a second budget, since the first
// bids may have used all of the first.
func (b *budget) cutsOff(tiles int) bool {
	return tiles > searchLimits.shortSearch && b.spent() && (!b.rebidding || b.searched > 2*b.tiles)
}

// maxTiles returns how far a worker may search forward. Once searches have wasted the budget, it
// loses its turn, unless it has searched far already and is going on to the lower priorities.
func (b *budget) maxTiles(w *idleWorker) int {
	losesTurn := b.wasted > b.tiles && !w.searchedFar
	if losesTurn || b.cutsOff(math.MaxInt) {
		return w.within(searchLimits.shortSearch)
	}
	return w.within(math.MaxInt)
}

// stagger spreads a great wave of idle workers over several ticks, when there is
// work enough for all. None waits over two seconds.
func (m *Matcher) stagger() {
	const maxTicks = 20
	perTick := max(colonists.Crowd, m.colonists.Len()/maxTicks+1)
	ticks := (m.idle.waiting + perTick - 1) / perTick
	for w := range m.idle.stillWaiting() {
		if !m.world.Due(w.id, ticks) {
			m.postpone(w)
		}
	}
}

// nearTiles is how far a worker looks while keepNear holds it.
const nearTiles = 40

// within returns so many tiles, or fewer for a worker that looks only near.
func (w *idleWorker) within(tiles int) int {
	if w.looksNear {
		return min(tiles, nearTiles)
	}
	return tiles
}

// keepNear finds the workers of a crowd who would not just now do all that they are set to.
// Mostly one has failed at a job, and will take the next like it in a moment. It searches
// far for other work only in its turn.
func (m *Matcher) keepNear() {
	const turns = 16
	if m.budget.exact {
		return
	}
	for w := range m.idle.stillWaiting() {
		inTurn := (uint64(w.id)+uint64(m.world.Tick()/roundTicks))%turns == 0
		w.looksNear = !inTurn && w.labours != m.jobs.EnabledLabours(w.id)
	}
}

// reserveWorkers keeps a worker back for each opening that has been put off, so that
// lesser work does not take them all. They take turns at that.
func (m *Matcher) reserveWorkers() {
	workers := m.idle.all
	for i := 0; i < len(workers) && m.budget.postponedOpenings > 0; i++ {
		if w := &workers[(i+m.world.Tick())%len(workers)]; w.waiting {
			m.postpone(w)
			m.budget.postponedOpenings--
		}
	}
	m.budget.postponedOpenings = 0
}

// postpone leaves a worker for the next tick's round.
func (m *Matcher) postpone(w *idleWorker) {
	m.idle.remove(w)
	m.jobs.MatchSoon = true
}
