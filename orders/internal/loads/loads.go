// Package loads makes a trip worth its length: a worker who has taken a job claims more
// of what lies near the first things that it must fetch.
//
// That is done after the round of matching, so every idle worker has had its share, and
// no search is made for a job that nobody takes.
package loads

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/colonists"
	"colony/orders/internal/conveyors"
	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/orders/internal/stockpiles"
	"colony/orders/internal/worksite"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Armful returns how many of a material a builder takes to a site so many tiles off.
func Armful(kind *world.Kind, tiles int) int {
	const least, tilesForOneMore = 5, 4
	return min(least+tiles/tilesForOneMore, kind.Stack)
}

// Filler adds to loads. It has no state of its own.
type Filler struct {
	World      *world.World
	Physics    *physics.Engine
	Walkers    *ai.Walkers
	Buildings  *buildings.Index
	Marks      *marks.Book
	Claims     *claims.Ledger
	Stockpiles *stockpiles.Book
	Workshops  *production.Workshops
	Colonists  *colonists.Roster
	Conveyors  *conveyors.Network
	Jobs       *jobs.Board
	Allowance  production.Allowance // it must be reset in each tick
}

// limits are the arguments of the leaf.
type limits struct {
	within int       // ticks from the first things, for a worker of normal skill
	detour fixed.Num // the same, as a share of the trip
	kinds  int       // that one haul takes to stockpiles
}

// RegisterWords adds the leaf that fills a load.
func (f *Filler) RegisterWords(library *ai.Library) {
	library.Leaves.Add("fill_load", func(args *ai.Binder) ai.Leaf {
		l := limits{within: args.Int("within", 40, 0), detour: args.Number("detour", fixed.Half), kinds: args.Int("kinds", 1, 1)}
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			if f.Colonists.Contains(c.Self) {
				f.fill(c.Self, l)
			}
			return ai.Success
		})
	})
}

// trip is one worker's load, while it is being filled.
type trip struct {
	*Filler
	limits
	worker  world.ID
	view    nav.View
	sources []world.Point // of what it has claimed, and must fetch
	target  claims.Target // what that is for
	end     world.Point
	radius  int // ticks; negative until the trip has been measured
}

func (f *Filler) fill(worker world.ID, l limits) {
	t := trip{Filler: f, limits: l, worker: worker, view: f.Walkers.View(worker), radius: -1}
	t.readClaims()
	if len(t.sources) == 0 {
		return
	}
	t.within = f.Jobs.Rate(worker, rules.Haul).Of(l.within)
	t.end = t.target.At
	switch t.target.Kind {
	case claims.Site:
		t.preferStacksNearSite()
		t.readClaims()
		t.gather(t.forSite())
	case claims.Delivery:
		t.end = f.Buildings.UseTile(t.target.Entity)
		t.gather(t.forWorkshop())
	case claims.Stockpile:
		t.gather(t.forStockpiles())
	case claims.Entity: // it has no job
	}
}

// readClaims finds the sources and the target.
func (t *trip) readClaims() {
	t.sources = t.sources[:0]
	for _, c := range t.Claims.Of(t.worker) {
		switch id := c.Target.Entity; {
		case c.Target.Kind != claims.Entity:
			t.target = c.Target
		case t.World.Kind(id).Class == world.Item && t.World.Holder(id) == 0:
			t.sources = append(t.sources, t.World.Place(id))
		}
	}
}

// gather claims what a destination has a use for, from the nearest outward.
func (t *trip) gather(to destination) {
	w := t.World
	for p, cost := range t.view.Explore(t.sources...) {
		if cost.Ticks() > t.within || to.full() {
			return
		}
		for item := range w.ItemsAt(p) {
			if !to.wants(item) || t.Claims.Unclaimed(item) == 0 || !t.Physics.Resting(item) {
				continue
			}
			if cost > 0 && cost.Ticks() > t.detourTicks() {
				return
			}
			if !t.mayVisit(p, t.sources[0]) {
				break
			}
			count := to.reserve(item, t.Claims.Unclaimed(item))
			if count > 0 {
				t.Claims.Add(claims.Claim{Target: claims.OnEntity(item), Owner: t.worker, Count: count})
			}
		}
	}
}

// detourTicks returns how far out of its way the trip is worth going.
func (t *trip) detourTicks() int {
	if t.radius >= 0 {
		return t.radius
	}
	end := t.end
	if t.target.Kind == claims.Site {
		end = t.standNear(end)
	}
	_, cost, _ := t.view.Route(t.sources[0], end, nil)
	t.radius = min(t.within, t.detour.Of(cost.Ticks()))
	return t.radius
}

// standNear returns a tile within reach of a site that the worker can get to.
func (t *trip) standNear(site world.Point) world.Point {
	for _, offset := range worksite.NearestFirst {
		p := site.Shift(offset.X, offset.Y)
		if t.view.Rests(p) && world.ClearLine(t.World.Known(), p, site) && t.view.Reaches(t.sources[0], p) {
			return p
		}
	}
	return site
}

// mayVisit reports whether the worker may turn aside to a tile, and can get back from it.
func (t *trip) mayVisit(p, from world.Point) bool {
	profile := t.Walkers.Profile(t.worker)
	return !worksite.OffLimits(t.World, &profile, p) && t.view.Joined(p, from)
}
