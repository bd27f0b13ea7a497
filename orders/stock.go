package orders

import (
	"colony/ai/nav"
	"colony/world"
)

// stocktake is the goods that the colony can get at, by kind.
type stocktake struct {
	view  nav.View
	bases []world.Point // where goods must be able to get to and from
	stock []int         // lying in reach, carried, or in workshops; claimed or not
	worn  []int
}

func (o *Orders) takeStock() *stocktake {
	w := o.world
	s := &stocktake{stock: make([]int, len(w.Catalog().Kinds())), worn: make([]int, len(w.Catalog().Kinds()))}
	// Reach is a crafter's, from home. Failing that, it is anyone's, from where they are.
	for id := range o.Colonists() {
		if !o.Stranded(id) && o.trades(id)&o.bit(Craft) != 0 {
			s.view, s.bases = o.fearless(id), o.Homes()
			break
		}
		if s.bases == nil {
			s.view, s.bases = o.fearless(id), []world.Point{o.walkers.Whereabouts(id)}
		}
	}
	for item := range w.All(world.Item) {
		holder, kind := w.Holder(item), w.Kind(item)
		switch carrier := o.colonists.Get(holder); {
		case carrier != nil && w.Worn(item):
			s.worn[kind.Index] += w.Count(item)
		case carrier != nil && (!carrier.stranded || s.inReach(o.walkers.Whereabouts(holder))),
			o.workshops.Get(holder) != nil,
			holder == 0 && s.inReach(w.Place(item)):
			s.stock[kind.Index] += w.Count(item)
		}
	}
	return s
}

// fearless is a colonist's view with no foe about. A fright passes, and goods do not
// stop being the colony's because a foe stands by the hearth.
func (o *Orders) fearless(id world.ID) nav.View {
	profile := o.walkers.Profile(id)
	profile.Wary = false
	return o.graph.For(profile)
}

func (s *stocktake) inReach(tile world.Point) bool {
	if s.bases == nil {
		return false
	}
	tile, lands := s.view.Landing(tile)
	return lands && s.view.ReachedFromAny(s.bases, tile) && s.view.ReachesAny(tile, s.bases)
}

func (q *inquiry) inStock(kind *world.Kind) int { return q.production().stock[kind.Index] }

func (q *inquiry) have(item string) (count int) {
	for i, kind := range q.world.Catalog().Kinds() {
		if q.counted(kind, item) {
			count += q.production().stock[i] + q.production().worn[i]
		}
	}
	return count
}

// adjust keeps a count true, if one is being kept.
func (s *stocktake) adjust(kind *world.Kind, by int) {
	if s != nil {
		s.stock[kind.Index] += by
	}
}
