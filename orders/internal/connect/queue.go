package connect

import (
	"errors"
	"slices"

	"colony/orders/internal/rules"
	"colony/world"
)

// nodesPerTick is the budget of a command, and of all the queue in one tick.
const nodesPerTick = 5000

// request is a connection that waits to be planned.
type request struct {
	goal     world.Point
	mode     mode
	priority int
}

// Enqueue has a connection planned over the next ticks.
func (p *Planner) Enqueue(goal world.Point) {
	p.enqueue(request{goal: goal, mode: firstPlan, priority: rules.DefaultPriority})
}

func (p *Planner) enqueue(r request) {
	if !p.Planning(r.goal) {
		p.queue = append(p.queue, r)
	}
}

// Planning reports whether a tile is the goal of a connection that waits to be planned.
func (p *Planner) Planning(goal world.Point) bool { return p.indexOf(goal) >= 0 }

// indexOf returns where a goal is in the queue, or -1.
func (p *Planner) indexOf(goal world.Point) int {
	return slices.IndexFunc(p.queue, func(r request) bool { return r.goal == goal })
}

// Cancel takes out of the queue the connections that have some tiles as their goals.
func (p *Planner) Cancel(tiles ...world.Point) {
	for _, tile := range tiles {
		i := p.indexOf(tile)
		if i == 0 {
			p.progress = progress{}
		}
		if i >= 0 {
			p.queue = slices.Delete(p.queue, i, i+1)
		}
	}
}

// Prioritise sets the priority that the queued connections to some tiles will have.
func (p *Planner) Prioritise(tiles []world.Point, priority int) {
	for _, tile := range tiles {
		if i := p.indexOf(tile); i >= 0 {
			p.queue[i].priority = priority
		}
	}
}

// Advance spends one tick's budget on the queue, from its head.
func (p *Planner) Advance() {
	// Starting a search and placing its marks cost about as much as so many nodes.
	const overhead = 500
	for budget := nodesPerTick; budget > 0 && len(p.queue) > 0; budget -= overhead {
		r, before := p.queue[0], p.progress.expanded
		plan, err := p.search(r.goal, r.mode, &p.progress, before+budget)
		if errors.Is(err, ErrUnfinished) {
			return
		}
		budget -= p.progress.expanded - before
		p.Cancel(r.goal)
		if err != nil {
			p.Colony.World.Logf(world.Bad, r.goal, "The plan to connect is given up: %v.", err)
			continue
		}
		for i := range plan {
			if plan[i].Connects {
				plan[i].Priority = r.priority
			}
		}
		p.Editor.Place(plan)
		if r.mode == firstPlan {
			p.Colony.World.Logf(world.Plain, r.goal, "The way to %v is planned.", r.goal)
		}
	}
}
