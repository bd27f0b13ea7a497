package nav

import (
	"iter"

	"colony/ai/nav/internal/digraph"
	"colony/world"
)

// Explore yields every tile that can be reached from any of some others, with the travel
// time from the nearest of those, in order of that time and then of position. It searches
// only as far as the loop goes, so stop as soon as you have what you want.
//
// Explore writes to the graph's scratch memory. The loop may make other queries.
func (v View) Explore(from ...world.Point) iter.Seq2[world.Point, Cost] {
	return func(yield func(world.Point, Cost) bool) { v.explore(from, yield) }
}

func (v View) explore(from []world.Point, yield func(world.Point, Cost) bool) {
	search := v.scratch.beginSearch(&v.class.steps, v.pace)
	defer v.scratch.endSearch(search)
	for _, p := range from {
		if v.onMap(p) {
			search.AddStart(v.node(p))
		}
	}
	for {
		n, cost, ok := search.Next()
		if !ok || !yield(v.point(n), Cost(cost)) {
			return
		}
		search.Expand(n, cost)
	}
}

// Approach is a tile, the nearest to it of some goals, and the travel time to that goal.
type Approach struct {
	From, Goal world.Point
	Cost       Cost
}

// Toward is Explore in reverse. It yields every tile from which a goal can be reached,
// the nearest first. Of each of goals it reads Goal, and Cost, which is added to the time
// of every route that ends there.
//
// Toward writes to the graph's scratch memory. The loop may make other queries.
func (v View) Toward(goals ...Approach) iter.Seq[Approach] {
	return func(yield func(Approach) bool) { v.toward(goals, yield) }
}

func (v View) toward(goals []Approach, yield func(Approach) bool) {
	search := v.scratch.beginSearch(&v.class.steps, v.pace)
	defer v.scratch.endSearch(search)
	for _, goal := range goals {
		if v.onMap(goal.Goal) {
			search.AddGoal(v.node(goal.Goal), digraph.Cost(goal.Cost))
		}
	}
	for {
		n, cost, ok := search.Next()
		if !ok || !yield(Approach{From: v.point(n), Goal: v.point(search.Goal(n)), Cost: Cost(cost)}) {
			return
		}
		search.ExpandBackward(n, cost)
	}
}
