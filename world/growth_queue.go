package world

import (
	"cmp"
	"container/heap"
	"slices"
)

// growthTimer is a tile that will grow, and the tick when it will.
type growthTimer struct {
	due int
	at  Point
}

func (t growthTimer) compare(u growthTimer) int { return cmp.Or(t.due-u.due, t.at.Compare(u.at)) }

// growthQueue holds at most one timer for each tile. Its zero value is empty.
type growthQueue struct {
	timers []growthTimer // a heap, with the soonest first
	places map[Point]int // of each tile's timer in the heap
}

func (q *growthQueue) add(timer growthTimer) {
	q.cancel(timer.at)
	if q.places == nil {
		q.places = map[Point]int{}
	}
	heap.Push(q, timer)
}

func (q *growthQueue) cancel(p Point) {
	if i, growing := q.places[p]; growing {
		heap.Remove(q, i)
	}
}

// sorted returns the timers, soonest first.
func (q *growthQueue) sorted() []growthTimer {
	return slices.SortedFunc(slices.Values(q.timers), growthTimer.compare)
}

// The methods below implement [heap.Interface].

func (q *growthQueue) Len() int { return len(q.timers) }

func (q *growthQueue) Less(i, j int) bool { return q.timers[i].compare(q.timers[j]) < 0 }

func (q *growthQueue) Swap(i, j int) {
	q.timers[i], q.timers[j] = q.timers[j], q.timers[i]
	q.places[q.timers[i].at] = i
	q.places[q.timers[j].at] = j
}

func (q *growthQueue) Push(value any) {
	timer := value.(growthTimer)
	q.places[timer.at] = len(q.timers)
	q.timers = append(q.timers, timer)
}

func (q *growthQueue) Pop() any {
	last := q.timers[len(q.timers)-1]
	q.timers = q.timers[:len(q.timers)-1]
	delete(q.places, last.at)
	return last
}
