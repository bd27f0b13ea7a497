package connect

import (
	"slices"

	"colony/internal/record"
	"colony/world"
)

// Record runs a change of orders, and returns what Revert needs to take back what it
// did to the queue.
func (p *Planner) Record(change func()) (revised []record.RevisedConnection) {
	before := slices.Clone(p.queue)
	change()
	for _, r := range p.queue {
		if !slices.ContainsFunc(before, func(old request) bool { return old.goal == r.goal }) {
			revised = append(revised, record.RevisedConnection{Was: r.record(), Added: true})
		}
	}
	for _, old := range before {
		if !slices.Contains(p.queue, old) {
			revised = append(revised, record.RevisedConnection{Was: old.record()})
		}
	}
	return revised
}

// Revert takes back a change to the queue. A connection that it added goes even if it
// has been planned since.
func (p *Planner) Revert(revised []record.RevisedConnection) {
	for _, r := range revised {
		goal := world.PointFrom(r.Was.Goal)
		p.Cancel(goal)
		if !r.Added {
			_ = p.restoreRequest(r.Was) // it refuses only what a damaged save could hold
			continue
		}
		for m := range p.Drafter.Marks.Connection(goal) {
			p.Editor.Unmark(m.At)
		}
	}
}
