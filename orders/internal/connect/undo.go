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
		if slices.ContainsFunc(before, func(old request) bool { return old.goal == r.goal }) {
			continue
		}
		revision := record.RevisedConnection{Was: r.record(), Change: record.Ordered}
		if slices.Contains(p.Drafter.Marks.Goals(), r.goal) {
			revision.Change = record.OrderedAgain
		}
		revised = append(revised, revision)
	}
	for _, old := range before {
		if !p.Planning(old.goal) {
			revised = append(revised, record.RevisedConnection{Was: old.record(), Change: record.Cancelled})
		} else if !slices.Contains(p.queue, old) {
			revised = append(revised, record.RevisedConnection{Was: old.record(), Change: record.Prioritised})
		}
	}
	return revised
}

// Revert takes back a change to the queue, even if the connection has been planned since.
func (p *Planner) Revert(revised []record.RevisedConnection) {
	for _, r := range revised {
		was, err := p.requestFrom(r.Was)
		if err != nil {
			continue // only a damaged save could hold it
		}
		var tiles []world.Point
		for m := range p.Drafter.Marks.Connection(was.goal) {
			tiles = append(tiles, m.At)
		}
		switch r.Change {
		case record.Ordered:
			p.Cancel(was.goal)
			for _, tile := range tiles {
				p.Editor.Unmark(tile)
			}
		case record.OrderedAgain:
			p.Cancel(was.goal)
		case record.Cancelled:
			p.enqueue(was)
		case record.Prioritised:
			p.Prioritise([]world.Point{was.goal}, was.priority)
			p.Editor.Prioritise(tiles, was.priority)
		}
	}
}
