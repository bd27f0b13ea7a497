package script

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/record"
	"colony/world"
)

const mostTimers = 50_000

// timerKey is what tells one timer from another. Setting it again moves it.
type timerKey struct {
	handler string
	self    world.ID
	at      world.Point
}

type timer struct {
	due int
	timerKey
}

func (t timer) compare(u timer) int {
	return cmp.Or(t.due-u.due, cmp.Compare(t.handler, u.handler), cmp.Compare(t.self, u.self), t.at.Compare(u.at))
}

// timers is every timer that has been set.
type timers struct {
	queue []timer // the first due first
	due   map[timerKey]int
}

func (ts *timers) set(t timer) {
	ts.clear(t.timerKey)
	i, _ := slices.BinarySearchFunc(ts.queue, t, timer.compare)
	ts.queue, ts.due[t.timerKey] = slices.Insert(ts.queue, i, t), t.due
}

func (ts *timers) clear(key timerKey) bool {
	due, set := ts.due[key]
	if i, _ := slices.BinarySearchFunc(ts.queue, timer{due, key}, timer.compare); set {
		ts.queue = slices.Delete(ts.queue, i, i+1)
		delete(ts.due, key)
	}
	return set
}

func (r *Runtime) timerHandler(name string) (handler, error) {
	return world.Find(`handler of on = "timer"`, name, r.listeners[timerEvent].general, func(h handler) string { return h.Name })
}

// timerKey reads the name of a handler, and maybe a tile.
func (a *arguments) timerKey(self world.ID) timerKey {
	h, err := a.timerHandler(a.word())
	a.check(err)
	if a.given() {
		return timerKey{h.Name, self, a.place()}
	}
	return timerKey{h.Name, self, nowhere}
}

func (a *arguments) after(self world.ID) lua.LValue {
	const timersPerStep = 100 // that are shifted to make room
	t := timer{a.world.Tick() + a.whole("1,10000000"), a.timerKey(self)}
	if _, set := a.timers.due[t.timerKey]; !set && len(a.timers.queue) >= mostTimers && !a.dropTimersOfTheDead() {
		a.check(fmt.Errorf("there can be at most %d timers", mostTimers))
	}
	a.vm.Charge(len(a.timers.queue) / timersPerStep)
	a.timers.set(t)
	return lua.LNil
}

// dropTimersOfTheDead makes room, and reports whether there was any to make.
func (a *arguments) dropTimersOfTheDead() bool {
	const timersPerStep = 10
	ts, before := &a.timers, len(a.timers.queue)
	a.vm.Charge(before / timersPerStep)
	ts.queue = slices.DeleteFunc(ts.queue, func(t timer) bool {
		dead := t.self != 0 && !a.world.Alive(t.self)
		if dead {
			delete(ts.due, t.timerKey)
		}
		return dead
	})
	return len(ts.queue) < before
}

func (a *arguments) cancelTimer(self world.ID) lua.LValue {
	return lua.LBool(a.timers.clear(a.timerKey(self)))
}

func (r *Runtime) ringTimers() {
	for ts := &r.timers; len(ts.queue) > 0 && ts.queue[0].due <= r.world.Tick(); {
		t := ts.queue[0]
		ts.queue = ts.queue[1:]
		delete(ts.due, t.timerKey)
		if t.self != 0 && !r.world.Alive(t.self) {
			continue
		}
		if t.at == nowhere {
			t.at = r.placeOf(t.self)
		}
		h, _ := r.timerHandler(t.handler) // it was found when the timer was set
		r.notify(h, t.self, r.newEvent(timerEvent, t.at))
	}
}

func (r *Runtime) snapshotTimers() (saved []record.Timer) {
	for _, t := range r.timers.queue {
		saved = append(saved, record.Timer{Due: int32(t.due), Handler: t.handler, Entity: uint64(t.self), At: t.at.Record()})
	}
	return saved
}

// restoreTimers drops those whose handler has gone with a change of mods.
func (r *Runtime) restoreTimers(saved []record.Timer) error {
	if len(saved) > mostTimers {
		return fmt.Errorf("it has more than %d timers", mostTimers)
	}
	for _, t := range saved {
		if h, err := r.timerHandler(t.Handler); err == nil {
			r.timers.set(timer{int(t.Due), timerKey{h.Name, world.ID(t.Entity), world.PointFrom(t.At)}})
		}
	}
	return nil
}
