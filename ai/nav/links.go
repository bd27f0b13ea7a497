package nav

import (
	"cmp"
	"slices"

	"colony/ai/nav/internal/grid"
	"colony/world"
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
	g.countLandings(link, 1)
	g.markEndsStale(link)
}

// RemoveLink closes the link of a building, if it has one.
func (g *Graph) RemoveLink(id world.ID) {
	if i := slices.IndexFunc(g.links, func(l Link) bool { return l.ID == id }); i >= 0 {
		g.markEndsStale(g.links[i])
		g.countLandings(g.links[i], -1)
		g.links = slices.Delete(g.links, i, i+1)
	}
}

func (g *Graph) countLandings(link Link, sign int) {
	for _, end := range link.Ends {
		for p := range end.Around(1).Points() {
			g.landings[p] += sign
		}
	}
}

// markEndsStale has every layer survey the tiles from which a link can be boarded.
func (g *Graph) markEndsStale(link Link) {
	for _, l := range g.layers {
		l.stale = g.appendLandings(l.stale, link)
	}
}

func (g *segments) appendLandings(nodes []grid.Node, link Link) []grid.Node {
	for _, end := range link.Ends {
		for p := range end.Around(1).Clip(g.grid.Bounds()).Points() {
			nodes = append(nodes, g.grid.Node(p))
		}
	}
	return nodes
}

// linkUse is one way of taking a link. It is packed into the step's variant, because two
// lifts may share their landings, and the step's tiles alone do not say which it takes.
type linkUse struct {
	start   int // the end that it starts from: 0 or 1
	on, off int // how far to the side of each end it starts and stops: -1, 0 or 1
}

func (u linkUse) variant() uint8 { return uint8(u.start | (u.on+1)<<1 | (u.off+1)<<3) }

func linkUseOf(variant uint8) linkUse {
	return linkUse{start: int(variant & 1), on: int(variant>>1&3) - 1, off: int(variant>>3&3) - 1}
}

// tiles returns where the step starts and stops.
func (u linkUse) tiles(link Link) (from, to world.Point) {
	return link.Ends[u.start].Shift(u.on, 0), link.Ends[1-u.start].Shift(u.off, 0)
}

// LinkOf returns the link that a step of the moves Portal and Lift takes. The
// lowest bit of the step's variant is the end that it starts from.
func (g *Graph) LinkOf(step Step) (Link, bool) {
	use := linkUseOf(step.Variant)
	for _, link := range g.links {
		if from, to := use.tiles(link); link.Move == step.Type.Move && from == step.From && to == step.To {
			return link, true
		}
	}
	return Link{}, false
}
