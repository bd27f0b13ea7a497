package ai

import (
	"colony/ai/nav"
	"colony/world"
)

// Take sets a creature on a route that is given, of one step or more, which starts where
// it stands. It ignores the test that [Walkers.Guard] sets.
func (ws *Walkers) Take(id world.ID, route []nav.Step) {
	ws.Stop(id)
	t := &ws.walkers.Get(id).trip
	t.going = true
	t.reckless = true
	t.goal = route[len(route)-1].To
	t.route = append(t.route, route...)
}
