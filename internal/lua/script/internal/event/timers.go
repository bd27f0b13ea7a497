package event

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/world"
)

// MaxTimers is how many timers can be set at once.
const MaxTimers = 50_000

// Nowhere is a tile outside every map. It is the tile of a timer that has none.
var Nowhere = world.Pt(-world.MaxWidth, -world.MaxWidth)

// Timer identifies a timer. Setting the same one again moves it.
type Timer struct {
	Handler string
	Self    world.ID // zero for none
	At      world.Point
}

type scheduledTimer struct {
	due   int
	timer Timer
}

func compareScheduled(a, b scheduledTimer) int {
	return cmp.Or(
		a.due-b.due,
		cmp.Compare(a.timer.Handler, b.timer.Handler),
		cmp.Compare(a.timer.Self, b.timer.Self),
		a.timer.At.Compare(b.timer.At),
	)
}

// Timers is every timer that is set.
type Timers struct {
	handlers []Handler        // those of the timer event
	queue    []scheduledTimer // sorted, the first due first
	due      map[Timer]int
}

// NewTimers returns Timers with none set.
func NewTimers() *Timers { return &Timers{due: map[Timer]int{}} }

// FindHandler returns the handler that a timer may name.
func (ts *Timers) FindHandler(name string) (Handler, error) {
	return world.Find(`handler of on = "timer"`, name, ts.handlers, func(h Handler) string { return h.Name })
}

// Len returns how many timers are set.
func (ts *Timers) Len() int { return len(ts.queue) }

// IsSet reports whether a timer is set.
func (ts *Timers) IsSet(t Timer) bool {
	_, set := ts.due[t]
	return set
}

// Set sets a timer for a tick, or moves it there.
func (ts *Timers) Set(t Timer, due int) {
	ts.Cancel(t)
	scheduled := scheduledTimer{due, t}
	i, _ := slices.BinarySearchFunc(ts.queue, scheduled, compareScheduled)
	ts.queue = slices.Insert(ts.queue, i, scheduled)
	ts.due[t] = due
}

// Cancel removes a timer, and reports whether it was set.
func (ts *Timers) Cancel(t Timer) bool {
	due, set := ts.due[t]
	if !set {
		return false
	}
	i, _ := slices.BinarySearchFunc(ts.queue, scheduledTimer{due, t}, compareScheduled)
	ts.queue = slices.Delete(ts.queue, i, i+1)
	delete(ts.due, t)
	return true
}

// CancelDead removes the timers of entities that have died, which would never fire.
func (ts *Timers) CancelDead(w *world.World) {
	ts.queue = slices.DeleteFunc(ts.queue, func(s scheduledTimer) bool {
		dead := s.timer.Self != 0 && !w.Alive(s.timer.Self)
		if dead {
			delete(ts.due, s.timer)
		}
		return dead
	})
}

func (ts *Timers) anyDue(tick int) bool { return len(ts.queue) > 0 && ts.queue[0].due <= tick }

func (ts *Timers) pop() Timer {
	first := ts.queue[0].timer
	ts.queue = ts.queue[1:]
	delete(ts.due, first)
	return first
}

// Snapshot lists the timers, the first due first.
func (ts *Timers) Snapshot() (saved []record.Timer) {
	for _, s := range ts.queue {
		saved = append(saved, record.Timer{
			Due:     int32(s.due),
			Handler: s.timer.Handler,
			Entity:  uint64(s.timer.Self),
			At:      s.timer.At.Record(),
		})
	}
	return saved
}

// Restore sets the saved timers, but for those whose handler has gone with a change of mods.
func (ts *Timers) Restore(saved []record.Timer) error {
	if len(saved) > MaxTimers {
		return fmt.Errorf("it has more than %d timers", MaxTimers)
	}
	for _, t := range saved {
		if h, err := ts.FindHandler(t.Handler); err == nil {
			ts.Set(Timer{h.Name, world.ID(t.Entity), world.PointFrom(t.At)}, int(t.Due))
		}
	}
	return nil
}
