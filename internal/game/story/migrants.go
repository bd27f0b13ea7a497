package story

import (
	"cmp"
	"slices"

	"colony/internal/text"
	"colony/world"
)

// welcome brings in as many of an event's migrants as the colony draws, and
// returns their names.
func (s *Story) welcome(e *event) (at world.Point, names []string) {
	room := s.vacancies(e)
	for _, migrants := range e.Migrants {
		kind := s.kind(migrants.Kind)
		gate, open := s.gate(kind, e.at.X)
		for i := 0; open && i < migrants.Count && len(names) < room; i++ {
			at, names = gate, append(names, s.world.Title(s.bear(kind, gate)))
		}
	}
	if len(names) > 0 {
		s.record(text.Capital(text.Join(names, "and")) + " came to the colony.")
	} else if e.Declines != "" {
		s.world.Logf(world.Plain, s.home(), "%s", e.Declines)
	}
	return at, names
}

func (s *Story) vacancies(e *event) (room int) {
	for _, migrants := range e.Migrants {
		room += migrants.Count
	}
	if e.WealthEach > 0 {
		room = min(room, s.Wealth()/e.WealthEach-s.population())
	}
	if e.Lodging == "" {
		return room
	}
	lodgings := 0
	for id := range s.world.All(world.Building) {
		if s.world.Kind(id).Is(e.Lodging) && s.world.Seen(s.world.Place(id)) {
			lodgings++
		}
	}
	return min(room, lodgings-s.population())
}

// gate finds the place under the sky, nearest to one side of the map, from which a
// newcomer can walk home.
func (s *Story) gate(kind *world.Kind, side int) (at world.Point, found bool) {
	view, homes := s.walkers.Graph().For(s.profiles[kind.Name]), s.orders.Homes()
	var outdoors []world.Point
	for p := range view.Explore(homes...) {
		if s.world.Back(p) == s.world.Air() {
			outdoors = append(outdoors, p)
		}
	}
	slices.SortFunc(outdoors, func(a, b world.Point) int {
		return cmp.Or(cmp.Compare(max(a.X-side, side-a.X), max(b.X-side, side-b.X)), a.Compare(b))
	})
	for _, p := range outdoors {
		if view.ReachesAny(p, homes) {
			return p, true
		}
	}
	return at, false
}
