package nav

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Link is a portal or a lift: a building that joins two tiles both ways.
type Link struct {
	ID    world.ID // of the building
	Move  Move     // Portal or Lift
	Ends  [2]world.Point
	Ticks int // the usual time for a trip, waiting included
}

func (l Link) compare(m Link) int {
	return cmp.Or(l.Ends[0].Compare(m.Ends[0]), l.Ends[1].Compare(m.Ends[1]), cmp.Compare(l.ID, m.ID))
}

// AddLink opens a link to routes.
func (g *Graph) AddLink(link Link) {
	i, _ := slices.BinarySearchFunc(g.links, link, Link.compare)
	g.links = slices.Insert(g.links, i, link)
	g.resurveyEnds(link)
}

// RemoveLink closes the link of a building, if it has one.
func (g *Graph) RemoveLink(id world.ID) {
	if i := slices.IndexFunc(g.links, func(l Link) bool { return l.ID == id }); i >= 0 {
		g.resurveyEnds(g.links[i])
		g.links = slices.Delete(g.links, i, i+1)
	}
}

func (g *Graph) resurveyEnds(link Link) {
	for _, l := range g.layers {
		for _, end := range link.Ends {
			for p := range end.Around(1).Clip(g.grid.bounds).Points() {
				l.stale = append(l.stale, g.grid.node(p))
			}
		}
	}
}

// linkVariant packs the end that a step starts from, and how far to the side of
// each end it starts and stops. Two lifts may share their landings, so the
// step's tiles alone do not say which it takes.
func linkVariant(start, on, off int) uint8 { return uint8(start | (on+1)<<1 | (off+1)<<3) }

// LinkOf returns the link that a step of the moves Portal and Lift takes. The
// lowest bit of the step's variant is the end that it starts from.
func (g *Graph) LinkOf(step Step) (Link, bool) {
	start, on, off := step.Variant&1, int(step.Variant>>1&3)-1, int(step.Variant>>3&3)-1
	for _, link := range g.links {
		if link.Move == step.Type.Move && link.Ends[start].Shift(on, 0) == step.From && link.Ends[1-start].Shift(off, 0) == step.To {
			return link, true
		}
	}
	return Link{}, false
}

// eachWay calls visit for each direction of each link that starts in or beside
// the area.
func (s *Survey) eachWay(move Move, visit func(link Link, start int)) {
	for _, link := range s.graph.links {
		for start, from := range link.Ends {
			if link.Move == move && s.Area.Grow(1).Contains(from) {
				visit(link, start)
			}
		}
	}
}

// addLink adds a step over a link, if there is rest so far aside of each end.
func (s *Survey) addLink(link Link, start, on, off int) {
	if from, to := link.Ends[start].Shift(on, 0), link.Ends[1-start].Shift(off, 0); s.Rests(from) && s.Rests(to) {
		s.Add(from, to, Terms{Length: fixed.Int(on*on + off*off), Ticks: link.Ticks, Variant: linkVariant(start, on, off)})
	}
}

func portals(s *Survey) {
	s.eachWay(Portal, func(link Link, start int) { s.addLink(link, start, 0, 0) })
}

// lifts run between the tiles where a traveller can wait at either end. The
// ends themselves are often in mid-air.
func lifts(s *Survey) {
	// A slanting lift strays from its line by rounding, and must not graze rock.
	rider := s.Figure
	rider.HalfWidth += fixed.One / 16
	s.eachWay(Lift, func(link Link, start int) {
		from, to := link.Ends[start], link.Ends[1-start]
		if !rider.Legs || !s.Open(from) || !rider.Passes(s, from.Foot(), to.Foot()) {
			return
		}
		for on := -1; on <= 1; on++ {
			for off := -1; off <= 1; off++ {
				s.addLink(link, start, on, off)
			}
		}
	})
}
