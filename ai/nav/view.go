package nav

import (
	"iter"

	"colony/world"
)

// View is the graph as one profile can use it.
type View struct {
	*regions
	pace Cost
}

// Open reports whether there is room for the creature with its feet in p.
func (v View) Open(p world.Point) bool { return v.chart.is(p, open) }

// Rests reports whether the creature can stay in p.
func (v View) Rests(p world.Point) bool { return v.chart.is(p, rests) }

// Landing returns where the creature comes to rest if it lets go in p. There is
// no such tile if p is blocked, or the fall ends in fluid or out of sight.
func (v View) Landing(p world.Point) (world.Point, bool) {
	for ; v.Open(p); p = p.Below() {
		if v.Rests(p) {
			return p, true
		}
	}
	return p, false
}

// Steps yields the steps that the creature can take from p, with their costs.
func (v View) Steps(p world.Point) iter.Seq2[Step, Cost] {
	return func(yield func(Step, Cost) bool) {
		g := v.layer.graph
		if !g.world.Contains(p) {
			return
		}
		edges := v.edges(g.grid.node(p))
		for i := range edges {
			if e := &edges[i]; v.allows(e) && !yield(g.step(p, e), e.cost(v.pace)) {
				return
			}
		}
	}
}

func (g *Graph) step(from world.Point, e *edge) Step {
	return Step{Type: g.generators[e.typ], From: from, To: g.grid.point(e.to), Variant: e.variant}
}

// Current returns a step that was planned earlier as it must be taken now, if
// it still can be.
func (v View) Current(planned Step) (Step, Cost, bool) {
	current, price, offered := planned, Cost(0), false
	for step, cost := range v.Steps(planned.From) {
		if step == planned {
			return step, cost, true
		}
		if !offered && step.To == planned.To && step.Type == planned.Type {
			current, price, offered = step, cost, true
		}
	}
	return current, price, offered
}
