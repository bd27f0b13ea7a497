package production

import (
	"iter"

	"colony/ai/nav"
	"colony/orders/internal/colonists"
	"colony/orders/internal/conveyors"
	"colony/orders/internal/rules"
	"colony/world"
)

// Stock is the goods that the colony can get at.
type Stock struct {
	view  nav.View
	bases []world.Point // where goods must be able to get to and from; nil if there is nobody
	goods []int         // by kind: lying in reach, carried, conveyed, or in workshops; claimed or not
	worn  []int         // by kind

	staffed bool // someone is set to craft, and someone to haul
}

// A crowd takes a kind of which there are more than plentifulStacks to be all at hand.
const plentifulStacks = 1000

// countStock counts what a colony can get at.
func countStock(roster *colonists.Roster, workshops *Workshops, network *conveyors.Network) *Stock {
	w := roster.World
	kinds := len(w.Catalog().Kinds())
	s := &Stock{goods: make([]int, kinds), worn: make([]int, kinds)}
	s.chooseReach(roster)
	s.staffed = anyoneDoes(roster, rules.Craft) && anyoneDoes(roster, rules.Haul)
	s.countWorn(roster)
	for _, kind := range w.Catalog().Kinds() {
		switch {
		case kind.Class != world.Item:
		case roster.Crowded() && w.Census(kind) > plentifulStacks:
			s.goods[kind.Index] = w.Stock(kind) - s.worn[kind.Index]
		default:
			for item := range w.OfKind(kind) {
				s.add(item, roster, workshops, network)
			}
		}
	}
	return s
}

func (s *Stock) countWorn(roster *colonists.Roster) {
	w := roster.World
	for id := range roster.All() {
		for _, item := range w.Held(id) {
			if w.Worn(item) {
				s.worn[w.Kind(item).Index] += w.Count(item)
			}
		}
	}
}

// add counts a stack among the goods, if the colony can get at it.
func (s *Stock) add(item world.ID, roster *colonists.Roster, workshops *Workshops, network *conveyors.Network) {
	w := roster.World
	var available bool
	switch holder := w.Holder(item); {
	case holder == 0:
		available = s.InReach(w.Place(item))
	case !roster.Contains(holder):
		available = workshops.Contains(holder) || network.Bringing(holder)
	case !w.Worn(item):
		available = !roster.Stranded(holder) || s.InReach(roster.Walkers.Whereabouts(holder))
	}
	if available {
		s.goods[w.Kind(item).Index] += w.Count(item)
	}
}

func anyoneDoes(roster *colonists.Roster, labour rules.Labour) bool {
	for id := range roster.Living() {
		if roster.Jobs.IsSetTo(id, labour) {
			return true
		}
	}
	return false
}

// chooseReach takes a crafter's routes, from home. Failing that it takes anyone's,
// from where they are. Fear is left out: it passes, and goods do not stop being the
// colony's because a foe stands by the hearth.
func (s *Stock) chooseReach(roster *colonists.Roster) {
	for id := range roster.Living() {
		if !roster.Stranded(id) && roster.Jobs.IsSetTo(id, rules.Craft) {
			s.view = roster.FearlessView(id)
			s.bases = roster.Homes.Tiles()
			return
		}
		if s.bases == nil {
			s.view = roster.FearlessView(id)
			s.bases = []world.Point{roster.Walkers.Whereabouts(id)}
		}
	}
}

// Goods counts the items of a kind that nobody wears.
func (s *Stock) Goods(kind *world.Kind) int { return s.goods[kind.Index] }

// Total counts the items of a kind, with those that are worn.
func (s *Stock) Total(kind *world.Kind) int { return s.goods[kind.Index] + s.worn[kind.Index] }

// InReach reports whether goods can be taken to and from a tile.
func (s *Stock) InReach(tile world.Point) bool {
	if s.bases == nil {
		return false
	}
	tile, lands := s.view.Landing(tile)
	return lands && s.view.ReachedFromAny(s.bases, tile) && s.view.ReachesAny(tile, s.bases)
}

// Outward yields the tiles that the colony can get to, the nearest first.
func (s *Stock) Outward() iter.Seq2[world.Point, nav.Cost] {
	if s.bases == nil {
		return func(func(world.Point, nav.Cost) bool) {}
	}
	return s.view.Explore(s.bases...)
}
