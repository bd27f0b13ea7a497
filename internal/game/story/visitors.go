package story

import (
	"colony/ai/nav"
	"colony/world"
)

// visitorEntry returns a floor near a visit's origin that suits its visitors, or else anyone who walks.
func (s *Story) visitorEntry(v visit) world.Point {
	profile := nav.Profile{Height: 1}
	for _, visitor := range v.event.Visitors {
		profile.Height = max(profile.Height, s.entries.profiles[visitor.Kind].Height)
	}
	if !v.placed && v.event.From == fromEdge {
		if entry, found := s.entries.findEdge(v.origin.X, profile); found {
			return entry
		}
	}
	if floor, found := s.entries.findFloor(v.origin, profile); found {
		return floor
	}
	return v.origin
}

func (s *Story) spawnVisitors(e *event, entry world.Point) (visitors []world.ID) {
	for _, visitor := range e.Visitors {
		kind := knownKind(s.world, visitor.Kind)
		if !s.entries.canStand(s.entries.profiles[kind.Name], entry) {
			continue
		}
		for range visitor.Count {
			visitors = append(visitors, s.spawnCreature(kind, s.entries.spreadOut(entry, kind, len(visitors))))
		}
	}
	return visitors
}
