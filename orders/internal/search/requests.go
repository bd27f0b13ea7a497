package search

import (
	"cmp"
	"math"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

const anyDistance = math.MaxInt

// request is the nearest item that a workshop could be brought.
type request struct{ item, workshop world.ID }

// RequestIngredients has the workshops of the finder's priority ask for the nearest item
// of each ingredient that they lack, so that none is carried across the map past a nearer
// one. It takes one search for each group of like workers. In a crowd, the workshops take
// turns at searching far, since many may want the same few things.
func (f *Finder) RequestIngredients(groups []*Search, crowd bool) {
	const shortSearch, turnTicks, turns = 400, 10, 8
	f.requests = f.requests[:0]
	for id, shop := range f.Workshops.All() {
		if shop.Recipe == nil || shop.Priority != f.Priority || shop.Stocked {
			continue
		}
		maxTiles := anyDistance
		if crowd && (uint64(id)+uint64(f.World.Tick()/turnTicks))%turns != 0 {
			maxTiles = shortSearch
		}
		for _, ingredient := range shop.Recipe.Needs {
			if f.Workshops.Unpromised(id, ingredient.Kind) > 0 {
				f.request(id, ingredient.Kind, groups, maxTiles)
			}
		}
	}
	slices.SortStableFunc(f.requests, func(a, b request) int { return cmp.Compare(a.item, b.item) })
}

// request asks for one item of a kind, and for another for each group that cannot fetch those.
func (f *Finder) request(workshop world.ID, kind *world.Kind, groups []*Search, maxTiles int) {
	door := f.World.Place(workshop)
	first := len(f.requests)
	for _, s := range groups {
		if !s.hauls || !s.canDeliver(s.Here, workshop) {
			continue
		}
		// The workshops that a group can get back from can all be brought the same items.
		shared := s.Routes.Reaches(door, s.Here)
		shortage := shortageKey{class: s.Class, region: s.region, kind: kind}
		if shared && f.shortages[shortage] {
			continue
		}
		if slices.ContainsFunc(f.requests[first:], func(r request) bool { return s.canFetch(r.item, workshop) }) {
			continue
		}
		if item := s.nearestIngredient(workshop, kind, maxTiles); item != 0 {
			f.requests = append(f.requests, request{item, workshop})
		} else if shared && maxTiles == anyDistance {
			f.shortages[shortage] = true
		}
	}
}

func (s *Search) canFetch(item, workshop world.ID) bool {
	p := s.finder.World.Place(item)
	return s.Routes.Reaches(s.Here, p) && s.mayGo(p) && s.canDeliver(p, workshop)
}

// nearestIngredient returns the item of a kind that is nearest to a workshop, among
// those that the worker could bring, and within a search of so many tiles; or zero.
func (s *Search) nearestIngredient(workshop world.ID, kind *world.Kind, maxTiles int) world.ID {
	f := s.finder
	tiles := 0
	for approach := range s.Routes.Toward(nav.Approach{Goal: f.World.Place(workshop)}) {
		tiles++
		if tiles > maxTiles {
			break
		}
		for item := range f.World.ItemsAt(approach.From) {
			if f.World.Kind(item) != kind || f.Conveyors.ForWorkshop(item) {
				continue
			}
			if f.Physics.Resting(item) && f.Claims.Unclaimed(item) > 0 && s.canFetch(item, workshop) {
				return item
			}
		}
	}
	return 0
}

// requested reports whether a workshop has asked for an item.
func (f *Finder) requested(item world.ID) bool { return len(f.requestsFor(item)) > 0 }

func (f *Finder) requestsFor(item world.ID) []request {
	first, _ := slices.BinarySearchFunc(f.requests, item, func(r request, item world.ID) int { return cmp.Compare(r.item, item) })
	last := first
	for last < len(f.requests) && f.requests[last].item == item {
		last++
	}
	return f.requests[first:last]
}
