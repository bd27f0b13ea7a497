package story

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
)

// entryFinder finds the tiles at which raiders and migrants enter the world. It has no
// state of its own.
type entryFinder struct {
	world    *world.World
	walkers  *ai.Walkers
	orders   *orders.Orders
	settlers *settlers
	profiles map[string]nav.Profile // by the name of a kind
}

// prepareRaidEntry returns a tile at which all of some kinds can enter. Underground, it
// may have to hollow one out.
func (f entryFinder) prepareRaidEntry(v visit, kinds []*world.Kind) (entry world.Point, found bool) {
	if len(kinds) == 0 {
		return world.Point{}, false
	}
	profile := f.strictestProfile(kinds)
	switch {
	case v.placed:
	case v.event.From == fromEdge:
		entry, found = f.findEdge(v.origin.X, profile)
	default:
		entry, found = f.prepareLair(v, profile)
	}
	// A fired event must come even on a map that was drawn with no sky, or is small.
	if !found && v.fired {
		return f.findFloor(v.origin, profile)
	}
	return entry, found
}

// findFloor finds the nearest tile to another at which a creature can stand.
func (f entryFinder) findFloor(near world.Point, profile nav.Profile) (floor world.Point, found bool) {
	bounds := f.world.Bounds()
	for radius := 1; !found && radius < 2*max(bounds.Width(), bounds.Height()); radius *= 2 {
		for p := range near.Around(radius).Clip(bounds).Points() {
			if f.canStand(profile, p) && (!found || stepsApart(p, near) < stepsApart(floor, near)) {
				floor = p
				found = true
			}
		}
	}
	return floor, found
}

func stepsApart(a, b world.Point) int { return abs(a.X-b.X) + abs(a.Y-b.Y) }

// prepareLair returns a tile underground for raiders to appear in, and hollows it out.
func (f entryFinder) prepareLair(v visit, profile nav.Profile) (entry world.Point, found bool) {
	lairs := f.findLairs(v.origin, profile)
	if len(lairs) == 0 {
		return world.Point{}, false
	}
	// Choose from the nearer half, so that those who must dig do not take all day.
	slices.SortStableFunc(lairs, func(a, b world.Point) int {
		return cmp.Compare(a.Distance(v.origin), b.Distance(v.origin))
	})
	entry = lairs[v.event.dice(f.world, "lair").Below((len(lairs)+1)/2)]
	for p := range bodyTiles(profile, entry).Points() {
		if f.world.Shape(p).Has(world.Solid) {
			f.world.SetTile(p, f.world.Air())
		}
	}
	return entry, true
}

// strictestProfile returns the profile of the tallest kind, and of one that walks if there
// is a tie. The others can stand wherever that one can.
func (f entryFinder) strictestProfile(kinds []*world.Kind) nav.Profile {
	strictest := f.profiles[kinds[0].Name]
	for _, kind := range kinds {
		p := f.profiles[kind.Name]
		if p.Height > strictest.Height || p.Height == strictest.Height && strictest.Fly && !p.Fly {
			strictest = p
		}
	}
	return strictest
}

// canStand reports whether a creature fits in a tile, on solid ground and out of
// dangerous fluid.
func (f entryFinder) canStand(profile nav.Profile, p world.Point) bool {
	w := f.world
	return w.Contains(p) && profile.Figure().Fits(w, p) &&
		w.Shape(p.Below()).Has(world.Solid) && !w.Shape(p).Has(world.Deep|world.Hot)
}

// findEdge finds the dry ground under the sky that is nearest to the map's first or
// last column.
func (f entryFinder) findEdge(column int, profile nav.Profile) (p world.Point, found bool) {
	bounds := f.world.Bounds()
	for inset := range bounds.Width() {
		p = world.Pt(abs(column-inset), 0)
		for p.Y < bounds.Max.Y && !f.world.Shape(p.Below()).Has(world.Solid) {
			p.Y++
		}
		if f.canStand(profile, p) {
			return p, true
		}
	}
	return world.Point{}, false
}

// findLairs lists the best tiles for raiders to appear in underground, some way from an
// origin. Those are floors away from every settler that have a route to the origin, or
// else any such floors, or else rock that can be hollowed out.
func (f entryFinder) findLairs(origin world.Point, profile nav.Profile) []world.Point {
	const (
		minDistance        = 10
		maxDistance        = 22
		minSettlerDistance = 6
	)
	view := f.walkers.Graph().For(profile)
	var connected, floors, rock []world.Point
	for p := range origin.Around(maxDistance).Clip(f.world.Bounds()).Points() {
		if p.Distance(origin) < minDistance {
			continue
		}
		if f.canStand(profile, p) && f.settlers.nearest(p).Distance(p) >= minSettlerDistance {
			floors = append(floors, p)
			if view.Reaches(p, origin) {
				connected = append(connected, p)
			}
		} else if f.isBuried(bodyTiles(profile, p)) {
			rock = append(rock, p)
		}
	}
	switch {
	case len(connected) > 0:
		return connected
	case len(floors) > 0:
		return floors
	}
	return rock
}

// bodyTiles returns the tiles that a creature fills when it stands in one.
func bodyTiles(profile nav.Profile, feet world.Point) world.Rect {
	return world.Span(feet, feet.Shift(0, 1-profile.Height))
}

// isBuried reports whether an area, and all round it, is rock that can be dug.
func (f entryFinder) isBuried(area world.Rect) bool {
	for p := range area.Grow(1).Points() {
		if !f.world.Contains(p) || !f.world.Shape(p).Has(world.Solid) || !f.orders.Diggable(f.world.Tile(p)) {
			return false
		}
	}
	return true
}

// spreadOut returns the tile for the member of a raid with some index. Members are spread
// along the floor from the entry, so that they are not all drawn in one tile.
func (f entryFinder) spreadOut(entry world.Point, kind *world.Kind, index int) world.Point {
	const width = 5
	inward := cmp.Compare(f.world.Bounds().Max.X/2, entry.X)
	p := entry
	for range index % width {
		if next := p.Shift(inward, 0); f.canStand(f.profiles[kind.Name], next) {
			p = next
		}
	}
	return p
}

// findMigrantEntry finds the tile under the sky, nearest to a visit's origin, from which a
// kind of creature can walk home. For one that was fired, any floor will do if there is none.
func (f entryFinder) findMigrantEntry(kind *world.Kind, v visit) (entry world.Point, found bool) {
	profile := f.profiles[kind.Name]
	if !v.placed {
		entry, found = f.findRoad(v.origin.X, profile)
	}
	if !found && v.fired {
		return f.findFloor(v.origin, profile)
	}
	return entry, found
}

func (f entryFinder) findRoad(column int, profile nav.Profile) (entry world.Point, found bool) {
	view := f.walkers.Graph().For(profile)
	homes := f.orders.Homes()
	var outdoors []world.Point
	for p := range view.Explore(homes...) {
		if f.world.Back(p) == f.world.Air() {
			outdoors = append(outdoors, p)
		}
	}
	slices.SortFunc(outdoors, func(a, b world.Point) int {
		return cmp.Or(cmp.Compare(abs(a.X-column), abs(b.X-column)), a.Compare(b))
	})
	for _, p := range outdoors {
		if view.ReachesAny(p, homes) {
			return p, true
		}
	}
	return world.Point{}, false
}

func abs(n int) int { return max(n, -n) }
