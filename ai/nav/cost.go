package nav

import "colony/ai/nav/internal/digraph"

// Cost is a travel time in milliseconds.
type Cost int32

// CostOf returns the cost of some ticks.
func CostOf(ticks int) Cost { return Cost(ticks) * digraph.TickCost }

// Ticks returns the cost in whole ticks, rounded up.
func (c Cost) Ticks() int { return int((c + digraph.TickCost - 1) / digraph.TickCost) }
