package story

import (
	"cmp"
	"iter"
	"slices"

	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// SettlerTag marks the colonists that count toward the population, besides the founders.
// The run is lost when none is left.
const SettlerTag = "settler"

// settlers answers questions about the living settlers.
type settlers struct {
	world   *world.World
	walkers *ai.Walkers
	orders  *orders.Orders
	kinds   []*world.Kind // the founders that count, tagged or not; the first gives the people their name
}

// setFounders notes which of the founders are settlers: those that have the tag or names, or
// all of them if none has. A mule is then no settler among dwarves, but is among mules.
func (s *settlers) setFounders(founders []world.Amount, l *life.Life) {
	founders = slices.Clone(founders)
	slices.SortStableFunc(founders, func(a, b world.Amount) int { return cmp.Compare(b.Count, a.Count) })
	var all []*world.Kind
	for _, founder := range founders {
		kind, err := s.world.Catalog().Kind(founder.Kind, world.Creature)
		if err != nil || kind.Faction != world.Colony {
			continue
		}
		all = append(all, kind)
		if kind.Is(SettlerTag) || l.HasNames(kind) {
			s.kinds = append(s.kinds, kind)
		}
	}
	if len(s.kinds) == 0 {
		s.kinds = all
	}
}

func (s *settlers) includes(id world.ID) bool {
	kind := s.world.Kind(id)
	return slices.Contains(s.kinds, kind) || kind.Is(SettlerTag)
}

// IsSettler reports whether a colonist counts toward the population.
func (s *Story) IsSettler(id world.ID) bool { return s.settlers.includes(id) }

// People returns what the settlers are called.
func (s *Story) People() text.People {
	if len(s.settlers.kinds) == 0 {
		return text.People{}
	}
	return text.People{One: s.settlers.kinds[0].Label, Many: s.settlers.kinds[0].Plural}
}

func (s *settlers) home() world.Point { return s.orders.Homes()[0] }

func (s *settlers) all() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range s.orders.Colonists() {
			if s.includes(id) && !yield(id) {
				return
			}
		}
	}
}

func (s *settlers) count() (n int) {
	for range s.all() {
		n++
	}
	return n
}

// nearest returns the tile of the settler nearest to a tile, or home if there is none.
func (s *settlers) nearest(to world.Point) world.Point {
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
