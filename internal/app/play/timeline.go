package play

import (
	"slices"
	"sync"

	"colony/internal/sim"
)

const timelineBytes = 64 << 20

// Past is a moment that a game can go back to.
type Past struct {
	Tick int
	News string // the last notable line of the log by then

	moment *sim.Moment
	shrunk bool
}

// timeline keeps moments in bounded memory. It is safe for concurrent use.
type timeline struct {
	budget int // bytes

	mu   sync.Mutex
	kept []Past // oldest first
}

func (t *timeline) list() []Past {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.kept)
}

// latestBy returns the last moment at or before a tick.
func (t *timeline) latestBy(tick int) (past Past, found bool) {
	for _, past := range slices.Backward(t.list()) {
		if past.Tick <= tick {
			return past, true
		}
	}
	return Past{}, false
}

func (t *timeline) add(past Past) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if i, found := slices.BinarySearchFunc(t.kept, past.Tick, func(p Past, tick int) int { return p.Tick - tick }); !found {
		t.kept = slices.Insert(t.kept, i, past)
	}
}

func (t *timeline) forget(unwanted func(Past) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = slices.DeleteFunc(t.kept, unwanted)
}

// shrink compresses the new moments with no lock held.
func (t *timeline) shrink() {
	for _, past := range t.list() {
		if past.shrunk {
			continue
		}
		small, err := past.moment.Shrink()
		if err != nil {
			small = past.moment
		}
		t.mu.Lock()
		if i := slices.Index(t.kept, past); i >= 0 {
			t.kept[i].moment, t.kept[i].shrunk = small, true
		}
		t.thin()
		t.mu.Unlock()
	}
}

// thin drops the moments that leave the smallest gaps, and never the first or the last.
func (t *timeline) thin() {
	size := 0
	for _, past := range t.kept {
		size += past.moment.Size()
	}
	gap := func(i int) int { return t.kept[i+1].Tick - t.kept[i-1].Tick }
	for size > t.budget && len(t.kept) > 2 {
		spare := 1
		for i := 2; i < len(t.kept)-1; i++ {
			if gap(i) < gap(spare) {
				spare = i
			}
		}
		size -= t.kept[spare].moment.Size()
		t.kept = slices.Delete(t.kept, spare, spare+1)
	}
}
