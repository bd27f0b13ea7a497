package orders

import (
	"slices"

	"colony/physics"
	"colony/world"
)

// homeBook keeps the list of homes, which nearly every check asks for.
type homeBook struct {
	kinds   []*world.Kind // of hearth
	spots   []world.Point // of the hearths, or else the camp
	hearths int           // as the census had it; -1 if spots is out of date
	tiles   []world.Point
	marked  plane[bool]
	changes *world.Feed
}

// Homes lists the tiles that count as home: the hearths, or else the camp. One
// that has lost its floor counts where a fall from it would end. The list is
// shared, and must not be changed.
func (o *Orders) Homes() []world.Point {
	b, hearths := &o.homeBook, 0
	for _, kind := range b.kinds {
		hearths += o.world.Census(kind)
	}
	changed := b.changes.Take()
	under := func(p world.Point) bool {
		for i, home := range b.tiles {
			if home.X == p.X && b.spots[i].Y <= p.Y && p.Y <= home.Y+1 {
				return true
			}
		}
		return false
	}
	if hearths != b.hearths {
		b.hearths, b.spots = hearths, o.hearthSpots()
	} else if !slices.ContainsFunc(changed, under) {
		return b.tiles
	}
	o.settleHomes()
	return b.tiles
}

func (o *Orders) isHearth(id world.ID) bool { return o.rules.buildings[o.world.Kind(id).Index].home }

func (o *Orders) hearthSpots() (spots []world.Point) {
	for id := range o.fixtures.All() {
		if o.world.Alive(id) && o.isHearth(id) {
			spots = append(spots, o.spot(id))
		}
	}
	if spots == nil {
		return []world.Point{o.camp}
	}
	return spots
}

func (o *Orders) settleHomes() {
	b, climber := &o.homeBook, physics.CreatureFigure(1)
	climber.Climbs, climber.Doors = true, true
	tiles := slices.Clone(b.spots)
	for i := range tiles {
		for climber.Fits(o.world, tiles[i]) && !climber.Borne(o.world, tiles[i]) {
			tiles[i].Y++
		}
	}
	for _, p := range b.tiles {
		b.marked.set(p, false)
	}
	for _, p := range tiles {
		b.marked.set(p, true)
	}
	b.tiles = tiles
}

// isHome reports whether a tile was in the last list of Homes.
func (o *Orders) isHome(p world.Point) bool { return o.homeBook.marked.get(p) }
