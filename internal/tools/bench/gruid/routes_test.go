package gruid

import (
	"testing"
	"time"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"colony/ai/nav"
)

// outcome is how one search did over a workload.
type outcome struct {
	costs []int
	moves int
	times []time.Duration
}

// runOurs starts from a mine that has been surveyed and labelled, but has no
// landmarks. All that follows is charged: surveying around each dig, repairing
// regions, the plain searches that come before landmarks, building and keeping
// those up, and writing out each route.
func runOurs(load workload) (o outcome) {
	m := newMine(load.width, load.height)
	m.view().Reaches(load.queries[0].from, load.queries[0].to)
	var steps []nav.Step
	for _, q := range load.queries {
		m.apply(q.digs)
		var cost nav.Cost
		began := time.Now()
		steps, cost, _ = m.view().Route(q.from, q.to, steps[:0])
		o.times = append(o.times, time.Since(began))
		o.costs = append(o.costs, int(cost))
		o.moves = o.moves + len(steps)
	}
	return o
}

// runGruid charges only the search. See [adapter].
func runGruid(load workload) (o outcome) {
	m := newMine(load.width, load.height)
	a := &adapter{width: load.width, table: make([]uint16, m.Cells()), rates: load.rates}
	a.copySteps(m.view(), m.Bounds())
	finder := paths.NewPathRange(gruid.NewRange(0, 0, load.width, load.height))
	finder.AstarPath(a, gruid.Point{}, gruid.Point{}) // so that it has its memory
	for _, q := range load.queries {
		m.apply(q.digs)
		for _, d := range q.digs {
			a.copySteps(m.view(), d.at.Around(digReach).Clip(m.Bounds()))
		}
		began := time.Now()
		path := finder.AstarPath(a, gruid.Point(q.from), gruid.Point(q.to))
		o.times = append(o.times, time.Since(began))
		cost := 0
		for i := 1; i < len(path); i++ {
			a.Neighbors(path[i-1])
			cost += a.Cost(path[i-1], path[i])
		}
		o.costs = append(o.costs, cost)
	}
	return o
}

func runBoth(tb testing.TB, load workload) (ours, theirs outcome) {
	tb.Helper()
	ours = runOurs(load)
	theirs = runGruid(load)
	for i, q := range load.queries {
		if ours.costs[i] != theirs.costs[i] {
			tb.Fatalf("route %d, from %v to %v, costs %d, but gruid's costs %d",
				i, q.from, q.to, ours.costs[i], theirs.costs[i])
		}
	}
	return ours, theirs
}

func TestRoutesCostTheSameAsGruids(t *testing.T) { runBoth(t, planWorkload(384, 96, 300)) }

// bestTimes is the least time that each query has taken. A query does the same work
// in every pass, so this leaves out only what other programs took from it.
type bestTimes []time.Duration

func (best *bestTimes) note(times []time.Duration) {
	if *best == nil {
		*best = times
	}
	for i, t := range times {
		(*best)[i] = min((*best)[i], t)
	}
}

func (best bestTimes) meanMicroseconds() float64 {
	var total time.Duration
	for _, t := range best {
		total += t
	}
	return float64(total.Microseconds()) / float64(len(best))
}

func BenchmarkLongRoutes(b *testing.B) {
	load := planWorkload(1024, 256, 2000)
	var ourTimes, theirTimes bestTimes
	var moves int
	for b.Loop() {
		ours, theirs := runBoth(b, load)
		ourTimes.note(ours.times)
		theirTimes.note(theirs.times)
		moves = ours.moves
	}
	b.ReportMetric(0, "ns/op") // it would count the making of the mines
	b.ReportMetric(float64(load.standable), "tiles")
	b.ReportMetric(float64(moves)/float64(len(load.queries)), "moves/route")
	b.ReportMetric(ourTimes.meanMicroseconds(), "our-µs/route")
	b.ReportMetric(theirTimes.meanMicroseconds(), "gruid-µs/route")
	b.ReportMetric(theirTimes.meanMicroseconds()/ourTimes.meanMicroseconds(), "times-faster")
}
