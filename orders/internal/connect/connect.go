// Package connect plans the digging, ladders and platforms that join a tile to home,
// and plans each such connection again if the ground changes while it is being made.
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

// RepairTicks is how often the connections that are being made are looked over.
const RepairTicks = 50

// Planner plans connections. All that it knows of them is in their marks.
type Planner struct {
	Colony  safety.Colony
	Drafter *draft.Drafter
	Editor  *edit.Editor
}

// Plan returns the least work that joins a tile to home in both directions. Work that
// is already marked counts as done.
func (p *Planner) Plan(goal world.Point) ([]marks.Mark, error) { return p.search(goal, false) }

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

// Replan plans a connection afresh. What is left of the old plan goes, and any other
// connection that counted on that gets the marks that it then lacks.
func (p *Planner) Replan(goal world.Point) {
	priority := 0
	for at, m := range p.Drafter.Marks.All() {
		if m.Connects && m.Goal == goal {
			priority = max(priority, m.Priority)
			p.Editor.Unmark(at)
		}
	}
	others := p.connections()
	plan, err := p.search(goal, true)
	if err != nil {
		p.Colony.World.Logf(world.Bad, goal, "The plan to connect is given up: %v.", err)
	}
	p.place(plan, cmp.Or(priority, rules.DefaultPriority))
	for _, other := range others {
		if missing, err := p.missingWork(other.goal); err == nil {
			p.place(missing, other.priority)
		}
	}
}

// Repair plans afresh each connection that nobody works on, and that its marks would
// no longer make: ground has fallen in, or water has been found.
func (p *Planner) Repair() {
	for _, c := range p.connections() {
		if c.hasWorker {
			continue
		}
		if missing, err := p.missingWork(c.goal); err != nil || len(missing) > 0 {
			p.Replan(c.goal)
		}
	}
}

// missingWork returns the marks that a connection needs, and does not have.
func (p *Planner) missingWork(goal world.Point) ([]marks.Mark, error) {
	plan, err := p.search(goal, true)
	return slices.DeleteFunc(plan, func(m marks.Mark) bool {
		old := p.Drafter.Marks.At(m.At)
		return old != nil && old.SameWork(&m)
	}), err
}

func (p *Planner) place(plan []marks.Mark, priority int) {
	for i := range plan {
		if plan[i].Connects {
			plan[i].Priority = priority
		}
	}
	p.Editor.Place(plan)
}

// connection is an order to connect that has work left.
type connection struct {
	goal      world.Point
	priority  int // the highest of its marks
	hasWorker bool
}

func (p *Planner) connections() (all []connection) {
	for _, m := range p.Drafter.Marks.All() {
		if !m.Connects {
			continue
		}
		i := slices.IndexFunc(all, func(c connection) bool { return c.goal == m.Goal })
		if i < 0 {
			i = len(all)
			all = append(all, connection{goal: m.Goal})
		}
		all[i].priority = max(all[i].priority, m.Priority)
		all[i].hasWorker = all[i].hasWorker || m.Worker != 0
	}
	return all
}
