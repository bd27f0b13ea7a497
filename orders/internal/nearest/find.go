package nearest

import (
	"math"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// crowdTiles is how far one of a crowd searches by route for a kind of thing. Otherwise
// each of thousands would search the whole mine for food that is far off.
const crowdTiles = 1500

// query is one search for the nearest entity that suits.
type query struct {
	seeker    world.ID
	within    nav.Cost
	suits     func(world.ID) bool
	kinds     []*world.Kind // if not nil, nothing else suits
	looseOnly bool          // only items that nobody holds suit, which are far quicker to look through
	desperate bool          // see [colonists.Roster.MayGo]
	reckless  bool          // the seeker need not be able to get back at all
}

func (f *Finder) find(q query) ai.Value {
	if !f.Walkers.Walks(q.seeker) {
		return ai.Value{}
	}
	limit := math.MaxInt
	if q.kinds != nil && f.Colonists.Crowded() {
		limit = crowdTiles
	}
	for p, cost := range f.Walkers.View(q.seeker).Explore(f.Walkers.Whereabouts(q.seeker)) {
		limit--
		if cost > q.within {
			break
		}
		if limit < 0 {
			return f.findFar(q, cost)
		}
		if found := f.firstAt(p, q); found != 0 && f.mayGo(q, p) && f.mayVisit(q, p) {
			return ai.Entity(found).Costing(cost)
		}
	}
	return ai.Value{}
}

func (f *Finder) firstAt(p world.Point, q query) world.ID {
	if q.looseOnly {
		for item := range f.World.ItemsAt(p) {
			if q.suits(item) {
				return item
			}
		}
		return 0
	}
	for id := range f.World.At(p) {
		if found := f.selfOrHeld(id, q.suits); found != 0 {
			return found
		}
	}
	return 0
}

func (f *Finder) mayGo(q query, p world.Point) bool {
	if f.Colonists.Contains(q.seeker) && f.World.Forbidden(p) {
		return false
	}
	return q.reckless || f.Colonists.MayGo(q.seeker, p, q.desperate)
}

func (f *Finder) mayVisit(q query, p world.Point) bool {
	return q.reckless || q.desperate || f.MayVisit == nil || f.MayVisit(f.number, q.seeker, p)
}

// findFar picks by distance on the map, among the things that have a route. It estimates the
// time to get there, which is at least that of the search that has failed.
func (f *Finder) findFar(q query, searched nav.Cost) ai.Value {
	const mostRefusals = 4 // each may cost a long route
	var refused []world.Point
	for len(refused) < mostRefusals {
		found, tiles := f.nearestOnMap(q, refused)
		seconds := fixed.Int(tiles).Div(max(f.Walkers.Profile(q.seeker).Speed, fixed.One))
		cost := max(searched, nav.CostOf(seconds.Ceil()*world.TicksPerSecond))
		if found == 0 || cost > q.within {
			break
		}
		p := f.World.Place(found)
		if f.mayVisit(q, p) {
			return ai.Entity(found).Costing(cost)
		}
		refused = append(refused, p)
	}
	return ai.Value{}
}

// nearestOnMap passes over what lies beside a place that has been refused.
func (f *Finder) nearestOnMap(q query, refused []world.Point) (nearest world.ID, least int) {
	const beside = 20
	view, here := f.Walkers.View(q.seeker), f.Walkers.Whereabouts(q.seeker)
	for _, kind := range q.kinds {
		for id := range f.World.OfKind(kind) {
			p := f.World.Place(id)
			tiles := max(p.X-here.X, here.X-p.X) + max(p.Y-here.Y, here.Y-p.Y)
			if nearest != 0 && tiles >= least || slices.ContainsFunc(refused, func(r world.Point) bool { return r.Distance(p) <= beside }) {
				continue
			}
			if f.isOffered(id) && q.suits(id) && view.Reaches(here, p) && f.mayGo(q, p) {
				nearest, least = id, tiles
			}
		}
	}
	return nearest, least
}

// isOffered reports whether selfOrHeld would come upon an entity.
func (f *Finder) isOffered(id world.ID) bool {
	holder := f.World.Holder(id)
	return holder == 0 || !f.World.Worn(id) && (f.Colonists.Contains(holder) || f.Workshops.Contains(holder))
}
