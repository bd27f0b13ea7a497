package nav

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Link is a portal or a lift: a building that joins two tiles both ways.
type Link struct {
	ID    world.ID
	Move  Move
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
			for p := range end.Around(1).Points() {
				l.invalidate(p)
			}
		}
	}
}

// LinkOf returns the link that a step of the moves Portal and Lift takes. The
// step's variant is the end that it starts from.
func (g *Graph) LinkOf(step Step) (Link, bool) {
	beside := func(p, end world.Point) bool {
		return p == end || step.Type.Move == Lift && p.Y == end.Y && p.Distance(end) == 1
	}
	for _, link := range g.links {
		if start := step.Variant & 1; link.Move == step.Type.Move && beside(step.From, link.Ends[start]) && beside(step.To, link.Ends[1-start]) {
			return link, true
		}
	}
	return Link{}, false
}

// eachWay calls visit for each direction of each link that starts in or beside
// the block.
func (s *Survey) eachWay(move Move, visit func(from, to world.Point, terms Terms)) {
	for _, link := range s.graph.links {
		for start, from := range link.Ends {
			if link.Move == move && s.Block.Grow(1).Contains(from) {
				visit(from, link.Ends[1-start], Terms{Ticks: link.Ticks, Variant: uint8(start)})
			}
		}
	}
}

func portals(s *Survey) {
	s.eachWay(Portal, func(from, to world.Point, terms Terms) {
		if s.Rests(from) && s.Rests(to) {
			s.Add(from, to, terms)
		}
	})
}

// lifts run between the tiles where a traveller can wait at either end. The
// ends themselves are often in mid-air.
func lifts(s *Survey) {
	s.eachWay(Lift, func(from, to world.Point, terms Terms) {
		if !s.Figure.Legs || !s.Open(from) || !s.Figure.Passes(s, from.Foot(), to.Foot()) {
			return
		}
		for on := -1; on <= 1; on++ {
			for off := -1; off <= 1; off++ {
				if s.Rests(from.Shift(on, 0)) && s.Rests(to.Shift(off, 0)) {
					terms.Length = fixed.Int(on*on + off*off)
					s.Add(from.Shift(on, 0), to.Shift(off, 0), terms)
				}
			}
		}
	})
}
