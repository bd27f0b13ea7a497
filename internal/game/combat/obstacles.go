package combat

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

// crossing is a way through a building that keeps its tile solid, as a shut gate does.
type crossing struct {
	building    world.ID
	stand, exit world.Point // on either side of it
}

// findObstacle finds the first of some buildings that a creature must break in order to get
// to a goal. It passes over those that lead nowhere, such as the lid of a pit.
func (s siege) findObstacle(id world.ID, goal world.Point, word string) (first crossing, found bool) {
	profile := s.walkers.Profile(id)
	own := s.walkers.View(id)
	profile.Doors = true // it can break those when it comes to them
	onward := s.walkers.Graph().For(profile)
	untried := s.crossings(own, profile.Height, goal, word)

	type path struct{ first, last crossing }
	var paths []path
	extend := func(reaches func(world.Point) bool, grow func(crossing) path) {
		untried = slices.DeleteFunc(untried, func(c crossing) bool {
			if !reaches(c.stand) || reaches(c.exit) {
				return false
			}
			paths = append(paths, grow(c))
			return true
		})
	}
	here := s.walkers.Whereabouts(id)
	extend(func(p world.Point) bool { return own.Reaches(here, p) }, func(c crossing) path { return path{c, c} })
	for i := 0; i < len(paths); i++ {
		from := paths[i]
		if onward.Reaches(from.last.exit, goal) {
			return from.first, true
		}
		extend(func(p world.Point) bool { return onward.Reaches(from.last.exit, p) }, func(c crossing) path { return path{from.first, c} })
	}
	return first, false
}

// crossings lists the ways through the solid buildings that answer to a word, for those nearest to a goal.
func (s siege) crossings(view nav.View, height int, goal world.Point, word string) (all []crossing) {
	const most = 48
	w := s.world
	isObstacle := func(p world.Point) bool {
		id := s.orders.BuildingAt(p)
		return id != 0 && w.Kind(id).Is(word) && w.Shape(p).Has(world.Solid)
	}
	var obstacles []world.ID
	for id := range w.All(world.Building) {
		if w.Kind(id).Is(word) && isObstacle(w.Place(id)) {
			obstacles = append(obstacles, id)
		}
	}
	slices.SortStableFunc(obstacles, func(a, b world.ID) int { return w.Place(a).Distance(goal) - w.Place(b).Distance(goal) })
	for _, id := range obstacles[:min(len(obstacles), most)] {
		at := w.Place(id)
		for _, way := range [...]world.Point{world.Pt(1, 0), world.Pt(-1, 0), world.Pt(0, 1), world.Pt(0, -1)} {
			beyond := at
			for isObstacle(beyond) {
				beyond = beyond.Shift(way.X, way.Y)
			}
			stand, hasStand := footing(view, at.Shift(-way.X, -way.Y), height)
			exit, hasExit := exitAt(view, beyond, height)
			if hasStand && hasExit {
				all = append(all, crossing{building: id, stand: stand, exit: exit})
			}
		}
	}
	return all
}

// footing returns where a creature of some height can rest with a part of its body in a tile.
func footing(view nav.View, p world.Point, height int) (world.Point, bool) {
	for down := range height {
		if view.Rests(p.Shift(0, down)) {
			return p.Shift(0, down), true
		}
	}
	return p, false
}

// exitAt returns where a creature comes to rest once it has got through to a tile.
func exitAt(view nav.View, p world.Point, height int) (world.Point, bool) {
	for down := range height {
		if view.Open(p.Shift(0, down)) {
			return view.Landing(p.Shift(0, down))
		}
	}
	return p, false
}

func (s siege) findObstacleLeaf(args *ai.Binder) ai.Leaf {
	toward := args.In("toward")
	word := args.Word("tag", "")
	args.Fail(s.world.Catalog().CheckWord(world.Building, word))
	stand := args.Out("stand")
	obstacle := args.Out("breach")
	return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
		goal, ok := s.walkers.Locate(ctx.Get(toward))
		if !ok || !s.walkers.Walks(ctx.Self) {
			return ai.Failure
		}
		c, found := s.findObstacle(ctx.Self, goal, word)
		ctx.Set(stand, ai.Tile(c.stand))
		ctx.Set(obstacle, ai.Entity(c.building))
		return ai.Outcome(found)
	})
}
