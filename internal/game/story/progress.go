package story

import "colony/world"

func (s *Story) updateDepth() {
	for id := range s.settlers.all() {
		if p := s.world.Place(id); p.Y > s.deepest.Y {
			s.deepest = p
		}
	}
}

// Depth is how far down the colony has been, in percent.
func (s *Story) Depth() int {
	if !s.started() {
		return 0
	}
	return 100 * (s.deepest.Y - s.surfaceRow) / max(1, s.world.Bounds().Max.Y-s.surfaceRow)
}

// Wealth totals the worth of the items and buildings that the colony has seen,
// less what outsiders hold.
func (s *Story) Wealth() (wealth int) {
	w := s.world
	worths := s.saga.worthByKind(w.Catalog().Kinds())
	for _, class := range [...]world.Class{world.Item, world.Building} {
		for id := range w.All(class) {
			if !heldByOutsider(w, id) && w.Seen(w.Place(id)) {
				wealth += worths[w.Kind(id).Index] * w.Count(id)
			}
		}
	}
	return wealth
}

// worthByKind returns, by kind index, the highest worth that a kind's name or tags give it.
func (s *SagaSpec) worthByKind(kinds []*world.Kind) []int {
	worths := make([]int, len(kinds))
	for _, kind := range kinds {
		for _, worth := range s.Worth {
			if kind.Is(worth.Kind) {
				worths[kind.Index] = max(worths[kind.Index], worth.Count)
			}
		}
	}
	return worths
}

func heldByOutsider(w *world.World, id world.ID) bool {
	holder := w.Holder(id)
	return holder != 0 && w.Kind(holder).Class == world.Creature && w.Faction(holder) != world.Colony
}

// Deepest returns the deepest tile that a settler has been in.
func (s *Story) Deepest() world.Point { return s.deepest }
