package ai

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// walker is the state of one creature that follows routes.
type walker struct {
	class   nav.Class // of its profile
	step    activeStep
	trip    trip
	profile nav.Profile
}

func (w *walker) idle() bool { return !w.trip.going && !w.step.exists() }

func (w *walker) lacksRoute() bool { return w.trip.going && len(w.trip.route) == 0 && !w.step.exists() }

// goesStraightOn reports whether all that a walker can do in this tick is to take reversible steps.
func (w *walker) goesStraightOn() bool {
	const lookAhead = 3 // steps; it ends fewer in a tick, unless it is very fast
	if !w.step.exists() || !w.step.Reversible() || w.profile.Speed > fixed.Int(world.TicksPerSecond) {
		return false
	}
	ahead := w.trip.ahead()
	return !slices.ContainsFunc(ahead[:min(len(ahead), lookAhead)], func(step nav.Step) bool { return !step.Reversible() })
}

// trip is where a walker is going.
type trip struct {
	going    bool
	reckless bool // it may take steps that it cannot get home from
	goal     world.Point
	route    []nav.Step
	next     int // the index of the first step that it has not begun
}

// ahead returns the steps that the walker has not begun.
func (t *trip) ahead() []nav.Step { return t.route[t.next:] }

// spareRoute returns the memory of the route for the next, unless it is too much for an idle walker to keep.
func (t *trip) spareRoute() []nav.Step {
	const mostKept = 8
	if cap(t.route) > mostKept {
		return nil
	}
	return t.route[:0]
}

// clearRoute drops the route and keeps the goal, so that a new route will be found.
func (t *trip) clearRoute() {
	t.route = t.route[:0]
	t.next = 0
}

// activeStep is the step that a walker is taking, and how far it has got.
type activeStep struct {
	nav.Step
	committed bool // it is too late to turn back
	phase     int  // each move numbers its own, from 0; the numbers are saved
	wait      int  // the ticks that it must yet spend at the start, before its move begins
	timer     int  // the ticks that it has waited at the start
	ticksLeft int  // before it gives up
}

func (s *activeStep) exists() bool { return s.Type != nil }

func (s *activeStep) clear() { *s = activeStep{} }
