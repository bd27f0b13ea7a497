package ai

import (
	"colony/ai/nav"
	"colony/world"
)

// Go sets a creature on the quickest route to a tile, if there is one. A reckless
// creature ignores the test that [Walkers.Guard] sets.
func (ws *Walkers) Go(id world.ID, goal world.Point, reckless bool) bool {
	w := ws.walkers.Get(id)
	begun := w.step
	ws.Stop(id)
	t := &w.trip
	t.goal = goal
	t.reckless = reckless
	found := ws.findRoute(id, t, ws.Whereabouts(id))
	// One that follows a moving goal would otherwise start a long wait again and again.
	resumes := !begun.committed && len(t.route) > 0 && t.route[0] == begun.Step
	if resumes && ws.View(id).Wait(begun.Step) > 0 {
		w.step = begun
		t.next++
	}
	return found
}

// Take is [Walkers.Go] along a given route, which must have a step and start where the creature
// stands. The creature is reckless.
func (ws *Walkers) Take(id world.ID, route []nav.Step) {
	ws.Stop(id)
	t := &ws.walkers.Get(id).trip
	t.going = true
	t.reckless = true
	t.goal = route[len(route)-1].To
	t.route = append(t.route, route...)
}

// goSoon is Go that, among many walkers, leaves a short route for Step to find on any core.
func (ws *Walkers) goSoon(id world.ID, goal world.Point, reckless bool) bool {
	w := ws.walkers.Get(id)
	if !ws.many() || w.step.exists() || !ws.isShortTrip(id, goal) {
		return ws.Go(id, goal, reckless)
	}
	going := ws.View(id).Reaches(ws.Whereabouts(id), goal)
	w.trip = trip{going: going, route: w.trip.spareRoute()}
	if going {
		w.trip.goal = goal
		w.trip.reckless = reckless
	}
	return going
}

// isShortTrip reports whether a creature stands near a goal. Only the first reader has an index for long routes.
func (ws *Walkers) isShortTrip(id world.ID, goal world.Point) bool {
	const near = 48
	return ws.physics.Resting(id) && ws.world.Place(id).Distance(goal) < near
}

// findRoute gives a creature's trip a new route from a tile, or ends it if there is none.
func (ws *Walkers) findRoute(id world.ID, t *trip, from world.Point) (found bool) {
	t.clearRoute()
	t.route, _, t.going = ws.View(id).Route(from, t.goal, t.route)
	if !t.going {
		ws.Stop(id)
	}
	return t.going
}

// Stop ends a creature's trip. It still finishes a step that it is committed to.
func (ws *Walkers) Stop(id world.ID) {
	if w := ws.walkers.Get(id); w != nil {
		w.trip = trip{route: w.trip.spareRoute()}
		if !w.step.committed {
			w.step.clear()
		}
	}
}

// Abandon ends a creature's step at once, for when it is moved by force. It then
// finds a new way to its goal.
func (ws *Walkers) Abandon(id world.ID) {
	if w := ws.walkers.Get(id); w != nil {
		w.step.clear()
	}
}

// Goal returns where a creature is going, if it is going anywhere.
func (ws *Walkers) Goal(id world.ID) (world.Point, bool) {
	w := ws.walkers.Get(id)
	return w.trip.goal, w.trip.going
}

// Taking returns the step that a creature is in the middle of, if any.
func (ws *Walkers) Taking(id world.ID) (nav.Step, bool) {
	step := &ws.walkers.Get(id).step
	return step.Step, step.exists()
}

// Ahead returns the step that a creature is taking and those that it plans.
func (ws *Walkers) Ahead(id world.ID) (steps []nav.Step) {
	w := ws.walkers.Get(id)
	if w.step.exists() {
		steps = append(steps, w.step.Step)
	}
	return append(steps, w.trip.ahead()...)
}
