// Package connect plans the digging, ladders and platforms that join a tile to home,
// and plans each such connection again if the ground changes while it is being made.
//
// A search has a budget for each tick. One that needs more waits in a queue, and is saved.
package connect

import (
	"cmp"
	"slices"

	"colony/orders/internal/draft"
	"colony/orders/internal/edit"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/world"
)

// repairTicks is how often each connection that is being made is looked over.
const repairTicks = 50

// Planner plans connections. All that it knows of a planned one is in its marks.
type Planner struct {
	Colony  safety.Colony
	Drafter *draft.Drafter
	Editor  *edit.Editor

	queue    []request
	progress progress // of the first request
}

// Plan returns the least work that joins a tile to home in both directions. Work that
// is already marked counts as done. If the error is [ErrUnfinished], use [Planner.Enqueue].
func (p *Planner) Plan(goal world.Point) ([]marks.Mark, error) {
	return p.search(goal, firstPlan, &progress{}, nodesPerTick)
}

// Invalidated lists the goals of the connections that must be planned again, because a
// tile that has come into sight is not the plain rock that it was taken to be.
func (p *Planner) Invalidated(revealed world.Point) (goals []world.Point) {
	book := p.Drafter.Marks
	for _, m := range [...]*marks.Mark{book.At(revealed), book.At(revealed.Above())} {
		if m == nil || !m.Connects {
			continue
		}
		if !p.Drafter.Forecast.CanClear(revealed, rules.Dig) || m.At == revealed && safety.FeelsHazardous(p.Colony.World, revealed) {
			goals = append(goals, m.Goal)
		}
	}
	return slices.Compact(goals)
}

// Replan queues a connection to be planned afresh. What is left of the old plan goes.
// Any other connection that counted on that is repaired in its turn.
func (p *Planner) Replan(goal world.Point) {
	priority := 0
	for m := range p.Drafter.Marks.Connection(goal) {
		priority = max(priority, m.Priority)
		p.Editor.Unmark(m.At)
	}
	p.enqueue(request{goal: goal, mode: laterPlan, priority: cmp.Or(priority, rules.DefaultPriority)})
}

// Repair plans afresh a connection that nobody works on, and that its marks would no
// longer make: ground has fallen in, or water has been found. They take turns, so that
// no tick pays for them all.
func (p *Planner) Repair() {
	goals := p.Drafter.Marks.Goals()
	for i := p.Colony.World.Tick() % repairTicks; i < len(goals); i += repairTicks {
		if p.hasWorker(goals[i]) {
			continue
		}
		if _, err := p.search(goals[i], markedOnly, &progress{}, maxNodes); err != nil {
			p.Replan(goals[i])
		}
	}
}

func (p *Planner) hasWorker(goal world.Point) bool {
	for m := range p.Drafter.Marks.Connection(goal) {
		if m.Worker != 0 {
			return true
		}
	}
	return false
}
