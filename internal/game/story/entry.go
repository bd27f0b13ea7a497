package story

import (
	"cmp"
	"slices"

	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/world"
)

func (s *Story) bear(kind *world.Kind, at world.Point) world.ID {
	id := s.world.Spawn(kind, at.Foot())
	_ = s.life.ApplyBirth(id, life.Birth{Chance: true}) // only a name, a trait, a need or gear can be refused
	s.life.EnsureName(id)
	return id
}

// entry finds where some foes can all come in.
func (s *Story) entry(e *event, kinds []*world.Kind) (at world.Point, found bool) {
	if len(kinds) == 0 {
		return at, false
	}
	// Where the tallest that walks can stand, so can the rest.
	profile := s.profiles[kinds[0].Name]
	for _, kind := range kinds {
		if other := s.profiles[kind.Name]; other.Height > profile.Height || other.Height == profile.Height && profile.Fly && !other.Fly {
			profile = other
		}
	}
	if e.From == fromEdge {
		return s.edge(e.at.X, profile)
	}
	return s.lair(e, profile)
}

func (s *Story) footing(profile nav.Profile, p world.Point) bool {
	w := s.world
	return w.Contains(p) && profile.Figure().Fits(w, p) && w.Shape(p.Below()).Has(world.Solid) && !w.Shape(p).Has(world.Deep|world.Hot)
}

// edge finds the dry ground under the sky that is nearest to one side of the map.
func (s *Story) edge(side int, profile nav.Profile) (at world.Point, found bool) {
	bounds := s.world.Bounds()
	for inset := range bounds.Width() {
		at = world.Pt(max(side-inset, inset-side), 0)
		for at.Y < bounds.Max.Y && !s.world.Shape(at.Below()).Has(world.Solid) {
			at.Y++
		}
		if s.footing(profile, at) {
			return at, true
		}
	}
	return at, false
}

// lair finds a place some way from an event, and from every settler. It prefers
// one with a route there, then any floor, and failing those it hollows out rock.
func (s *Story) lair(e *event, profile nav.Profile) (at world.Point, found bool) {
	const nearest, farthest, elbowRoom = 10, 22, 6
	w, view := s.world, s.walkers.Graph().For(profile)
	var joined, floors, rock []world.Point
	for p := range e.at.Around(farthest).Clip(w.Bounds()).Points() {
		switch {
		case p.Distance(e.at) < nearest:
		case s.footing(profile, p) && s.nearestSettler(p).Distance(p) >= elbowRoom:
			floors = append(floors, p)
			if view.Reaches(p, e.at) {
				joined = append(joined, p)
			}
		case s.buried(hollowFor(profile, p)):
			rock = append(rock, p)
		}
	}
	for _, places := range [...][]world.Point{joined, floors, rock} {
		if len(places) == 0 {
			continue
		}
		// Of the nearer half, so that those who must dig do not take all day.
		slices.SortStableFunc(places, func(a, b world.Point) int { return cmp.Compare(a.Distance(e.at), b.Distance(e.at)) })
		at = places[s.dice(e, "lair").Below((len(places)+1)/2)]
		for p := range hollowFor(profile, at).Points() {
			if w.Shape(p).Has(world.Solid) {
				w.SetTile(p, w.Air())
			}
		}
		return at, true
	}
	return at, false
}

func hollowFor(profile nav.Profile, p world.Point) world.Rect {
	return world.Span(p, p.Shift(0, 1-profile.Height))
}

// buried reports whether an area, and all round it, is rock that can be dug.
func (s *Story) buried(area world.Rect) bool {
	for p := range area.Grow(1).Points() {
		if !s.world.Contains(p) || !s.world.Shape(p).Has(world.Solid) || !s.orders.Diggable(s.world.Tile(p)) {
			return false
		}
	}
	return true
}

// beside spreads a band along the floor, so that it does not move as one figure.
func (s *Story) beside(entry world.Point, kind *world.Kind, rank int) world.Point {
	const widest = 5
	inward := cmp.Compare(s.world.Bounds().Max.X/2, entry.X)
	for range rank % widest {
		if next := entry.Shift(inward, 0); s.footing(s.profiles[kind.Name], next) {
			entry = next
		}
	}
	return entry
}
