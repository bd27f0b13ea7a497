package story

import "colony/world"

// roads says which edges of the map nothing comes from. One at most is closed.
type roads struct{ westClosed, eastClosed bool }

// Surface names the landscape of the run's world, if that has a choice of them.
func (s *Story) Surface() string { return s.surface }

// OnlyRoad returns "west" or "east" if events come from that edge of the map alone, or else "".
func (s *Story) OnlyRoad() string {
	switch {
	case s.roads.westClosed:
		return "east"
	case s.roads.eastClosed:
		return "west"
	}
	return ""
}

// chooseEdge returns the first or the last column of the map, for an event to come from.
func (s *Story) chooseEdge(dice *world.Dice) (column int) {
	east := dice.Below(2) == 1
	if s.roads.westClosed || east && !s.roads.eastClosed {
		return s.world.Bounds().Max.X
	}
	return 0
}
