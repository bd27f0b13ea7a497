package story

import (
	"iter"

	"colony/ai"
	"colony/orders"
	"colony/world"
)

// SettlerTag marks the colonists that count toward the population. The run is lost when
// none is left.
const SettlerTag = "settler"

// settlers answers questions about the living settlers. It has no state of its own.
type settlers struct {
	world   *world.World
	walkers *ai.Walkers
	orders  *orders.Orders
}

func (s settlers) home() world.Point { return s.orders.Homes()[0] }

func (s settlers) all() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range s.orders.Colonists() {
			if s.world.Kind(id).Is(SettlerTag) && !yield(id) {
				return
			}
		}
	}
}

func (s settlers) count() (n int) {
	for range s.all() {
		n++
	}
	return n
}

// nearest returns the tile of the settler nearest to a tile, or home if there is none.
func (s settlers) nearest(to world.Point) world.Point {
	nearest := s.home()
	found := false
	for id := range s.all() {
		if p := s.walkers.Whereabouts(id); !found || p.Distance(to) < nearest.Distance(to) {
			nearest = p
			found = true
		}
	}
	return nearest
}
