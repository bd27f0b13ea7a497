package nav

import (
	"slices"

	"colony/world/fixed"
)

// forEachLinkEnd calls visit for each end of a link that is in or beside the area.
func (s *Survey) forEachLinkEnd(move Move, visit func(link Link, start int)) {
	for _, link := range s.graph.links {
		for start, from := range link.Ends {
			if link.Move == move && s.Area.Grow(1).Contains(from) && !slices.Contains(s.closedLinks, link.ID) {
				visit(link, start)
			}
		}
	}
}

// addLink adds a step over a link, if the figure can rest where it starts and stops.
func (s *Survey) addLink(link Link, use linkUse) {
	if from, to := use.tiles(link); s.Rests(from) && s.Rests(to) {
		sidesteps := use.on*use.on + use.off*use.off
		s.Add(from, to, Terms{Length: fixed.Int(sidesteps), Ticks: link.Ticks, Variant: use.variant()})
	}
}

func generatePortals(s *Survey) {
	s.forEachLinkEnd(Portal, func(link Link, start int) { s.addLink(link, linkUse{start: start}) })
}

// generateLifts adds rides between the tiles where a traveller can wait at either end.
// The ends themselves are often in mid-air.
func generateLifts(s *Survey) {
	// A slanting lift strays from its line by rounding, and must not graze rock.
	rider := s.Figure
	rider.HalfWidth += fixed.One / 16
	s.forEachLinkEnd(Lift, func(link Link, start int) {
		from, to := link.Ends[start], link.Ends[1-start]
		if !rider.Legs || !s.Open(from) || !rider.Passes(s, from.Foot(), to.Foot()) {
			return
		}
		for on := -1; on <= 1; on++ {
			for off := -1; off <= 1; off++ {
				s.addLink(link, linkUse{start, on, off})
			}
		}
	})
}
