package play

import (
	"slices"
	"sync"

	"colony/internal/sim"
)

const timelineBytes = 64 << 20

// RewindPoint is a snapshot that a game can go back to.
type RewindPoint struct {
	Tick int
	News string // a recent line of the log, to tell points apart

	moment     *sim.Moment
	compressed bool
}

// timeline keeps rewind points within a memory budget. It is safe for concurrent use.
type timeline struct {
	budget int // bytes

	mu     sync.Mutex
	points []RewindPoint // oldest first
}

func (t *timeline) list() []RewindPoint {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.points)
}

// latestAtOrBefore returns the last point whose tick is at most tick.
func (t *timeline) latestAtOrBefore(tick int) (point RewindPoint, found bool) {
	for _, point := range slices.Backward(t.list()) {
		if point.Tick <= tick {
			return point, true
		}
	}
	return RewindPoint{}, false
}

func (t *timeline) add(point RewindPoint) {
	t.mu.Lock()
	defer t.mu.Unlock()
	byTick := func(p RewindPoint, tick int) int { return p.Tick - tick }
	if i, found := slices.BinarySearchFunc(t.points, point.Tick, byTick); !found {
		t.points = slices.Insert(t.points, i, point)
	}
}

func (t *timeline) removeIf(unwanted func(RewindPoint) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.points = slices.DeleteFunc(t.points, unwanted)
}

// shrink compresses the new points, without holding the lock while it does, and
// then drops points to fit the budget.
func (t *timeline) shrink() {
	for _, point := range t.list() {
		if point.compressed {
			continue
		}
		small, err := point.moment.Shrink()
		if err != nil {
			small = point.moment
		}
		t.mu.Lock()
		if i := slices.Index(t.points, point); i >= 0 {
			t.points[i].moment = small
			t.points[i].compressed = true
		}
		t.thin()
		t.mu.Unlock()
	}
}

// thin drops points until the rest fit the budget. It takes those that leave the
// smallest gaps, and never the first or the last. mu must be held.
func (t *timeline) thin() {
	size := 0
	for _, point := range t.points {
		size += point.moment.Size()
	}
	gap := func(i int) int { return t.points[i+1].Tick - t.points[i-1].Tick }
	for size > t.budget && len(t.points) > 2 {
		drop := 1
		for i := 2; i < len(t.points)-1; i++ {
			if gap(i) < gap(drop) {
				drop = i
			}
		}
		size -= t.points[drop].moment.Size()
		t.points = slices.Delete(t.points, drop, drop+1)
	}
}
