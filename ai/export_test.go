package ai

import (
	"colony/ai/nav"
	"colony/world"
)

// Follow sets a creature on steps that need not be the quickest to their end.
func (ws *Walkers) Follow(id world.ID, steps []nav.Step) {
	ws.walkers.Get(id).trip = trip{going: true, goal: steps[len(steps)-1].To, route: steps}
}

// LastShoreSearch counts the tiles that the last swimmer found in looking for a shore.
func (ws *Walkers) LastShoreSearch() int { return len(ws.swim.queue.tiles) }
