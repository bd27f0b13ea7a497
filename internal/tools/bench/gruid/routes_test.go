package gruid

import (
	"testing"
	"time"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"colony/ai/nav"
)

// outcome is how one search did over a shift.
type outcome struct {
	costs []int
	moves int
	times []time.Duration
}

// playOurs starts from a mine that has been surveyed and labelled, but has no
// landmarks. All that follows is charged: surveying around each cut, mending
// regions, the plain searches that come before landmarks, building and keeping
// those up, and writing out each route.
func playOurs(s shift) (o outcome) {
	m := newMine(s.width, s.height)
	m.view().Reaches(s.queries[0].from, s.queries[0].to)
	var steps []nav.Step
	for _, q := range s.queries {
		m.dig(q.cuts)
		var cost nav.Cost
		began := time.Now()
		steps, cost, _ = m.view().Route(q.from, q.to, steps[:0])
		o.times = append(o.times, time.Since(began))
		o.costs, o.moves = append(o.costs, int(cost)), o.moves+len(steps)
	}
	return o
}

// playGruid charges only the search. See [rival].
func playGruid(s shift) (o outcome) {
	m := newMine(s.width, s.height)
	r := &rival{width: s.width, table: make([]uint16, m.Cells()), rates: s.rates}
	r.copySteps(m.view(), m.Bounds())
	finder := paths.NewPathRange(gruid.NewRange(0, 0, s.width, s.height))
	finder.AstarPath(r, gruid.Point{}, gruid.Point{}) // so that it has its memory
	for _, q := range s.queries {
		m.dig(q.cuts)
		for _, c := range q.cuts {
			r.copySteps(m.view(), c.at.Around(cutReach).Clip(m.Bounds()))
		}
		began := time.Now()
		path := finder.AstarPath(r, gruid.Point(q.from), gruid.Point(q.to))
		o.times = append(o.times, time.Since(began))
		cost := 0
		for i := 1; i < len(path); i++ {
			r.Neighbors(path[i-1])
			cost += r.Cost(path[i-1], path[i])
		}
		o.costs = append(o.costs, cost)
	}
	return o
}

func playBoth(tb testing.TB, s shift) (ours, theirs outcome) {
	tb.Helper()
	ours, theirs = playOurs(s), playGruid(s)
	for i, q := range s.queries {
		if ours.costs[i] != theirs.costs[i] {
			tb.Fatalf("route %d, from %v to %v, costs %d, but gruid's costs %d", i, q.from, q.to, ours.costs[i], theirs.costs[i])
		}
	}
	return ours, theirs
}

func TestRoutesCostTheSameAsGruids(t *testing.T) { playBoth(t, planShift(384, 96, 300)) }

// quickest is the least time that each query has taken. A query does the same work
// in every shift, so this leaves out only what other programs took from it.
type quickest []time.Duration

func (q *quickest) note(times []time.Duration) {
	if *q == nil {
		*q = times
	}
	for i, t := range times {
		(*q)[i] = min((*q)[i], t)
	}
}

func (q quickest) meanMicroseconds() float64 {
	var total time.Duration
	for _, t := range q {
		total += t
	}
	return float64(total.Microseconds()) / float64(len(q))
}

func BenchmarkLongRoutes(b *testing.B) {
	s := planShift(1024, 256, 2000)
	var ourTimes, theirTimes quickest
	var moves int
	for b.Loop() {
		ours, theirs := playBoth(b, s)
		ourTimes.note(ours.times)
		theirTimes.note(theirs.times)
		moves = ours.moves
	}
	b.ReportMetric(0, "ns/op") // it would count the making of the mines
	b.ReportMetric(float64(s.standable), "tiles")
	b.ReportMetric(float64(moves)/float64(len(s.queries)), "moves/route")
	b.ReportMetric(ourTimes.meanMicroseconds(), "our-µs/route")
	b.ReportMetric(theirTimes.meanMicroseconds(), "gruid-µs/route")
	b.ReportMetric(theirTimes.meanMicroseconds()/ourTimes.meanMicroseconds(), "times-faster")
}
