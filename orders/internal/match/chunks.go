package match

import (
	"colony/internal/parallel"
	"colony/orders/internal/jobs"
	"colony/orders/internal/search"
)

// chunkWorkers is how many workers' searches make one chunk. It is changed only by tests.
var chunkWorkers = 12

// chunks is the memory for searching on every core.
type chunks struct {
	helpers [parallel.MaxWorkers]*search.Helper
	judged  []search.Judgements // by chunk
	found   []nearbyJob         // by worker
}

// nearbyJob is the result of a short search.
type nearbyJob struct {
	job   *jobs.Job // or nil
	tiles int
	final bool // there is no job, and the worker is not to look farther
}

func (c *chunks) beginRound() {
	for _, h := range c.helpers {
		if h != nil {
			h.BeginRound()
		}
	}
}

// bidForEach enters the bids of some workers, who have each lost so many before. In a crowd
// they first look close by, in chunks and on every core, and most find a job there.
func (m *Matcher) bidForEach(workers []*idleWorker, losses int) {
	found := m.searchNearby(workers)
	for i, w := range workers {
		switch {
		case !w.waiting:
		case found != nil && found[i].job != nil && m.finder.StillOpen(found[i].job):
			m.budget.searched += found[i].tiles
			m.enter(bid{job: found[i].job, worker: w}, losses)
		case found != nil && found[i].final:
			m.idle.remove(w)
		default:
			m.enter(m.searchForward(w), losses)
		}
	}
}

// searchNearby returns a result for each worker, or nil if they are too few to share out.
func (m *Matcher) searchNearby(workers []*idleWorker) []nearbyJob {
	if m.budget.exact || len(workers) <= chunkWorkers {
		return nil
	}
	c := &m.chunks
	count := parallel.Chunks(len(workers), chunkWorkers)
	for len(c.judged) < count {
		c.judged = append(c.judged, search.Judgements{})
	}
	c.found = append(c.found[:0], make([]nearbyJob, len(workers))...)
	m.finder.PrepareHelpers()
	parallel.Run(m.finder.Walkers.PrepareReaders(count), count, func(reader, chunk int) {
		if c.helpers[reader] == nil {
			c.helpers[reader] = m.finder.NewHelper()
		}
		h := c.helpers[reader]
		share := parallel.Chunk(workers, chunkWorkers, chunk)
		h.Begin(m.finder, reader, len(share))
		searchChunk(h, share, parallel.Chunk(c.found, chunkWorkers, chunk))
		h.Report(&c.judged[chunk])
	})
	for chunk := range count {
		m.finder.Deferrals.Add(&c.judged[chunk])
	}
	return c.found
}

// searchChunk stops after a few failures, as the workers of a chunk are mostly neighbours.
func searchChunk(h *search.Helper, workers []*idleWorker, found []nearbyJob) {
	const maxFailures = 3
	failures := 0
	for i, w := range workers {
		s := h.Start(w.id, w.labours)
		job, tiles, _ := s.Nearest(w.within(searchLimits.shortSearch))
		trusted := h.EndSearch()
		if trusted && (job != nil || w.looksNear) {
			found[i] = nearbyJob{job: job, tiles: tiles, final: job == nil}
			continue
		}
		failures++
		if failures == maxFailures {
			return
		}
	}
}
