package match

// budget bounds the searching of one round. Work that it puts off is taken up in
// the next tick, and workers are kept back for it, so priorities hold.
type budget struct {
	limit int // tiles

	// searched counts the tiles of the searches that found something. Those that find
	// nothing would come again in every round, and so starve the rest for good.
	searched int

	rebidding         bool // the first bids are in, and those that lost are searching again
	postponedOpenings int  // of the priority in hand
}

func newBudget(colonists int) budget {
	const minTiles, tilesPerColonist = 20_000, 4
	return budget{limit: max(minTiles, tilesPerColonist*colonists)}
}

func (b *budget) spent() bool { return b.searched > b.limit }

// cutsOff reports whether a search that has been through so many tiles must wait
// for a later tick. Short searches never do. Searches after a lost bid get twice the
// limit, since the first bids may have used all of it.
func (b *budget) cutsOff(tiles int) bool {
	const shortSearch = 400
	return tiles > shortSearch && b.spent() && (!b.rebidding || b.searched > 2*b.limit)
}

// stagger spreads a great wave of idle workers over several ticks, when there is
// work enough for all. None waits over two seconds.
func (m *Matcher) stagger() {
	const minPerTick, maxTicks = 32, 20
	perTick := max(minPerTick, m.colonists.Len()/maxTicks+1)
	ticks := (m.idle.waiting + perTick - 1) / perTick
	for w := range m.idle.stillWaiting() {
		if !m.world.Due(w.id, ticks) {
			m.postpone(w)
		}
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
