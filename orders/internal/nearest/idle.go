package nearest

import (
	"math"

	"colony/ai"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

func (f *Finder) bindPickIdleSpot(args *ai.Binder) ai.Leaf {
	as := args.Out("as")
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		if !f.Walkers.Walks(c.Self) {
			return ai.Failure
		}
		spot, found := f.pickIdleSpot(c.Self)
		c.Set(as, ai.Tile(spot))
		return ai.Outcome(found)
	})
}

// pickIdleSpot draws a place to pass the time: near home, and out of the way.
func (f *Finder) pickIdleSpot(id world.ID) (spot world.Point, found bool) {
	const (
		near, far = 16, 64 // ticks from home
		enough    = 4      // places to choose among
	)
	view := f.Walkers.View(id)
	centre := f.Home(id)
	figure := f.Walkers.Profile(id).Figure()
	dice := f.World.Dice(id, "haunt") // the word seeds the draws, so renaming it would change games
	candidates := 0
	for p, cost := range view.Explore(centre) {
		if cost.Ticks() > near && candidates >= enough || cost.Ticks() > far && found {
			break
		}
		if !figure.Stands(f.World, p) || f.inTheWay(p) || f.World.Forbidden(p) || !view.Reaches(p, centre) {
			continue
		}
		// Reservoir sampling: each candidate has the same chance.
		candidates++
		roll := dice.Below(candidates)
		if roll == 0 {
			spot, found = p, true
		}
	}
	return spot, found
}

// Home returns the nearest home that a creature can reach, or else where it is.
func (f *Finder) Home(id world.ID) world.Point {
	view, here := f.Walkers.View(id), f.Walkers.Whereabouts(id)
	nearest, distance := here, math.MaxInt
	for _, home := range f.Homes.Tiles() {
		if home.Distance(here) < distance && view.Reaches(here, home) {
			nearest, distance = home, home.Distance(here)
		}
	}
	return nearest
}

// inTheWay reports whether standing in a tile could hold up work.
func (f *Finder) inTheWay(p world.Point) bool {
	here, below := f.Marks.At(p), f.Marks.At(p.Below())
	return here != nil && here.Clear != rules.Harvest || below != nil && below.Clear != ""
}

func (f *Finder) standsInTheWay(c *ai.Context) fixed.Num {
	return ai.Truth(f.inTheWay(f.World.Place(c.Self)))
}

func (f *Finder) tilesFromHome(c *ai.Context) fixed.Num {
	here := f.World.Place(c.Self)
	distance := world.MaxWidth
	for _, home := range f.Homes.Tiles() {
		distance = min(distance, home.Distance(here))
	}
	return fixed.Int(distance)
}
