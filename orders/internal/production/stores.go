package production

import (
	"iter"

	"colony/orders/internal/colonists"
	"colony/orders/internal/items"
	"colony/world"
)

// takenCause is what scripts hear of a stack that is taken whole.
const takenCause = "taken"

// Stores is the goods that the colony can spend: those that lie where it has seen, that
// its colonists carry, or that are in its workshops. Unlike a [Stock] it asks for no route,
// so a price does not come and go with a ladder. It has no state of its own.
type Stores struct {
	World     *world.World
	Colonists *colonists.Roster
	Workshops *Workshops
	Items     *items.Handler
}

// stacks yields the stacks that have a name or a tag.
func (s *Stores) stacks(word string) iter.Seq[world.ID] {
	w := s.World
	wanted := make([]bool, len(w.Catalog().Kinds()))
	for _, kind := range w.Catalog().Kinds() {
		wanted[kind.Index] = kind.Is(word)
	}
	return func(yield func(world.ID) bool) {
		for item := range w.All(world.Item) {
			if wanted[w.Kind(item).Index] && s.contains(item) && !yield(item) {
				return
			}
		}
	}
}

func (s *Stores) contains(item world.ID) bool {
	holder := s.World.Holder(item)
	if s.Colonists.Contains(holder) {
		return !s.World.Worn(item)
	}
	return (holder == 0 || s.Workshops.Contains(holder)) && s.World.Seen(s.World.Place(item))
}

// Count counts the items that have a name or a tag.
func (s *Stores) Count(word string) (count int) {
	for item := range s.stacks(word) {
		count += s.World.Count(item)
	}
	return count
}

// Take uses up a number of the items that have a name or a tag, or all that there are.
// It takes what nobody is about to use first, and what is in a workshop last.
func (s *Stores) Take(word string, count int) {
	unclaimed := func(item world.ID) int {
		if s.World.Holder(item) != 0 {
			return 0
		}
		return s.Items.Claims.Unclaimed(item)
	}
	outsideWorkshops := func(item world.ID) int {
		if s.Workshops.Contains(s.World.Holder(item)) {
			return 0
		}
		return s.World.Count(item)
	}
	for _, share := range []func(world.ID) int{unclaimed, outsideWorkshops, s.World.Count} {
		for item := range s.stacks(word) {
			count -= s.Items.Take(item, min(count, share(item)), takenCause)
			if count <= 0 {
				return
			}
		}
	}
}
